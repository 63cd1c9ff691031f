import { judgeClaim } from '@payoffwiki/claims';
import { sentences } from '@payoffwiki/messages';
import type { Claim, NodeIssue } from '../examination.ts';
import { plainTextOf } from './judge.ts';
import { equatedNumber, type Equated } from './equated-number.ts';

const QUESTION = /^(?:"[^"]*"|\([^)]*\)|[^=≈≠~!("])*/;

/** In `\payoff{value} = 3` the page states an equation, so the number outside is judged too. */
export function answerOutside(claim: Claim, text: string): NodeIssue | undefined {
  const { answer, block, node } = claim;
  if (node.type === 'html') return undefined;
  // With letters, `\payoff{…} = 3` is an equation to solve.
  if (answer?.kind === 'number' && answer.number.expression !== undefined) return undefined;
  const isNumeric = answer?.kind === 'number' || answer?.kind === 'numbers';
  const signs = answer ? [answer, ...(answer.restated ?? [])].map(({ relation }) => relation) : [];
  const isEquation = signs.every((sign) => sign === '=' || sign === '≈');
  const outside = isNumeric && isEquation && equatedNumber(claim, text);
  if (!outside) return undefined;
  const context = { ...block!.solved!, decimal: 'point' as const };
  const question = QUESTION.exec(plainTextOf(claim))![0].trim();
  const judgements = readingsOf(outside).map((reading) =>
    judgeClaim(`${question} ${reading}`, context),
  );
  const wrong = judgements.find((judgement) => judgement.status === 'wrong');
  if (!wrong || judgements.some(({ status }) => status === 'right')) return undefined;
  const range = { start: outside.start, end: outside.end };
  // "≈ 1/3" and "≈ 100" do not say how near they are meant to be.
  if (outside.relation === '≈' && /\/|^[^.]*\d0$/.test(outside.number)) {
    return { ...range, node, rule: 'unchecked-claim', message: { key: 'inline.roughlyOutside' } };
  }
  const message = sentences(wrong.issue.message, { key: 'inline.answerOutside' });
  return { ...range, node, rule: 'wrong-answer', message };
}

/** Outside a claim a number follows no fixed notation. It is wrong only if every reading is wrong. */
function readingsOf({ relation, number, hasUnit }: Equated): string[] {
  const numbers = new Set([
    number,
    number.split(', ')[0]!,
    number.replace(/,(?=\d)/g, '.'),
    number.replace(/[,.](?=\d{3}\b)/g, ''),
    // As in "= 50 cents".
    ...(hasUnit ? [`${number}%`] : []),
  ]);
  return [...numbers].flatMap((each) => {
    const mayBeRounded = /[.%]/.test(each);
    return [
      `${relation} ${each}`,
      ...(mayBeRounded ? [`≈ ${each}`, `≈ ${each.replace(/%?$/, '…$&')}`] : []),
    ];
  });
}
