import type { Edit } from '@payoffwiki/messages';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import { claimEdit } from '../edit/copy.ts';
import type { Block, Translation } from '../translation.ts';
import { sourceChangeOf, type SourceChange } from './source-change.ts';
import { questionOf, rewrittenFor, statementsIn, type Statement } from './statements.ts';

export interface Carried {
  readonly edits: readonly Edit[];
  /** With these edits the translation has caught up with all that changed in its source. */
  readonly catchesUp: boolean;
}

/** A statement, with its text in the source's notation and without spaces. */
interface Answer {
  readonly statement: Statement;
  readonly key: string;
}

/** One question about one game, and the answers that a paragraph gives to it, in order. */
interface Question {
  readonly inSource: readonly Answer[];
  readonly inTranslation: readonly Answer[];
  /** The keys of the source's answers when the paragraph was translated. */
  readonly formerly: readonly string[];
}

/**
 * Gives each outdated claim the source's answer to the same question. The words around a claim say
 * what it asks, so a claim is never given another question. In a `mislabelled` block the labels
 * are at fault, and a claim rewritten in them would name the wrong move.
 */
export function carryClaims(
  pair: TrackedPair,
  { source, document }: Translation,
  mislabelled: ReadonlySet<Block | undefined>,
): Carried {
  const theirs = statementsIn(pair.source, source);
  const ours = statementsIn(pair.translation, document).filter(
    ({ block }) => !mislabelled.has(block),
  );
  const recorded = theirs.filter(({ isComment }) => !isComment);
  const change = sourceChangeOf(pair, recorded, source);
  const originalOf = ({ reading }: Block): Block | undefined =>
    reading.translates && source.examination.blocks[reading.translates.block];
  const edits: Edit[] = [];
  let catchesUp = change.isNumbersOnly && theirs.every(({ isRight }) => isRight);
  for (const question of questionsOf(theirs, ours, change, originalOf)) {
    const models = modelsFor(question, change);
    for (const [{ statement }, model] of models) {
      const text = rewrittenFor(model.statement, statement.block);
      edits.push(claimEdit(statement, statement.segment, text));
    }
    const keys = question.inTranslation.map((answer) => (models.get(answer) ?? answer).key);
    catchesUp &&= followsSource(keys, question);
  }
  return { edits, catchesUp };
}

function questionsOf(
  theirs: readonly Statement[],
  ours: readonly Statement[],
  { formerClaims }: SourceChange,
  originalOf: (block: Block) => Block | undefined,
): Question[] {
  return [...new Set(theirs.map(({ block }) => block))].flatMap((block) => {
    const keyOf = (claim: Pick<Statement, 'text' | 'block'>): string =>
      rewrittenFor(claim, block).replace(/\s/g, '');
    const answerOf = (statement: Statement): Answer => ({ statement, key: keyOf(statement) });
    const translated = byQuestion(ours.filter((one) => originalOf(one.block) === block));
    const former = byQuestion(
      formerClaims
        .filter(({ id }) => id === undefined || id === block.reading.id)
        .map(({ text }) => ({ text, block })),
    );
    return [...byQuestion(theirs.filter((one) => one.block === block))].map(([asked, stated]) => ({
      inSource: stated.map(answerOf),
      inTranslation: translated.get(asked)?.map(answerOf) ?? [],
      formerly: former.get(asked)?.map(keyOf) ?? [],
    }));
  });
}

function byQuestion<Claim extends Pick<Statement, 'text' | 'block'>>(
  claims: readonly Claim[],
): Map<string, Claim[]> {
  const groups = new Map<string, Claim[]>();
  for (const claim of claims) {
    const question = questionOf(claim);
    if (question && !groups.get(question)?.push(claim)) groups.set(question, [claim]);
  }
  return groups;
}

/** For each outdated answer, the source's answer that takes its place, where that is certain. */
function modelsFor(question: Question, { isNumbersOnly }: SourceChange): Map<Answer, Answer> {
  const { inSource, inTranslation, formerly } = question;
  const models = new Map<Answer, Answer>();
  if (inTranslation.length !== inSource.length || isReordered(question)) return models;
  const isOneAnswer = inSource.every(({ key }) => key === inSource[0]!.key);
  const offered = inSource.filter(({ key }) => isOneAnswer || !hasKey(inTranslation, key));
  const differing = inTranslation.filter(({ key }) => !hasKey(inSource, key));
  const modelFor = (answer: Answer): Answer | undefined => {
    // No words depend on the order of `expect` lines.
    if (isOneAnswer || answer.statement.segment.kind === 'code')
      return offered[differing.indexOf(answer)];
    if (formerly.length === inSource.length && formerly.includes(answer.key))
      return successorOf(answer.key, question);
    return differing.length === 1 ? inSource[inTranslation.indexOf(answer)] : undefined;
  };
  for (const answer of differing) {
    // A true sentence stays as it is, unless the source's sentence has the same words as before.
    if (answer.statement.isRight && !(isNumbersOnly && formerly.includes(answer.key))) continue;
    const model = modelFor(answer);
    if (model?.statement.isRight && offered.includes(model)) models.set(answer, model);
  }
  return models;
}

/** The source's answer that stands where a former one stood. One that stood twice may have two. */
function successorOf(key: string, { inSource, formerly }: Question): Answer | undefined {
  const [first, ...others] = inSource.filter((_, at) => formerly[at] === key);
  return others.every((other) => other.key === first!.key) ? first : undefined;
}

function hasKey(answers: readonly Answer[], key: string): boolean {
  return answers.some((answer) => answer.key === key);
}

/** An answer of the source now stands in the place of another. */
function isReordered({ inSource, formerly }: Question): boolean {
  return inSource.some(({ key }, at) => formerly.includes(key) && formerly[at] !== key);
}

function followsSource(keys: readonly string[], question: Question): boolean {
  const expected = question.inSource.map(({ key }) => key);
  return keys.toSorted().join('\n') === expected.toSorted().join('\n') && !isReordered(question);
}
