export {
  VIEW_NEEDS,
  VIEWS,
  type ClaimLine,
  type Labels,
  type Observed,
  type Spelling,
} from './example.ts';
export * from './claims/index.ts';
export { LIMITS } from './limits.ts';
export { readNumber, type NumberReading, type TypedNumber } from './numbers/read-number.ts';
export { toAscii } from './numbers/plain.ts';
export { writeNumber } from './numbers/write-number.ts';
export { GAME_FORMATS, type Translates } from './reading.ts';
export { readBlocks } from './block/read-blocks.ts';
export { writeBlock, writeLabelsBlock } from './block/write-block.ts';
export { exampleOf } from './example-of.ts';
export { readGame } from './read-game.ts';
export { decodeText, readUtf8 } from './text/decode.ts';
export { decodeText as decodeTextSync } from './text/decode-sync.ts';
export { readLabel, writeLabel } from './text/label.ts';
export { writeGame } from './write-game.ts';
export type { RecordedPlay } from './plays/layouts.ts';
export { readPlays } from './plays/read-plays.ts';
export { labelFormulas } from './text/label-formulas.ts';
