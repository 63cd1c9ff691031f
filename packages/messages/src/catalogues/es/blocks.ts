import type { Translated } from '../../template.ts';
import type { blocks as english } from '../en/blocks.ts';

export const blocks: Translated<typeof english> = {};
