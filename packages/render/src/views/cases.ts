import type { Quotient } from '@payoffwiki/algebra';
import { casesOf, type Cases } from '@payoffwiki/claims';
import { Rational } from '@payoffwiki/solver';
import { bullets, formula, heading, note, paragraph, strong } from '../document.ts';
import type { Block, Inline } from '../document.ts';
import { casePlots, endText } from '../parts/case-plots.ts';
import { chain, worked } from '../parts/letters.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: casesView };

type Case = Cases[number];

export function casesView(scene: Scene): Block[] {
  const { words, example } = scene;
  const cases = casesOf(example);
  const title = heading(words.say('cases.title'));
  if (!cases) return [title, note(words.say('cases.tooMany'))];
  const listed = cases.flatMap((each): Block[] => {
    const count = each.equilibria.length;
    const found = words.say(each.infinite ? 'cases.infinite' : 'cases.count', { count });
    return [
      paragraph(words.sentences(strong(valuesOf(scene, each)), found)),
      bullets(each.equilibria.map((equilibrium) => wordEquilibrium(scene, equilibrium))),
    ];
  });
  return [title, ...listed, ...(example.letters!.free.length === 1 ? casePlots(scene, cases) : [])];
}

function valuesOf(scene: Scene, { range, conditions = [] }: Case): Inline {
  const { words, numerals, example } = scene;
  const parts = conditions.map((text) => chain(scene, text));
  const letter = numerals.expression(example.letters!.free[0]!);
  const { from, to } = range ?? {};
  const end = (side: NonNullable<typeof from>) => endText(scene, side);
  const below = to ? [to.isIncluded ? ' ≤ ' : ' < ', end(to)] : [];
  if (from && from === to) parts.push(formula(letter, from.exact ? ' = ' : ' ', end(from)));
  else if (from && to)
    parts.push(formula(end(from), from.isIncluded ? ' ≤ ' : ' < ', letter, below));
  else if (from) parts.push(formula(letter, from.isIncluded ? ' ≥ ' : ' > ', end(from)));
  else if (to) parts.push(formula(letter, below));
  if (parts.length === 0) return words.say('cases.always');
  return words.say('cases.when', { conditions: words.clauseList(parts) });
}

function wordEquilibrium(
  scene: Scene,
  { strategies, payoffs }: Case['equilibria'][number],
): Inline {
  const { words, names, numerals, example } = scene;
  const plays = words.clauses(strategies.map((mix, player) => wordMix(scene, mix, player)));
  const amounts = payoffs.map((payoff) => worked(scene, payoff));
  const paid = example.single
    ? words.say('cases.value', { player: names.player(0), value: amounts[0]! })
    : words.say('cases.payoffs', { payoffs: numerals.tuple(amounts) });
  return words.sentences(words.capitalised(words.say('cases.plays', { plays })), paid);
}

function wordMix(scene: Scene, mix: readonly Quotient[], player: number): Inline {
  const { words, names } = scene;
  const sure = mix.findIndex(({ constant }) => constant?.equals(Rational.ONE));
  if (sure >= 0)
    return words.say('mix.pure', { player: names.player(player), move: names.move(player, sure) });
  const parts = mix.flatMap((chance, move) =>
    chance.isZero
      ? []
      : [
          words.say('mix.part', {
            move: names.move(player, move),
            probability: worked(scene, chance),
          }),
        ],
  );
  return words.say('mix.mixed', { player: names.player(player), parts: words.clauseList(parts) });
}
