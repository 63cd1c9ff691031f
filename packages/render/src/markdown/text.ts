import { isSequence } from '../document.ts';
import { plain } from '../words/plain.ts';
import type { Flavour } from './blocks.ts';

/** Words alone, for markup that gets no formula and no figure from us. */
export const textFlavour: Flavour = {
  phrasing(inline) {
    const value = plain(inline, (span) =>
      span.kind === 'line' ? ` ${plain(span.content)}` : undefined,
    ).trim();
    if (value === '') return [];
    const isStrong = typeof inline !== 'string' && !isSequence(inline) && inline.kind === 'strong';
    const text = { type: 'text', value } as const;
    return [isStrong ? { type: 'strong', children: [text] } : text];
  },
  block: () => undefined,
};
