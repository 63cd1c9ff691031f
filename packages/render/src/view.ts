import type { Block } from './document.ts';
import type { Scene } from './scene.ts';

/** How one view is drawn. Each file in `views/` exports one, as `view`. */
export interface Drawing {
  readonly draw: (scene: Scene) => Block[];
  /** A game with more cells gets a note in place of the view. */
  readonly mostCells?: number;
  /** It opens with the game's table, whose caption then holds the title. */
  readonly opensWithTable?: boolean;
}
