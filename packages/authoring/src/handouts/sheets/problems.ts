import { solvedOf, type Solved } from '@payoffwiki/claims';
import type { AnyExample } from '@payoffwiki/notation';
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Code, Nodes } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import type { Lesson } from '../lessons.ts';
import { lineOf, nodesIn } from '../nodes.ts';
import { distinctGames } from './variants.ts';

type Block = Lesson['page']['examination']['blocks'][number];

/** A block that shows an exercise, or an `:::exercise` box with all that it holds. */
export interface Problem {
  readonly node: Code | ContainerDirective;
  /** Its exercises, each with its games for the sheets. Empty if it keeps the article's numbers and words. */
  readonly redrawn: ReadonlyMap<Block, readonly Solved[]>;
  /** The games outside a box that its claims are about. */
  readonly borrowed: readonly Block[];
}

export function isExercise({ example }: Solved): boolean {
  return example.show.includes('exercise');
}

export function problemsOf(lesson: Lesson, count: number, seed: number): Problem[] {
  const { blocks, claims } = lesson.page.examination;
  return problemNodes(lesson).map((node) => {
    const [start, end] = [node.position!.start.offset!, node.position!.end.offset!];
    const isInside = (each: { node: Nodes }) =>
      start <= each.node.position!.start.offset! && each.node.position!.end.offset! <= end;
    const exercises = blocks.filter((block) => isInside(block) && isExercise(block.solved!));
    const games = exercises.map((block) => gamesFor(block, lesson, count, seed));
    if (exercises.length === 0) lesson.report({ key: 'sheet.noGame' }, lineOf(node));
    if (games.some(({ length }) => length > 0)) {
      const hasText = node.type !== 'code' && node.children.length > exercises.length + 1;
      if (hasText) lesson.report({ key: 'sheet.textLeftOut' }, lineOf(node));
      const redrawn = exercises.map(
        (block, at) => [block, games[at]!.length > 0 ? games[at]! : [block.solved!]] as const,
      );
      return { node, redrawn: new Map(redrawn), borrowed: [] };
    }
    if (node.type !== 'code') lesson.report({ key: 'sheet.textKept' }, lineOf(node));
    const about = new Set(claims.filter(isInside).map(({ block }) => block!));
    return { node, redrawn: new Map(), borrowed: [...about].filter((block) => !isInside(block)) };
  });
}

function problemNodes({ page: { tree, examination } }: Lesson): Problem['node'][] {
  const exercises = new Set<Nodes>(
    examination.blocks.flatMap((block) => (isExercise(block.solved!) ? block.node : [])),
  );
  const found: Problem['node'][] = [];
  const inBoxes = new Set<Nodes>();
  walk(tree, (node) => {
    const isBox = node.type === 'containerDirective' && node.name === 'exercise';
    if (inBoxes.has(node) || !(isBox || exercises.has(node))) return;
    found.push(node as Problem['node']);
    for (const inner of nodesIn(node)) inBoxes.add(inner);
  });
  return found;
}

function gamesFor(
  block: Block,
  { page, report, wiki }: Lesson,
  count: number,
  seed: number,
): Solved[] {
  const { example } = block.solved!;
  const inArticle = page.examination.blocks.map((each) => each.solved!.example);
  const games = distinctGames(example, count, seed, inArticle);
  const line = lineOf(block.node);
  if (games.length === 0)
    report({ key: example.letters ? 'sheet.letters' : 'sheet.noOtherGame' }, line);
  else if (games.length < count)
    report({ key: 'sheet.fewGames', values: { count: games.length, sheets: count } }, line);
  const unlike = games.flatMap(({ isAlike }, at) => (isAlike ? [] : at + 1));
  if (unlike.length > 0)
    report(
      {
        key: 'sheet.nearKind',
        values: { count: unlike.length, sheets: { join: 'and', items: unlike } },
      },
      line,
    );
  return games.map((game) => solved(game.example, wiki.budget));
}

function solved(example: AnyExample, budget: number | undefined): Solved {
  return solvedOf('tree' in example ? { example: undefined, tree: example } : { example }, {
    budget,
  })!;
}
