import type { Translated } from '../../template.ts';
import type { wiki as english } from '../en/wiki.ts';

export const wiki: Translated<typeof english> = {};
