export { VIEW_NEEDS, VIEWS, type ClaimLine } from './example.ts';
export * from './claims/index.ts';
export { LIMITS } from './limits.ts';
export { readNumber } from './numbers/read-number.ts';
export { toAscii } from './numbers/plain.ts';
export { writeNumber } from './numbers/write-number.ts';
export { writeLabelsBlock } from './block/write-block.ts';
export { exampleOf } from './example-of.ts';

export { decodeText, readUtf8 } from './text/decode.ts';

export { readLabel, writeLabel } from './text/label.ts';

export { readPlays } from './plays/read-plays.ts';
export { labelFormulas } from './text/label-formulas.ts';
