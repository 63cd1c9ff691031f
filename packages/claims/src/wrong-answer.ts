import { sentences, type Edit, type Issue, type Message } from '@payoffwiki/messages';
import type { Claim } from '@payoffwiki/notation/internal';
import type { Answer, Statement } from './answer.ts';
import { wholeClaim } from './cannot-judge.ts';
import type { Failure } from './chain.ts';
import type { AnyJudge, AnyQuestion } from './judge.ts';
import { isRounded, mapNumerals, numeralsIn, round } from './numerals.ts';
import { parseClaim, type Reading } from './parse-claim.ts';
import { reasonMessage } from './reason-message.ts';
import { fits, slipIn, type Slip } from './slips.ts';
import { shorten, writeStatement } from './write.ts';

const HINT_DECIMALS = 4;

export interface WrongAnswer extends Failure {
  readonly text: string;
  readonly claim: Claim;
  /** Where the wrong part stands in the text. */
  readonly place: Reading['parts'][number];
  readonly right: Answer | undefined;
}

/** What was written, why it is wrong, and what is right. */
export function wrongAnswer(wrong: WrongAnswer, judge: AnyJudge, question: AnyQuestion): Issue {
  const { text, claim, reason, right } = wrong;
  const slip = right && slipIn(wrong, claim, right);
  const message = sentences(
    { key: 'claim.wrong', values: { text: shorten(text.trim().replace(/\s+/g, ' ')) } },
    reason.kind === 'denied' && { key: 'claim.denied' },
    reason.kind === 'differs' ? judge.evidence?.(question) : reasonMessage(reason, question),
    right && rightAnswer(wrong, right, judge, question),
    slip && { key: slip },
  );
  const edits = right && fixOf(wrong, right, slip, question);
  // The minus may belong before the claim instead, so the author must choose.
  const isGuess = slip === 'claim.addMinus' || slip === 'claim.dropMinus';
  const repair = edits && (isGuess ? { guesses: edits } : { fix: edits });
  return { rule: 'wrong-answer', message, ...wholeClaim(text), ...repair };
}

function rightAnswer(
  wrong: WrongAnswer,
  right: Answer,
  judge: AnyJudge,
  question: AnyQuestion,
): Message {
  const answer = shorten(writeStatement(right, question));
  if (right.relation === '≈')
    return { key: judge.several ? 'claim.aRightAbout' : 'claim.theRightAbout', values: { answer } };
  const rounded = roundedAsWritten(wrong, right);
  const digits = rounded && shorten(writeStatement(rounded, question));
  const sign = rounded && isRounded(numeralsIn(rounded)) ? '≈' : '=';
  const both = digits && digits !== answer ? `${answer} (${sign} ${digits})` : answer;
  return { key: judge.several ? 'claim.aRight' : 'claim.theRight', values: { answer: both } };
}

/** The right answer to as many digits as the author wrote, if the author meant to write digits. */
function roundedAsWritten({ written, relation }: Failure, right: Answer): Statement | undefined {
  const [spelling] = numeralsIn(written).flatMap(({ spelling: each }) =>
    each && each.form !== 'fraction' ? [each] : [],
  );
  const isWhole = numeralsIn(right).every(({ value, root }) => !root && value.denominator === 1n);
  if (isWhole || (relation !== '≈' && !spelling)) return undefined;
  const { form, decimals } = spelling ?? { form: 'decimal', decimals: HINT_DECIMALS };
  return mapNumerals(right, (numeral) => round(numeral, form, decimals));
}

function fixOf(
  wrong: WrongAnswer,
  right: Answer,
  slip: Slip | undefined,
  question: AnyQuestion,
): Edit[] | undefined {
  const { text, claim, place, relation } = wrong;
  // In a chain, the other parts might not agree with the new one.
  const isChainUnsure = claim.restated.length > (right.computed ? 0 : 1);
  if (right.relation === '≈' || isChainUnsure) return undefined;
  if (slip === 'claim.needsApprox') return [{ ...place.sign, text: '≈' }];
  const rounded = relation === '≈' ? roundedAsWritten(wrong, right) : undefined;
  const probabilities = claim.numbers === 'probabilities';
  const isCloseEnough = rounded && fits({ written: rounded, relation }, right, probabilities);
  const typed = text.slice(place.answer.start, place.answer.end);
  const answer = asTyped(writeStatement(isCloseEnough ? rounded : right, question), typed);
  // In a translation, a label can name two moves.
  const fixed = text.slice(0, place.answer.start) + answer + text.slice(place.answer.end);
  const isReadable = parseClaim(fixed, question).claim;
  return isReadable && shorten(answer) === answer ? [{ ...place.answer, text: answer }] : undefined;
}

/** A bare bar would end the cell of a Markdown table, and a bare `%` starts a comment in TeX. */
function asTyped(answer: string, typed: string): string {
  const bar = / vs\.? |\\\|/.exec(typed)?.[0].trim() ?? '|';
  return answer.replaceAll(' | ', ` ${bar} `).replaceAll('%', typed.includes('\\%') ? '\\%' : '%');
}
