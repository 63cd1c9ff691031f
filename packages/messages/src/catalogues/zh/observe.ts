import type { Translated } from '../../template.ts';
import type { observe as english } from '../en/observe.ts';

export const observe: Translated<typeof english> = {};
