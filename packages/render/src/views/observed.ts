import { observe, Rational, type ObservedPlayer, type Real } from '@payoffwiki/solver';
import {
  cell,
  columnHeader,
  heading,
  note,
  paragraph,
  rowHeader,
  type Block,
  type Inline,
  type Table,
} from '../document.ts';
import { barsLegend, drawBars } from '../figures/bars.ts';
import { MOST_CELLS } from '../parts/left-out.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: observedView, mostCells: MOST_CELLS };

const SMALLEST_P_SHOWN = 0.001;
const MOST_BARS = 40;

function observedView(scene: Scene): Block[] {
  const { words, analysis, example } = scene;
  const title = heading(words.say('observed.title'));
  const observation = observe(analysis, example.observed!);
  if (!observation) return [title, note(words.say('observed.nothing'))];
  const { players, unique } = observation;
  const isCharted = players.reduce((bars, { moves }) => bars + moves.length, 0) <= MOST_BARS;
  const share = (value: Real) => percent(scene, value);
  const chart: Block = {
    kind: 'figure',
    title: words.say('observed.title'),
    description: words.say('observed.chart'),
    legend: barsLegend(scene),
    draw: () => drawBars(scene, players, share),
  };
  return [
    title,
    ...(unique ? [] : [paragraph(words.say('observed.nearest'))]),
    ...(isCharted && scene.medium === 'page' ? [chart] : []),
    ...players.flatMap((record, player) => [
      shares(scene, record, player),
      paragraph(verdict(scene, record, player)),
    ]),
  ];
}

function percent({ numerals, example }: Scene, share: Real): string {
  return numerals.percent(
    share instanceof Rational ? share : share.toRational(),
    example.digits ?? 2,
  );
}

function shares(scene: Scene, { moves, plays }: ObservedPlayer, player: number): Table {
  const { words, names, numerals, amounts, example, analysis } = scene;
  const hasPayoffs = moves.some(({ payoff }) => payoff !== undefined);
  const titles = ['table.move', 'observed.observed', 'observed.predicted'].map((key) =>
    words.say(key),
  );
  // With one number a cell, both players' results are given in those numbers.
  const isMirrored = example.single && player === 1;
  if (hasPayoffs)
    titles.push(
      isMirrored
        ? words.say('figure.expected', { player: names.player(0) })
        : words.say('observed.payoff'),
    );
  const result = (payoff: number) =>
    amounts.estimate(isMirrored ? analysis.constantSum()!.toNumber() - payoff : payoff);
  const body = moves.map(({ observed, predicted, payoff }, move) => [
    rowHeader(names.move(player, move)),
    cell(percent(scene, observed)),
    cell(percent(scene, predicted)),
    ...(hasPayoffs ? [cell(payoff === undefined ? '—' : result(payoff))] : []),
  ]);
  const who = names.player(player);
  const caption = plays
    ? words.say(plays.equals(Rational.ONE) ? 'observed.once' : 'observed.plays', {
        player: who,
        plays: numerals.exact(plays),
      })
    : words.say('observed.shares', { player: who });
  return {
    kind: 'table',
    style: 'data',
    caption,
    head: [titles.map(columnHeader)],
    body,
  };
}

function verdict(
  { words, names, numerals }: Scene,
  record: ObservedPlayer,
  player: number,
): Inline {
  const { frequencyTest: test, unpredicted } = record;
  const values = {
    player: names.player(player),
    moves: names.moves(player, unpredicted),
    count: unpredicted.length,
  };
  if (unpredicted.length > 0) return words.say('observed.unpredicted', values);
  if (!test) {
    const isPure = record.moves.some(({ predicted }) => predicted.compare(Rational.ONE) === 0);
    return words.say(isPure ? 'observed.pure' : 'observed.untested', values);
  }
  const isTiny = test.pValue < SMALLEST_P_SHOWN;
  const evidence = words.say('observed.test', {
    statistic: numerals.float(test.statistic, 2),
    count: test.degreesOfFreedom,
    p: `${isTiny ? '<' : '='}\u00a0${numerals.float(Math.max(test.pValue, SMALLEST_P_SHOWN), 3)}`,
  });
  const chance = numerals.floatPercent(
    Math.max(test.pValue, SMALLEST_P_SHOWN),
    test.pValue < 0.1 ? 1 : 0,
  );
  return words.sentences(
    words.say(test.rejected ? 'observed.rejected' : 'observed.consistent', values),
    words.say(isTiny ? 'observed.chance.tiny' : 'observed.chance', { chance, evidence }),
    test.smallCounts && words.say('observed.small'),
  );
}
