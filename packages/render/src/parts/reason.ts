import { sayReason, type Reason } from '@payoffwiki/claims';
import type { Inline } from '../document.ts';
import type { Scene } from '../scene.ts';
import { assigned } from './letters.ts';
import { dominator, mixInProse, playsProfile } from './mixes.ts';

/** Why a claim is wrong, where there is more to say than the right answer. */
export function wordReason(scene: Scene, reason: Reason): Inline | undefined {
  const { names, amounts, words } = scene;
  return sayReason<Inline>(reason, {
    say: (key, values) => words.say(key, values),
    player: (player) => names.player(player),
    move: (player, move) => names.move(player, move),
    payoff: (payoff) => amounts.payoff(payoff),
    probability: (probability) => amounts.probability(probability),
    outcome: (outcome) => names.outcome(outcome),
    values: (text) => assigned(scene, text),
    dominator: (player, by) => dominator(scene, player, by),
    mix: (player, mix) => mixInProse(scene, player, mix),
    plays: (mixes) => playsProfile(scene, mixes),
    payoffs: (player, payoffs) =>
      words.clauseList(
        payoffs.map((payoff, move) =>
          words.say('reason.pays', {
            move: names.move(player, move),
            payoff: amounts.payoff(payoff),
          }),
        ),
      ),
  });
}
