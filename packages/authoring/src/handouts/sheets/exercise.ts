import type { Solved } from '@payoffwiki/claims';
import type { Code, Nodes, RootContent } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import { labelOf } from '../asides.ts';
import type { Lesson } from '../lessons.ts';
import type { Games } from '../markdown/plain.ts';
import { heading, idOf, nodesIn, offsetOf, text, withId } from '../nodes.ts';
import { isExercise, type Problem } from './problems.ts';
import { withoutSolutions } from './solutions.ts';

export type Side = 'questions' | 'key';

/** One sheet, or its key. */
interface Sheet {
  readonly lesson: Lesson;
  readonly problems: readonly Problem[];
  readonly side: Side;
  readonly number: number;
}

/** A problem as that sheet shows it, under its heading. */
export function exerciseOn(sheet: Sheet, problem: Problem): { nodes: RootContent[]; games: Games } {
  const { lesson, side, number } = sheet;
  const { node, redrawn, borrowed } = problem;
  const games = new Map<Nodes, Solved>();
  const blockOf = (game: Solved): Code => {
    const block: Code = { type: 'code', value: '' };
    games.set(block, game);
    return block;
  };
  const drawn = [...redrawn.values()].map((own) =>
    blockOf(shownAs('exercise', own[(number - 1) % own.length]!)),
  );
  const own = nodesIn(lesson.page.tree).find(
    (each) => each.type === node.type && offsetOf(each) === offsetOf(node),
  );
  const copy = structuredClone(own) as typeof node;
  const opening =
    copy.type === 'code' ? looseTitle(sheet, problem) : boxTitle(copy, drawn.length > 0);
  if (drawn.length > 0) return { nodes: [opening, ...drawn], games };
  if (side === 'questions') withoutSolutions(copy, lesson.report);
  for (const inner of nodesIn(copy).filter(({ type }) => type === 'code')) {
    const block = lesson.page.examination.blocks.find(
      (each) => offsetOf(each.node) === offsetOf(inner),
    );
    if (block) games.set(inner, keptOn(side, block.solved!));
  }
  // The claims are about the article's numbers, even if that block gets new ones as an exercise.
  const given = borrowed.map(({ solved }) =>
    blockOf(side === 'key' && !isExercise(solved!) ? solved! : shownAs('payoffs', solved!)),
  );
  const body = copy.type === 'code' ? [copy] : copy.children.slice(1);
  return { nodes: [opening, ...given, ...body], games };
}

function keptOn(side: Side, game: Solved): Solved {
  if (isExercise(game)) return shownAs('exercise', game);
  return side === 'key' ? game : shownAs('payoffs', game);
}

/** A title may state an answer, or one that held only for the article's numbers. */
function shownAs(form: 'exercise' | 'payoffs', game: Solved): Solved {
  const { example } = game;
  const show = [form === 'exercise' ? form : 'tree' in example ? 'tree' : 'table'];
  return { ...game, example: { ...example, title: undefined, expects: [], show } } as Solved;
}

/** Where boxes have the numbers, the other exercises get letters: A to Z, and then AA. */
function looseTitle({ lesson, problems }: Sheet, problem: Problem): RootContent {
  const loose = problems.filter(({ node }) => node.type === 'code');
  const at = loose.indexOf(problem);
  const letters = String.fromCodePoint(65 + (at % 26)).repeat(1 + Math.floor(at / 26));
  const number = loose.length === problems.length ? at + 1 : letters;
  return heading(2, [text(lesson.say('textbook.exercise', { number }))]);
}

function boxTitle(box: ContainerDirective, isNumberOnly: boolean): RootContent {
  const label = labelOf(box)!.children;
  const end = label.findIndex(({ data }) => data?.hName === 'strong') + 1;
  return withId(heading(2, isNumberOnly ? label.slice(0, end) : label), idOf(box));
}
