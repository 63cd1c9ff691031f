import { readGame, type TreeExample, type TreeView } from '@payoffwiki/notation';
import { analyseTree, type TreeAnalysis } from '@payoffwiki/solver/tree';
import * as fc from 'fast-check';

export const ENTRY = `players: Ana, Ben
tree: Ana
  Out -> 0, 4
  In -> Ben
    Fight -> -1, 1
    Share -> 2, 2`;

export const POKER = `players: Ann, Bo
tree: chance
  High (1/2) -> Ann
    Raise -> Bo @raised
      Call -> 2
      Fold -> 1
    Check -> 1
  Low (1/2) -> Ann
    Raise -> Bo @raised
      Call -> -2
      Fold -> 1
    Check -> -1`;

export function solvedTree(block: string, ...show: TreeView[]): [TreeExample, TreeAnalysis] {
  const { tree, problems } = readGame(block);
  if (!tree) throw new Error(problems[0]!.message);
  return [{ ...tree, show: show.length > 0 ? show : tree.show }, analyseTree(tree.tree)];
}

/** Each player in turn may stop, or go on. */
export function chain(length: number): string {
  const lines = Array.from({ length }, (_, at) => {
    const next = at === length - 1 ? '9, 9' : ['Ben', 'Ana'][at % 2];
    const indent = ' '.repeat(at + 1);
    return `${indent}Take -> ${at % 2 ? `${at - 1}, ${at + 1}` : `${at + 1}, ${at - 1}`}\n${indent}Pass -> ${next}`;
  });
  return `players: Ana, Ben\ntree: Ana\n${lines.join('\n')}`;
}

const PLAYERS = ['Al', 'The Minister of Water Works', '市场上原有的垄断企业'];
const MOVES = [
  'L',
  'Wait',
  'WWW MMM',
  'Make a final offer to the workers',
  '先发制人抢占整个市场的份额',
  '不动',
  'Unconstitutionally',
];
const PAYOFFS = ['0', '-1', '12', '-7/12', '1250000'];

/** Outlines of many shapes with long labels. A shared set never lies below another, so all links are straight. */
export const outlines: fc.Arbitrary<string> = fc
  .noBias(fc.array(fc.nat(839), { minLength: 200, maxLength: 200 }))
  .map((draws) => {
    let drawn = 0;
    const pick = (bound: number) => draws[drawn++ % draws.length]! % bound;
    const [deepest, longest] = [2 + pick(3), 2 + pick(MOVES.length - 1)];
    const branch = (depth: number): string => {
      if (depth === deepest || (depth > 0 && pick(3) === 0))
        return PLAYERS.map(() => PAYOFFS[pick(Math.min(longest, PAYOFFS.length))]).join(', ');
      const [count, player] = [[2, 2, 2, 2, 3, 1, 4][pick(7)]!, pick(PLAYERS.length + 1)];
      const isShared = player < PLAYERS.length && pick(3) > 0;
      const moves = Array.from({ length: count }, (_, move) => {
        const name = `${MOVES[isShared ? (depth + move) % longest : pick(longest)]}${'abcd'[move]}`;
        const chance = player === PLAYERS.length ? ` (1/${count})` : '';
        return `\n${'  '.repeat(depth + 1)}${name}${chance} -> ${branch(depth + 1)}`;
      });
      return `${PLAYERS[player] ?? 'chance'}${isShared ? ` @s${depth}${player}${count}` : ''}${moves.join('')}`;
    };
    return `players: ${PLAYERS.join(', ')}\ntree: ${branch(0)}`;
  });
