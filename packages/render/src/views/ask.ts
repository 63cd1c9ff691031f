import type { Answer, Claim, Judgement, Reason, Statement } from '@payoffwiki/claims';
import type { Real } from '@payoffwiki/solver';
import { wordAnswer, wordStatement } from '../answer.ts';
import type { Inline } from '../document.ts';
import { isConstantSum, type Scene } from '../scene.ts';
import type { Values } from '../words/wording.ts';
import { dominator } from './dominance.ts';
import { mixInProse, playsProfile } from './mixes.ts';

/** Answers that change the shape of their sentence, as "the game favours none" must. */
const OWN_SENTENCE = new Set([
  'strategy.optimal',
  'favours.none',
  'saddle.none',
  'dominated-by.none',
  'class.none',
  'equilibria.infinite',
]);

/** A claim as a sentence: "The value of the game is 20/7." */
export function wordClaim(scene: Scene, claim: Claim, answer: Answer): Inline {
  const { words, names, example } = scene;
  const { kind, player, move, plays } = claim;
  const stated = claim.negated ? withoutMinus(answer) : answer;
  const special = `${kind}.${kind === 'strategy' && isConstantSum(scene) ? 'optimal' : answer.kind}`;
  const profile: Statement = { kind: 'profile', plays };
  const others =
    kind === 'best-response'
      ? plays.flatMap((play, who) => (who === player ? [] : [wordPlay(scene, play, who)]))
      : [];
  const statement = words.say(`ask.${OWN_SENTENCE.has(special) ? special : kind}`, {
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
    player: names.player(player),
    move: names.move(player, move),
    profile: wordStatement(profile, example, words),
    others: words.list(others),
  });
  return answer.relation === '≠' ? words.say('ask.denied', { statement }) : statement;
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
function withoutMinus(answer: Answer): Answer {
  if (answer.kind !== 'number') return answer;
  const { value, root } = answer.number;
  const opposite = root && { ...root, whole: -root.whole, factor: -root.factor };
  return { ...answer, number: { ...answer.number, value: value.negated(), root: opposite } };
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

const SELF_EVIDENT = new Set<Reason['kind']>(['differs', 'denied']);

/** Why a claim is wrong, where there is more to say than the right answer. */
export function wordReason(scene: Scene, reason: Reason): Inline | undefined {
  return SELF_EVIDENT.has(reason.kind)
    ? undefined
    : scene.words.say(`reason.${keyOf(reason)}`, reasonValues(scene, reason));
}

function keyOf(reason: Reason): string {
  if (reason.kind === 'even-split' && reason.half.sign === 0) return 'even-split.zero';
  if (reason.kind === 'out-of-range' && reason.low.equals(reason.high)) return 'out-of-range.point';
  return reason.kind;
}

/** Fields of one name mean the same in every kind of reason, so they are worded by name. */
function reasonValues(scene: Scene, reason: Reason): Values {
  const { names, amounts, words, game } = scene;
  const player = 'player' in reason ? reason.player : 0;
  const values: Record<string, Inline> = { player: names.player(player), row: names.player(0) };
  if (game.players.length === 2) values.opponent = names.player(1 - player);
  for (const [field, value] of Object.entries(reason) as [string, never][]) {
    if (['move', 'claimed', 'told'].includes(field)) values[field] = names.move(player, value);
    if (['payoff', 'value', 'half', 'from', 'to', 'own', 'other'].includes(field))
      values[field] = amounts.payoff(value);
    if (['total', 'low', 'high'].includes(field)) values[field] = amounts.probability(value);
    if (['outcome', 'better'].includes(field)) values[field] = names.outcome(value);
  }
  if ('reply' in reason) values.reply = names.move(1 - player, reason.reply);
  if ('by' in reason) values.by = dominator(scene, player, reason.by);
  if ('mix' in reason) values.mix = mixInProse(scene, player, reason.mix);
  if ('mixes' in reason) values.plays = playsProfile(scene, reason.mixes);
  if ('payoffs' in reason) {
    const each = (payoff: Real, move: number) =>
      words.say('reason.pays', { move: names.move(player, move), payoff: amounts.payoff(payoff) });
    values.payoffs = words.clauseList(reason.payoffs.map(each));
  }
  return values;
}
