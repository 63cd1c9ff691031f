import { given } from '@payoffwiki/algebra';
import { excerpt, sentences, type Issue, type Message } from '@payoffwiki/messages';
import type { Answer, Statement } from '../answer.ts';
import { CannotJudge, wholeClaim } from '../cannot-judge.ts';
import type { AnyContext } from '../context.ts';
import { divisorsIn, hasLetters } from '../expressions.ts';
import type { Judgement } from '../judge-claim.ts';
import type { Reading } from '../parse-claim.ts';
import { present } from '../present.ts';
import { reasonMessage } from '../reason-message.ts';
import type { Reason } from '../reason.ts';
import { shorten, writeStatement } from '../write.ts';
import { plainAt } from './plain.ts';
import { scopeOf, type Scope } from './scope.ts';
import { solveEverywhere } from './solve.ts';
import { survey, type Witness } from './survey.ts';
import { truthOf, type LetteredGame, type Setting, type Truth } from './truth.ts';

/** Judges a claim about a game of numbers. */
type PlainJudge = (reading: Reading, context: AnyContext) => Judgement;

interface Trial {
  readonly text: string;
  readonly reading: Reading;
  readonly context: AnyContext;
  readonly game: LetteredGame;
  readonly plainJudge: PlainJudge;
  readonly scope: Scope;
  readonly setting: Setting;
}

/** A claim about a game with letters is right if it is proved for all their values. */
export function verdictWithLetters(
  text: string,
  reading: Reading,
  context: AnyContext,
  game: LetteredGame,
  plainJudge: PlainJudge,
): Judgement {
  const { claim } = reading;
  const scope = scopeOf(claim, game.letters, context);
  const { allowed, isMeant } = scope;
  const setting = game.settingFor(allowed.values);
  const trial = { text, reading, context, game, plainJudge, scope, setting };
  const isIff = claim.condition?.kind === 'iff';
  if (isIff && !claim.written && !claim.against)
    throw new CannotJudge({ key: 'letters.iffNeedsAnswer' });

  // With one value for each letter, the ordinary judges know every game and every kind of number.
  const plain = allowed.free.length === 0 && !isIff && plainAt(allowed.values, trial);
  if (plain) return keepingLetters(plainJudge(...plain), trial);
  if (!claim.written && !claim.against) return solved(trial);

  const truth = truthOf(claim, setting);
  const divisors = divisorsIn(claim, context).map((each) => given(each, allowed.values)!);
  const { witnesses, isComplete } = survey<Truth>(
    allowed,
    (signs) => {
      const meant = isMeant(signs);
      if (!meant && !isIff) return undefined;
      const found = divisors.some((each) => signs.of(each) === 0) ? 'false' : truth(signs);
      return (meant ? found === 'true' : found === 'false' || found === 'no-answer')
        ? undefined
        : found;
    },
    isRefutation,
  );
  const refutation = witnesses.find(({ result }) => isRefutation(result));
  if (refutation) return refuted(refutation, trial);
  if (witnesses[0]) throw obstacle(witnesses[0], trial);
  if (!isComplete)
    throw new CannotJudge({ key: 'letters.undecided', values: { text: excerpt(text.trim()) } });
  return { status: 'right', claim, answer: answerOf(trial) };
}

/** False where it should be true, or under `iff` true where it should be false. */
function isRefutation(truth: Truth): boolean {
  return truth === 'false' || truth === 'true';
}

function keepingLetters(plain: Judgement, trial: Trial): Judgement {
  const { claim } = trial.reading;
  if (plain.status === 'error') return plain;
  return {
    ...plain,
    claim,
    answer: claim.written && hasLetters(claim) ? answerOf(trial) : plain.answer,
  };
}

function answerOf({ reading: { claim }, scope, setting }: Trial): Answer {
  const { written, relation, restated, against } = claim;
  if (!against) return { ...written!, relation, computed: false, restated };
  const [left, right] = [claim, against].map(
    (side) => solveEverywhere(side, scope, setting).answer ?? ({ kind: 'varies' } as const),
  );
  return {
    ...left!,
    relation: '=',
    computed: false,
    restated: [{ relation, written: right! }],
  } as Answer;
}

function solved(trial: Trial): Judgement {
  const { reading, scope, setting } = trial;
  const { claim } = reading;
  const found = solveEverywhere(claim, scope, setting);
  if (found.obstacle) throw obstacle(found.obstacle, trial);
  if (!found.answer) throw new CannotJudge({ key: 'letters.varies' });
  return {
    status: 'right',
    claim,
    answer: shown(found.answer, reading, trial.context.example.digits),
  };
}

function shown(statement: Statement, { claim }: Reading, digits: number | undefined): Answer {
  if (hasLetters(statement)) return { ...statement, relation: '=', computed: true };
  return present(statement, { ...claim, negated: false }, { digits });
}

/** Why the claim is neither true nor false at some values, in the words of the ordinary judge. */
function obstacle({ result, values, at }: Witness<Truth>, trial: Trial): CannotJudge {
  if (result === 'needs-numbers')
    return new CannotJudge({ key: 'letters.needsNumbers', values: { at } });
  const noAnswer: Message = { key: 'letters.noAnswerAt', values: { at } };
  try {
    const plain = values && plainAt(values, trial);
    if (plain) trial.plainJudge(...plain);
  } catch (error) {
    if (!(error instanceof CannotJudge)) throw error;
    return new CannotJudge(sentences(noAnswer, error.reason));
  }
  return new CannotJudge(noAnswer);
}

function refuted({ result, values, at }: Witness<Truth>, trial: Trial): Judgement {
  const { text, reading, context, scope, setting } = trial;
  const { claim, parts } = reading;
  const asNumbers = result === 'false' && values && plainAt(values, trial);
  const plain = asNumbers ? trial.plainJudge(...asNumbers) : undefined;
  const there = plain?.status === 'wrong' ? plain : undefined;
  const isEquation =
    result === 'false' && claim.relation === '=' && claim.condition?.kind !== 'iff';
  const general = isEquation ? solveEverywhere(claim, scope, setting).answer : undefined;
  const right = general && shown(general, reading, undefined);
  const write = (answer: Answer) => shorten(writeStatement(answer, context));
  const reason = reasonAt(at, result, there?.reason, values !== undefined && !asNumbers);
  const message = sentences(
    { key: 'claim.wrong', values: { text: shorten(text.trim().replace(/\s+/g, ' ')) } },
    reasonMessage(reason, asNumbers ? asNumbers[1] : context),
    result === 'true' && { key: 'letters.changeIff' },
    !right && there?.right && { key: 'letters.rightThere', values: { answer: write(there.right) } },
    right && { key: 'letters.rightEverywhere', values: { answer: write(right) } },
  );
  const canFix = right && parts.length === 1 && !/[|…]/.test(write(right));
  const fix = canFix && { fix: [{ ...parts[0]!.answer, text: write(right) }] };
  const issue: Issue = { rule: 'wrong-answer', message, ...wholeClaim(text), ...fix };
  return { status: 'wrong', claim, answer: answerOf(trial), reason, right, issue };
}

function reasonAt(
  at: string,
  result: Truth,
  cause: Reason | undefined,
  dividesByZero: boolean,
): Reason {
  if (result === 'true') return at ? { kind: 'holds-at', at } : { kind: 'holds-anyway' };
  if (!at) return cause ?? { kind: 'differs' };
  if (dividesByZero) return { kind: 'fails-at.division', at };
  const isWorded = cause && cause.kind !== 'differs' && cause.kind !== 'denied';
  return isWorded ? { kind: 'fails-at.because', at, cause } : { kind: 'fails-at', at };
}
