import {
  sayReason,
  sayTreeReason,
  type Answer,
  type Claim,
  type Judgement,
  type Reason,
} from '@payoffwiki/claims';
import type { TreeExample } from '@payoffwiki/notation';
import { Rational, type Surd } from '@payoffwiki/solver';
import { wordAnswer, wordStatement } from '../answer.ts';
import { label, type Inline } from '../document.ts';
import { withoutMinus } from '../parts/ask.ts';
import { wordComparison } from '../parts/comparison.ts';
import { assigned, withCondition } from '../parts/letters.ts';
import { Names } from '../words/names.ts';
import { Numerals } from '../words/numerals.ts';
import type { Wording } from '../words/wording.ts';
import { wordMove } from './statements.ts';

/** A claim about a tree as a sentence: "(In, Share) is a subgame-perfect equilibrium." */
export function wordTreeClaim(
  example: TreeExample,
  words: Wording,
  claim: Claim,
  answer: Answer,
): Inline {
  const numerals = new Numerals(words.locale);
  return withCondition({ words, numerals }, claim, wordFact(example, words, claim, answer));
}

function wordFact(example: TreeExample, words: Wording, claim: Claim, answer: Answer): Inline {
  const names = new Names(example, words);
  const sentence = (key: string, { player, set, plays }: Claim, shown: Inline) =>
    words.say(key, {
      answer: shown,
      player: names.player(player),
      name: label(example.tree.sets[set ?? -1]?.name ?? ''),
      profile: wordStatement({ kind: 'profile', plays }, example, words),
    });
  const comparison = wordComparison(words, claim, answer, {
    sentence: (side, shown) => sentence(keyOf(side, 'number', words), side, shown),
    statement: (statement) => wordStatement(statement, example, words),
  });
  if (comparison) return comparison;
  const stated = claim.negated ? withoutMinus(answer) : answer;
  const shown = wordAnswer(
    { ...stated, relation: answer.relation === '≈' ? '≈' : '=' },
    example,
    words,
  );
  const key = keyOf(claim, answer.kind, words);
  if (answer.relation !== '≠') return sentence(key, claim, shown);
  if (words.has(`${key}_denied`)) return sentence(`${key}_denied`, claim, shown);
  return words.say('ask.denied', { statement: sentence(key, claim, shown) });
}

/** A claim that tables have too shares their sentence. */
function keyOf({ kind }: Claim, answer: Answer['kind'], words: Wording): string {
  const key = `ask.${kind.replace(/^tree-/, '')}`;
  return words.has(`${key}.${answer}`) ? `${key}.${answer}` : key;
}

/** Why a claim is wrong, where there is more to say than the right answer. */
export function wordTreeReason(
  example: TreeExample,
  words: Wording,
  reason: Reason,
): Inline | undefined {
  const { tree } = example;
  const names = new Names(example, words);
  const numeral = (number: Rational | Surd) =>
    number instanceof Rational ? { value: number } : { value: number.toRational(), root: number };
  const number = (exact: Rational | Surd) =>
    wordStatement({ kind: 'number', number: numeral(exact) }, example, words);
  const shared = {
    say: (key: string, values: Readonly<Record<string, Inline>>) => words.say(key, values),
    player: (player: number) => (player < tree.players.length ? names.player(player) : ''),
    payoff: number,
  };
  return sayReason<Inline>(reason, {
    ...shared,
    move: (player, move) => names.move(player, move),
    probability: number,
    values: (text) => assigned({ words, numerals: new Numerals(words.locale) }, text),
    inTree: (cause) =>
      sayTreeReason<Inline>(cause, tree, {
        ...shared,
        sentences: (sentences) => words.sentences(...sentences),
        name: label,
        move: (node, move) => wordMove(tree, node, move),
        probabilities: (mix) =>
          wordStatement({ kind: 'numbers', numbers: mix.map(numeral) }, example, words),
      }),
  });
}

/** "True.", or "False." with the reason and the right answer. */
export function wordTreeVerdict(
  example: TreeExample,
  words: Wording,
  judgement: Exclude<Judgement, { status: 'error' }>,
): Inline {
  if (judgement.status === 'right') return words.say('ask.true');
  const { claim, reason, right } = judgement;
  return words.sentences(
    words.say('ask.false'),
    wordTreeReason(example, words, reason),
    right && wordTreeClaim(example, words, claim, right),
  );
}
