import { judgeClaim, writeName, type Reason } from '@payoffwiki/claims';
import type { Scene } from '@payoffwiki/render/internal';
import { Rational, type Real } from '@payoffwiki/solver';
import type { Inline } from '../../interactive/typeset.ts';
import type { TypedNumber } from './typed-number.ts';
import { open, right, wrong, type Verdict } from './verdict.ts';

export type TypedMix = readonly TypedNumber[];

/** The solver's own reason would give the optimal mixes away, so this only says which way to look. */
export function judgeValue(scene: Scene, { value, text }: TypedNumber): Verdict {
  const { analysis, game, words, names } = scene;
  return judge(scene, 'value', text, () => {
    const isHigher = analysis.solution().value.compare(value) > 0;
    const player = names.player(isHigher === game.costs ? 1 : 0);
    return words.say(isHigher ? 'practice.higher' : 'practice.lower', { player });
  });
}

export function judgeMix(scene: Scene, player: number, mix: TypedMix): Verdict {
  const { game, words, names, amounts } = scene;
  const claim = `strategy(${writeName(game.players[player]!)})`;
  return judge(scene, claim, listOf(mix), (reason) => {
    if (reason.kind !== 'exploited') return scene.reason(reason);
    // The renderer's sentence states the value, which the reader is also to find.
    return words.say('practice.exploited', {
      player: names.player(player),
      opponent: names.player(1 - player),
      reply: names.move(1 - player, reason.reply),
      payoff: amounts.result(reason.payoff),
    });
  });
}

export function judgeMixedEquilibrium(scene: Scene, mixes: readonly TypedMix[]): Verdict {
  const profile = mixes.map(listOf).join(' | ');
  const verdict = judge(scene, 'nash', profile, (reason) => scene.reason(reason));
  const isPure = !mixes.some((mix) => isMixed(mix.map(({ value }) => value)));
  return verdict.status === 'right' && isPure ? open(scene, 'practice.pure') : verdict;
}

export function judgeNoneMixed(scene: Scene): Verdict {
  const { equilibria, complete, infinite } = scene.analysis.equilibria();
  const known = equilibria.filter(({ kind }) => kind !== 'approximate');
  if (infinite || known.some(({ strategies }) => strategies.some(isMixed))) {
    return wrong(scene, scene.words.say('practice.someMixed'));
  }
  return complete ? right(scene) : open(scene, 'practice.unjudged');
}

function isMixed(mix: readonly Real[]): boolean {
  return mix.filter((probability) => probability.compare(Rational.ZERO) !== 0).length > 1;
}

function listOf(mix: TypedMix): string {
  return mix.map(({ text }) => text).join(', ');
}

function judge(
  scene: Scene,
  claim: string,
  answer: string,
  explain: (reason: Reason) => Inline | undefined,
): Verdict {
  const { example, analysis, words } = scene;
  const under = (relation: string) =>
    judgeClaim(`${claim} ${relation} ${answer}`, { example, analysis });
  const exact = under('=');
  if (exact.status === 'right') return right(scene);
  const rounded = under('≈');
  if (rounded.status === 'right') return right(scene, words.say('practice.rounded'));
  const refuted = rounded.status === 'wrong' ? rounded : exact;
  return refuted.status === 'wrong'
    ? wrong(scene, explain(refuted.reason))
    : open(scene, 'practice.unjudged');
}
