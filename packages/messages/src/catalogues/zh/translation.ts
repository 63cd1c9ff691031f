import type { Translated } from '../../template.ts';
import type { translation as english } from '../en/translation.ts';

export const translation: Translated<typeof english> = {};
