import { markedTables } from '../parts/marks.ts';
import type { Drawing } from '../view.ts';

/** The row player's best replies. */
export const view: Drawing = { draw: (scene) => markedTables(scene, [0]), opensWithTable: true };
