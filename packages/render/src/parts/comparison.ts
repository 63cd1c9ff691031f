import { negated, type Answer, type Claim, type Statement } from '@payoffwiki/claims';
import { formula, variable, type Inline } from '../document.ts';
import type { Wording } from '../words/wording.ts';

/** Each sign in words, and the words for its mirror image. */
const PHRASES: Partial<Record<Answer['relation'], readonly [string, string]>> = {
  '<': ['less', 'more'],
  '≤': ['atMost', 'atLeast'],
  '>': ['more', 'less'],
  '≥': ['atLeast', 'atMost'],
};

interface Wordings {
  /** A claim's own sentence, with these words in the place of its answer. */
  readonly sentence: (claim: Claim, answer: Inline) => Inline;
  readonly statement: (statement: Statement) => Inline;
}

/**
 * "The value of the game is greater than 0." Two claims are named x and y, so that a question does
 * not give their numbers away. Undefined if this is no comparison.
 */
export function wordComparison(
  words: Wording,
  claim: Claim,
  answer: Answer,
  { sentence, statement }: Wordings,
): Inline | undefined {
  if (claim.against) {
    const side = (of: Claim, name: string) => [of.negated ? '−' : '', variable(name)];
    const comparison = formula(side(claim, 'x'), ` ${claim.relation} `, side(claim.against, 'y'));
    return words.sentences(
      sentence(claim, variable('x')),
      sentence(claim.against, variable('y')),
      words.say('ask.compared', { comparison }),
    );
  }
  const phrase = PHRASES[answer.relation]?.[claim.negated ? 1 : 0];
  const number = phrase && statement(claim.negated ? negated(answer) : answer);
  return number && sentence(claim, words.say(`compare.${phrase}`, { number }));
}
