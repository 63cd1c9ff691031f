import type { Translated } from '../../template.ts';
import type { prose as english } from '../en/prose.ts';

export const prose: Translated<typeof english> = {};
