import type { Translated } from '../../template.ts';
import type { tables as english } from '../en/tables.ts';

export const tables: Translated<typeof english> = {};
