// The peer's whole process. It is plain JavaScript, so that it pays nothing for stripping types.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const highs = await createRequire(import.meta.url)('highs')();
const { weights, replies, numCols, starts, indices, values } = JSON.parse(
  readFileSync(process.argv[2], 'utf8'),
);
const numRows = starts.length - 1;
const model = highs.createModel();
model.options.set({ output_flag: false });
model.passModel({
  numCols,
  numRows,
  sense: highs.constants.objectiveSense.maximize,
  colCost: new Float64Array(numCols).fill(1, weights, weights + 1),
  colLower: new Float64Array(numCols).fill(-highs.infinity, weights),
  colUpper: new Float64Array(numCols).fill(highs.infinity),
  rowLower: new Float64Array(numRows)
    .fill(-highs.infinity, 0, replies)
    .fill(1, replies, replies + 1),
  rowUpper: new Float64Array(numRows).fill(1, replies, replies + 1),
  matrix: {
    format: 'csr',
    numRows,
    numCols,
    starts: Int32Array.from(starts),
    indices: Int32Array.from(indices),
    values: Float64Array.from(values),
  },
});
model.run();
const { colValue, rowDual } = model.getSolution();
const strategies = [Array.from(colValue).slice(0, weights), Array.from(rowDual).slice(0, replies)];
console.log(JSON.stringify({ value: colValue[weights], strategies }));
