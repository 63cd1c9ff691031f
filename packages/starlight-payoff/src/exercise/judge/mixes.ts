import { writeName } from '@payoffwiki/claims';
import type { Scene } from '@payoffwiki/render/internal';
import { Rational, type Real } from '@payoffwiki/solver';
import { reconsider, type TypedMix } from './near-mixes.ts';
import { judgeStatement } from './statement.ts';
import { open, right, unjudged, wrong, type Verdict } from './verdict.ts';

export function judgeMix(scene: Scene, player: number, mix: TypedMix): Verdict {
  const { game, words, names, amounts } = scene;
  const claim = `strategy(${writeName(game.players[player]!)})`;
  const verdict = judgeStatement(scene, claim, listOf(mix), (reason) => {
    if (reason.kind !== 'exploited') return scene.reason(reason);
    // The renderer's sentence states the value, which the reader is also to find.
    return words.say('practice.exploited', {
      player: names.player(player),
      opponent: names.player(1 - player),
      reply: names.move(1 - player, reason.reply),
      payoff: amounts.result(reason.payoff),
    });
  });
  return reconsider(scene, player === 0 ? [mix, []] : [[], mix], verdict);
}

export function judgeMixedEquilibrium(scene: Scene, mixes: readonly TypedMix[]): Verdict {
  const profile = mixes.map(listOf).join(' | ');
  const strict = judgeStatement(scene, 'nash', profile, (reason) => scene.reason(reason));
  const verdict = reconsider(scene, mixes, strict);
  const isPure = !mixes.some((mix) => isMixed(mix.map(({ value }) => value)));
  return verdict.status === 'right' && isPure ? open(scene, 'practice.pure') : verdict;
}

export function judgeNoneMixed(scene: Scene): Verdict {
  const { equilibria, complete, infinite } = scene.analysis.equilibria();
  const known = equilibria.filter(({ kind }) => kind !== 'approximate');
  if (infinite || known.some(({ strategies }) => strategies.some(isMixed))) {
    return wrong(scene, scene.words.say('practice.someMixed'));
  }
  return complete ? right(scene) : unjudged(scene);
}

function isMixed(mix: readonly Real[]): boolean {
  return mix.filter((probability) => probability.compare(Rational.ZERO) !== 0).length > 1;
}

function listOf(mix: TypedMix): string {
  return mix.map(({ text }) => text).join(', ');
}
