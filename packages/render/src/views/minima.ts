import { markedTables } from '../parts/marks.ts';
import type { Drawing } from '../view.ts';

/** The column player's best replies. */
export const view: Drawing = { draw: (scene) => markedTables(scene, [1]), opensWithTable: true };
