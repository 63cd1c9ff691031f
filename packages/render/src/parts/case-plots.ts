import type { Cases } from '@payoffwiki/claims';
import { Rational } from '@payoffwiki/solver';
import { cell, columnHeader, rowHeader, type Block, type Inline } from '../document.ts';
import { swatch } from '../figures/canvas.ts';
import { windowOf, type End, type Series } from '../figures/case-curves.ts';
import { drawCases } from '../figures/cases.ts';
import { colourOf } from '../html/element.ts';
import { range, type Scene } from '../scene.ts';

const STEPS_IN_TEXT = 6;

export function endText({ numerals }: Scene, { exact, close }: End): Inline {
  if (!exact) return `≈${numerals.decimal(close, 4)}`;
  return exact instanceof Rational ? numerals.exact(exact) : numerals.root(exact);
}

/** The mixes and the payoffs against the one free letter. A terminal gets a table of their values. */
export function casePlots(scene: Scene, cases: Cases): Block[] {
  const { words, names, game, example, numerals } = scene;
  const letter = numerals.expression(example.letters!.free[0]!);
  const stroke = (player: number) => `thick.${colourOf(player)}${player > 0 ? '.dashed' : ''}`;
  const mixes = game.moves.map((moves, player) =>
    // With two moves, the first one's probability gives the other's.
    range(moves.length === 2 ? 1 : moves.length).map((move): Series => ({
      stroke: stroke(player),
      player,
      name: words.say('cases.chance', {
        player: names.player(player),
        move: names.move(player, move),
      }),
      tag: moves.length > 2 ? names.tag(player, move) : undefined,
      of: ({ strategies }) => strategies[player]![move]!,
    })),
  );
  const payoffs = range(example.single ? 1 : 2).map((player): Series => ({
    stroke: stroke(player),
    player,
    name: words.say('figure.expected', { player: names.player(player) }),
    of: (equilibrium) => equilibrium.payoffs[player]!,
  }));
  if (scene.medium === 'terminal') return valuesTable(scene, cases, [...mixes.flat(), ...payoffs]);

  const figure = (kind: 'mixes' | 'payoffs', series: Series[]): Block => ({
    kind: 'figure',
    title: words.say(`cases.${kind}.title`, { letter }),
    description: words.say(`cases.${kind}.figure`, { letter }),
    legend: series
      .filter(({ tag }, at) => at === 0 || !tag)
      .map((each) => ({
        sample: swatch(each.stroke),
        meaning: each.tag ? names.player(each.player) : each.name,
      })),
    draw: () => drawCases(scene, cases, series, { kind, endText: (end) => endText(scene, end) }),
  });
  const isSmall = mixes.every(({ length }) => length === 1);
  return [
    ...(isSmall ? [mixes.flat()] : mixes).map((series) => figure('mixes', series)),
    figure('payoffs', payoffs),
  ];
}

function valuesTable(scene: Scene, cases: Cases, series: readonly Series[]): Block[] {
  const { words, numerals, example } = scene;
  const name = example.letters!.free[0]!;
  const [low, high] = windowOf(cases);
  const isInside = (at: Rational, end: End | undefined, side: number) =>
    !end || at.compare(end.close) === side || (end.isIncluded && end.exact?.compare(at) === 0);
  const columns = range(STEPS_IN_TEXT + 1).flatMap((step) => {
    const at = low.plus(high.minus(low).times(Rational.of(step, STEPS_IN_TEXT)));
    const found = cases.find(
      ({ range: ends }) => isInside(at, ends!.from, 1) && isInside(at, ends!.to, -1),
    );
    return found ? [{ at, found }] : [];
  });
  if (columns.length < 2) return [];
  const number = (value: Rational) => numerals.decimal(value, 2);
  const body = series.map((each) => [
    rowHeader(words.capitalised(each.name)),
    ...columns.map(({ at, found }) =>
      cell(
        found.equilibria
          .map((one) => number(each.of(one).evaluate(new Map([[name, at]]))!))
          .join(' | '),
      ),
    ),
  ]);
  const letter = numerals.expression(name);
  const head = [[columnHeader(letter), ...columns.map(({ at }) => columnHeader(number(at)))]];
  return [
    { kind: 'table', style: 'data', caption: words.say('cases.table', { letter }), head, body },
  ];
}
