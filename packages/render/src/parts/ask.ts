import {
  negated,
  type Answer,
  type Claim,
  type Judgement,
  type Statement,
} from '@payoffwiki/claims';
import { wordAnswer, wordStatement } from '../answer.ts';
import type { Inline } from '../document.ts';
import { isConstantSum, type Scene } from '../scene.ts';
import { wordComparison } from './comparison.ts';
import { withCondition } from './letters.ts';
import { wordReason } from './reason.ts';

/** A claim as a sentence: "The value of the game is 20/7." */
export function wordClaim(scene: Scene, claim: Claim, answer: Answer): Inline {
  return withCondition(scene, claim, wordFact(scene, claim, answer));
}

function wordFact(scene: Scene, claim: Claim, answer: Answer): Inline {
  const { words, example } = scene;
  const comparison = wordComparison(words, claim, answer, {
    sentence: (side, shown) =>
      words.say(sentenceFor(scene, side.kind, 'number'), {
        ...subjectOf(scene, side),
        answer: shown,
      }),
    statement: (statement) => wordStatement(statement, example, words),
  });
  if (comparison) return comparison;
  const stated = claim.negated ? withoutMinus(answer) : answer;
  const key = sentenceFor(scene, claim.kind, answer.kind);
  const denial = answer.relation === '≠' && !isList(answer) && words.has(`${key}_denied`);
  const statement = words.say(denial ? `${key}_denied` : key, {
    answer: wordAnswer(
      { ...stated, relation: answer.relation === '≈' ? '≈' : '=' },
      example,
      words,
    ),
    count:
      answer.kind === 'outcomes'
        ? answer.outcomes.length
        : answer.kind === 'moves'
          ? answer.moves.length
          : 1,
    ...subjectOf(scene, claim),
  });
  return answer.relation === '≠' && !denial ? words.say('ask.denied', { statement }) : statement;
}

/** What stands in the claim's brackets, by the names that its sentence uses. */
function subjectOf(scene: Scene, claim: Claim): Record<string, Inline> {
  const { words, names, example } = scene;
  const { player, move } = claim;
  const plays = claim.plays.slice(0, example.game.players.length);
  const punishment: Statement = { kind: 'profile', plays: claim.plays.slice(plays.length) };
  const others = plays.flatMap((play, who) => (who === player ? [] : [wordPlay(scene, play, who)]));
  return {
    player: names.player(player),
    move: names.move(player, move),
    profile: wordStatement({ kind: 'profile', plays }, example, words),
    punishment: wordStatement(punishment, example, words),
    others: words.list(others),
  };
}

/**
 * `ask.CLAIM`, unless the strings have a sentence for this kind of answer, as `ask.favours.none`,
 * or one for constant-sum games, as `ask.strategy.optimal`.
 */
function sentenceFor(scene: Scene, kind: Claim['kind'], answer: Answer['kind']): string {
  const variants = isConstantSum(scene) ? [answer, 'optimal'] : [answer];
  const keys = variants.map((variant) => `ask.${kind}.${variant}`);
  return keys.find((key) => scene.words.has(key)) ?? `ask.${kind}`;
}

/** To deny several answers is to deny that all are right, which no short sentence says. */
function isList(answer: Answer): boolean {
  if (answer.kind === 'moves') return answer.moves.length > 1;
  return answer.kind === 'outcomes' && answer.outcomes.length > 1;
}

function wordPlay(
  { names, example, words }: Scene,
  play: Claim['plays'][number],
  player: number,
): Inline {
  return 'move' in play
    ? names.move(player, play.move)
    : wordStatement({ kind: 'numbers', numbers: play.mix }, example, words);
}

/** `-maximin(Red) = 10` says that the maximin is −10. */
export function withoutMinus(answer: Answer): Answer {
  const restated = answer.restated?.map((part) => ({ ...part, written: negated(part.written) }));
  return { ...answer, ...negated(answer), restated };
}

/** "True.", or "False." with the reason and the right answer. */
export function wordVerdict(
  scene: Scene,
  judgement: Exclude<Judgement, { status: 'error' }>,
): Inline {
  const { words } = scene;
  if (judgement.status === 'right') return words.say('ask.true');
  const { claim, reason, right } = judgement;
  return words.sentences(
    words.say('ask.false'),
    wordReason(scene, reason),
    right && wordClaim(scene, claim, right),
  );
}
