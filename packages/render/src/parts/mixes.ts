import { Rational, type Mix, type Real } from '@payoffwiki/solver';
import { formula, joined, type Inline } from '../document.ts';
import type { Scene } from '../scene.ts';

/** Past this many moves, "A with probability…, B with probability…" grows tiresome. */
const MOST_SPELT_OUT = 3;

export function supportOf(mix: readonly Real[]): number[] {
  return mix.flatMap((probability, move) => (probability.compare(Rational.ZERO) === 0 ? [] : move));
}

/** Up to this many, a reader finds a move's place in a list of probabilities at a glance. */
const LONGEST_VECTOR = 6;

/** "1: 4/7, 2: 3/7" is a heap of digits, so moves that are only counted go by their place. */
function isVector({ names }: Scene, player: number, mix: readonly Real[]): boolean {
  return mix.length <= LONGEST_VECTOR && names.isCounted(player);
}

/** "A: 4/7, B: 3/7", "(4/7, 3/7)", or the move alone. */
export function briefMix(scene: Scene, player: number, mix: readonly Real[]): Inline {
  const { names, amounts, numerals, words } = scene;
  const support = supportOf(mix);
  if (support.length === 1) return names.move(player, support[0]!);
  if (isVector(scene, player, mix))
    return numerals.tuple(mix.map((share) => amounts.probability(share)));
  const parts = support.map((move) =>
    formula(
      words.say('mix.brief', {
        move: names.move(player, move),
        probability: amounts.probability(mix[move]!),
      }),
    ),
  );
  return joined(parts, numerals.separatorFor(parts));
}

/** The same, bracketed where it stands in a sentence. */
export function mixInProse(scene: Scene, player: number, mix: readonly Real[]): Inline {
  const brief = briefMix(scene, player, mix);
  return supportOf(mix).length === 1 || isVector(scene, player, mix) ? brief : ['(', brief, ')'];
}

export function dominator(scene: Scene, player: number, by: number | Mix): Inline {
  if (typeof by === 'number') return scene.names.move(player, by);
  return scene.words.say('dominance.mix', { mix: mixInProse(scene, player, by) });
}

/** "Red plays 1 with probability 4/7 and 2 with probability 3/7", with no full stop. */
export function playsMix(scene: Scene, player: number, mix: readonly Real[]): Inline {
  const { words, names, amounts } = scene;
  const support = supportOf(mix);
  const who = names.player(player);
  if (support.length === 1)
    return words.say('mix.pure', { player: who, move: names.move(player, support[0]!) });
  const first = mix[support[0]!]!;
  if (first instanceof Rational && support.every((move) => mix[move]!.compare(first) === 0)) {
    const probability = amounts.probability(first);
    return words.say('mix.even', { player: who, moves: names.moves(player, support), probability });
  }
  if (support.length > MOST_SPELT_OUT)
    return words.say('mix.long', { player: who, mix: briefMix(scene, player, mix) });
  const parts = support.map((move) =>
    words.say('mix.part', {
      move: names.move(player, move),
      probability: amounts.probability(mix[move]!),
    }),
  );
  return words.say('mix.mixed', { player: who, parts: words.clauseList(parts) });
}

/** As `playsMix`, for every blend of these extreme mixes. */
export function playsBlend(scene: Scene, player: number, mixes: readonly Mix[]): Inline {
  const { words, names, amounts } = scene;
  if (mixes.length === 1) return playsMix(scene, player, mixes[0]!);
  const who = names.player(player);
  const used = [...new Set(mixes.flatMap(supportOf))].sort((a, b) => a - b);
  if (mixes.every((mix) => supportOf(mix).length === 1)) {
    return words.say('mix.free', { player: who, moves: names.moves(player, used) });
  }
  if (used.length > 2) {
    const corners = mixes.map((mix) => mixInProse(scene, player, mix));
    return words.say('mix.blend', { player: who, mixes: words.list(corners) });
  }
  const shares = mixes.map((mix) => mix[used[0]!]!).sort((a, b) => a.compare(b));
  return words.say('mix.range', {
    player: who,
    move: names.move(player, used[0]!),
    other: names.move(player, used[1]!),
    low: amounts.probability(shares[0]!),
    high: amounts.probability(shares.at(-1)!),
  });
}

export function sentence({ words }: Scene, clause: Inline): Inline {
  return words.say('sentence', { clause });
}

export function playsProfile(scene: Scene, profile: readonly (readonly Real[])[]): Inline {
  return scene.words.clauses(profile.map((mix, player) => playsMix(scene, player, mix)));
}
