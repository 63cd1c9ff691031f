export type { Example, View } from './example.ts';
export type { Problem } from './problem.ts';
export type {
  BlockOptions,
  BlockReading,
  GameFormat,
  GameOptions,
  WrittenGame,
} from './reading.ts';
export { TREE_VIEWS, type AnyExample, type TreeExample, type TreeView } from './tree/example.ts';
export { readBlocks } from './block/read-blocks.ts';
export { writeBlock } from './block/write-block.ts';
export { exampleAt } from './letters/lettered-game.ts';
export { readGame } from './read-game.ts';
export { writeGame } from './write-game.ts';
