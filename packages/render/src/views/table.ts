import { payoffTables } from '../parts/payoff-table.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: payoffTables, opensWithTable: true };
