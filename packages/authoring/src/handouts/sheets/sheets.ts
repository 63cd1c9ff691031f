import { CallError } from '@payoffwiki/messages';
import type { Workspace } from '@payoffwiki/workspace';
import type { Root } from 'mdast';
import { dirname } from 'pathe';
import { drawLesson, noticesOf, titleOf } from '../draw-lesson.ts';
import type { Handouts } from '../handout.ts';
import { inputsOf, notesOf, readLessons, type Lesson } from '../lessons.ts';
import { MarkdownFolder, type Draft } from '../markdown/files.ts';
import { heading, text } from '../nodes.ts';
import { blankClaims } from './blanks.ts';
import { citedBy } from './cited.ts';
import { exerciseOn, type Side } from './exercise.ts';
import { problemsOf, type Problem } from './problems.ts';

export interface SheetsRequest {
  readonly format: 'sheets';
  readonly subject: string;
  readonly variants: number;
  readonly seed: number;
  readonly language: string | undefined;
}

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
  return {
    files: folder.files,
    notes: notesOf([lessons.key, lessons.questions]),
    inputs: inputsOf([lessons.key]),
  };
}

function draftOf(lesson: Lesson, problems: readonly Problem[], side: Side, number: number): Draft {
  const { tree: article } = lesson.page;
  const values = { title: titleOf(article), number };
  const title = lesson.say(side === 'key' ? 'handout.key' : 'handout.sheet', values);
  const exercises = problems.map((problem) =>
    exerciseOn({ lesson, problems, side, number }, problem),
  );
  const body = exercises.flatMap(({ nodes }) => nodes);
  const games = new Map(exercises.flatMap((each) => [...each.games]));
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
