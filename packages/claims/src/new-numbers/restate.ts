import type { AnyExample } from '@payoffwiki/notation';
import type { Analysis } from '@payoffwiki/solver';
import type { TreeAnalysis } from '@payoffwiki/solver/tree';
import { judgeLine } from '../judge-claim.ts';
import { writeStatement } from '../write.ts';
import type { Random } from './random.ts';

/** "The value is 12/5" would be false of nearly every new game, so about half are made true. */
export function restate(
  example: AnyExample,
  analysis: Analysis | TreeAnalysis,
  random: Random,
): AnyExample['asks'] {
  const taken = new Set(example.asks.map(({ text }) => text));
  return example.asks.map((line) => {
    const judgement = judgeLine(line, example, analysis);
    if (random(2) === 0 || judgement.status !== 'wrong' || !judgement.right) return line;
    if (!'=≈'.includes(judgement.claim.relation)) return line;
    const subject = line.text.slice(0, line.text.search(/(?:[!~=]?=|[≈~])[^=≈~]*$/)).trim();
    const answer = writeStatement(judgement.right, { example, decimal: line.decimal });
    const restated = { ...line, text: `${subject} = ${answer}` };
    if (taken.has(restated.text)) return line;
    taken.add(restated.text);
    return judgeLine(restated, example, analysis).status === 'right' ? restated : line;
  });
}
