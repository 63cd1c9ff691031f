import { detectLanguage } from './language/detect.ts';
import type { Segment } from './segment/types.ts';

export class Detector {
  languageOf(text: readonly Segment[] | string, other?: string): string {
    const pieces = typeof text === 'string' ? text.split('\n').map((prose) => ({ prose })) : text;
    return detectLanguage(pieces, other);
  }
}
