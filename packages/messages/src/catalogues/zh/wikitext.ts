import type { Translated } from '../../template.ts';
import type { wikitext as english } from '../en/wikitext.ts';

export const wikitext: Translated<typeof english> = {};
