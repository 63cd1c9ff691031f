import type { Solved } from '@payoffwiki/claims';
import { CallError } from '@payoffwiki/messages';
import type { Workspace } from '@payoffwiki/workspace';
import type { Heading, Nodes, PhrasingContent, Root, RootContent } from 'mdast';
import { dirname } from 'pathe';
import { labelOf } from '../asides.ts';
import { drawLesson, noticesOf, titleOf } from '../draw-lesson.ts';
import type { Handouts } from '../handout.ts';
import { inputsOf, readLessons, type Lesson } from '../lessons.ts';
import { MarkdownFolder, type Draft } from '../markdown/files.ts';
import { gamesOf, offsetOf } from '../markdown/plain.ts';
import { idOf, nodesIn, text, withId } from '../nodes.ts';
import { blankClaims, withoutSolutions } from './blanks.ts';
import { problemsOf, type Problem } from './problems.ts';

export interface SheetsRequest {
  readonly format: 'sheets';
  readonly subject: string;
  readonly variants: number;
  readonly seed: number;
  readonly language: string | undefined;
}

type Side = NonNullable<Draft['sheet']>;

/** A problem sheet and its key for each variant. */
export async function makeSheets(
  workspace: Workspace,
  { subject, variants, seed, language }: SheetsRequest,
): Promise<Handouts> {
  const selection = { pages: [workspace.locate(subject)], gameFiles: [], issues: [] };
  const read = async () => (await readLessons(workspace, selection, language))[0]!;
  // The sheets come from a copy of the article in which no claim ever got its answer.
  const lessons: Record<Side, Lesson> = { questions: await read(), key: await read() };
  blankClaims(lessons.questions.page);
  drawLesson(lessons.questions, {});
  drawLesson(lessons.key, { claims: lessons.key.page.examination.claims });
  const problems = problemsOf(lessons.key, variants, seed);
  if (problems.length === 0)
    throw new CallError({ key: 'sheet.noExercise', values: { path: subject } });
  const folder = new MarkdownFolder(dirname(subject));
  for (const side of ['questions', 'key'] as const) {
    for (let number = 1; number <= variants; number++)
      folder.add([draftOf(lessons[side], problems, side, number)]);
  }
  const notes = new Map(lessons.key.notes.map((note) => [JSON.stringify(note), note]));
  return { files: folder.files, notes: [...notes.values()], inputs: inputsOf([lessons.key]) };
}

function draftOf(lesson: Lesson, problems: readonly Problem[], side: Side, number: number): Draft {
  const { tree: article } = lesson.page;
  const games = new Map(gamesOf(lesson));
  for (const [block, own] of problems.flatMap(({ redrawn }) => [...redrawn]))
    games.set(offsetOf(block.node), own[(number - 1) % own.length]!);
  for (const [offset, game] of games) games.set(offset, shownOn(side, game));
  const values = { title: titleOf(article), number };
  const title = lesson.say(side === 'key' ? 'handout.key' : 'handout.sheet', values);
  const body = problems.flatMap((problem) => partsOf(problem, problems, lesson, side));
  const tree: Root = {
    type: 'root',
    children: [heading(1, [text(title)]), ...noticesOf(lesson), ...body, ...citedBy(body, article)],
  };
  return {
    name: `${side === 'key' ? 'key' : 'sheet'}-${number}.md`,
    lesson,
    tree,
    games,
    sheet: side,
  };
}

/** A title may state an answer, or one that held only for the article's numbers. */
function shownOn(side: Side, game: Solved): Solved {
  const { example } = game;
  const isExercise = example.show.includes('exercise');
  if (side === 'key' && !isExercise) return game;
  const show = [isExercise ? 'exercise' : 'tree' in example ? 'tree' : 'table'];
  return { ...game, example: { ...example, title: undefined, expects: [], show } } as Solved;
}

function partsOf(
  problem: Problem,
  all: readonly Problem[],
  lesson: Lesson,
  side: Side,
): RootContent[] {
  const { node, redrawn, borrowed } = problem;
  const own = nodesIn(lesson.page.tree).find(
    (each) => each.type === node.type && offsetOf(each) === offsetOf(node),
  )!;
  const copy = structuredClone(own) as typeof node;
  if (copy.type === 'code') {
    // Where boxes have the numbers, the other exercises get letters.
    const others = all.filter((each) => each.node.type === 'code');
    const at = others.indexOf(problem);
    const number = others.length === all.length ? at + 1 : (at + 10).toString(36).toUpperCase();
    return [heading(2, [text(lesson.say('textbook.exercise', { number }))]), copy];
  }
  if (side === 'questions') withoutSolutions(copy);
  const label = labelOf(copy)!.children;
  const isRedrawn = redrawn.size > 0;
  const name = isRedrawn
    ? label.slice(0, label.findIndex(({ data }) => data?.hName === 'strong') + 1)
    : label;
  const blocks = (isRedrawn ? [...redrawn.keys()] : borrowed).map((block) => ({ ...block.node }));
  return [
    withId(heading(2, name), idOf(copy)),
    ...blocks,
    ...(isRedrawn ? [] : copy.children.slice(1)),
  ];
}

/** The footnotes and the entries of the bibliography that these nodes refer to. */
function citedBy(body: readonly RootContent[], article: Root): RootContent[] {
  const inside = (nodes: readonly Nodes[]) => nodes.flatMap(nodesIn);
  const marks = new Set(
    inside(body).flatMap((node) => (node.type === 'footnoteReference' ? node.identifier : [])),
  );
  const footnotes = nodesIn(article).filter(
    (node) => node.type === 'footnoteDefinition' && marks.has(node.identifier),
  );
  const urls = new Set(
    inside([...body, ...footnotes]).flatMap((node) => (node.type === 'link' ? node.url : [])),
  );
  const at = article.children.findIndex(({ data }) =>
    data?.hProperties?.className?.includes('payoff-references'),
  );
  const list = article.children[at];
  const works =
    list?.type === 'list' ? list.children.filter((item) => urls.has(`#${idOf(item)}`)) : [];
  const references =
    works.length > 0
      ? [
          article.children.slice(0, at).findLast(({ type }) => type === 'heading'),
          { ...list, children: works },
        ]
      : [];
  return structuredClone([...references, ...footnotes]) as RootContent[];
}

function heading(depth: Heading['depth'], children: PhrasingContent[]): Heading {
  return { type: 'heading', depth, children };
}
