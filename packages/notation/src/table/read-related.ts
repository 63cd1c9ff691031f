import { excerpt } from '@payoffwiki/messages';
import { Fault } from '../faults.ts';
import { styleOf, type TableContext } from './context.ts';
import { namesInOrder, withName, type Relation } from './matrix-names.ts';
import { readPayoffs, usualSize } from './payoffs.ts';
import type { Matrix } from './row.ts';
import { labelsOf, shapeOf } from './shared-labels.ts';
import { readSheet } from './sheet.ts';
import { negated, numbersOf, type Table } from './table.ts';

/** One player's matrix, and a formula such as `B = A^T` for the other's. */
export function readRelated(given: Matrix, relation: Relation, context: TableContext): Table {
  const { known, faults } = context;
  const { source, target, transposed } = relation;
  const text = excerpt(relation.text);
  const matrix = withName(given);
  const name = matrix.name ?? source;
  if (source === target || (name !== source && name !== target)) {
    const values = { text, name: 'A', example: 'B = A^T' };
    throw new Fault(relation, { key: 'table.unknownMatrix', values });
  }
  const sheet = readSheet(matrix, known, faults);
  const { body } = sheet;
  if (transposed && body.rows.length !== body.width)
    throw new Fault(relation, { key: 'table.notSquare', values: { text, shape: shapeOf(sheet) } });
  const style = styleOf([body], context);
  if (usualSize(body, style) > 1) throw needlessRelation(relation);
  const before = faults.count;
  const own = readPayoffs([body], style, 1, faults)[0]!;
  const labels = { captions: matrix.captions, ...labelsOf([sheet], context) };
  if (faults.count > before) return { ...labels, ...numbersOf([own]) };
  const turned = transposed
    ? { values: transpose(own.values, body.width), spellings: transpose(own.spellings, body.width) }
    : own;
  const other = relation.negated ? { ...turned, values: negated(turned.values) } : turned;
  const isSecond = namesInOrder(name === source ? target : source, name);
  const lists = isSecond ? [other, own] : [own, other];
  const zeroSum = relation.negated && !transposed;
  return { ...labels, ...numbersOf(zeroSum ? lists.slice(0, 1) : lists) };
}

export function needlessRelation(relation: Relation): Fault {
  return new Fault(relation, {
    key: 'table.needlessRelation',
    values: { text: excerpt(relation.text) },
  });
}

/** The cells of a square table, mirrored in its diagonal. An empty list stays empty. */
export function transpose<Cell>(cells: readonly Cell[], size: number): Cell[] {
  const length = cells.length > 0 ? size * size : 0;
  return Array.from({ length }, (_, at) => cells[(at % size) * size + Math.floor(at / size)]!);
}
