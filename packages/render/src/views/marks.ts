import { markedTables } from '../parts/marks.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: markedTables, opensWithTable: true };
