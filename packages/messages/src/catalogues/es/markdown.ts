import type { Translated } from '../../template.ts';
import type { markdown as english } from '../en/markdown.ts';

export const markdown: Translated<typeof english> = {};
