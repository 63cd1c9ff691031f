import type { Mix, Outcome } from '@payoffwiki/solver';
import { excerpt } from '@payoffwiki/messages';
import type { ClaimContext } from './claim.ts';
import { compare, type Exact } from './exact.ts';
import { numeralOf } from './numerals.ts';
import { spelledAsInTable } from './present.ts';
import type { Reason } from './reason.ts';
import { writeMove, writeNumeral, writeOutcome, writePlay } from './write.ts';

const LONGEST_LIST = 240;

export function shorten(text: string): string {
  return text.length > LONGEST_LIST ? `${text.slice(0, LONGEST_LIST)}…` : text;
}

function wordsFor(context: ClaimContext) {
  const { game } = context.example;
  const list = (numbers: readonly Exact[]) =>
    shorten(writePlay({ mix: numbers.map(numeralOf) }, 0, context));
  const move = (player: number, index: number) => excerpt(writeMove(player, index, context));
  return {
    costs: game.costs,
    gets: game.costs ? 'pays' : 'gets',
    gives: game.costs ? 'costs' : 'gives',
    list,
    move,
    name: (player: number) => excerpt(game.players[player]!),
    number: (exact: Exact) =>
      shorten(writeNumeral(spelledAsInTable(numeralOf(exact), context.example), context)),
    cell: (outcome: Outcome) => shorten(writeOutcome(outcome, context)),
    play: (player: number, by: number | Mix) =>
      typeof by === 'number' ? move(player, by) : `the mix ${list(by)}`,
  };
}

type Words = ReturnType<typeof wordsFor>;
type Wordings = {
  [Kind in Reason['kind']]: (reason: Reason & { kind: Kind }, words: Words) => string;
};

const WORDINGS: Wordings = {
  differs: () => '',
  denied: () => 'the answer that it denies is a right one',
  'negative-probability': () => 'a probability cannot be negative',
  'bad-total': ({ total }, { list }) => `its probabilities add up to ${list([total])}, not 1`,
  'too-far': () => 'no right answer is within half a unit of every last digit',
  exploited({ player, reply, payoff, value }, { name, move, number, costs, gets }) {
    const effect =
      player === 1 ? gets : costs ? `raises ${name(0)}'s cost to` : `holds ${name(0)} to`;
    const side = compare(payoff, value) < 0 ? 'below' : 'above';
    return `against this mix ${name(1 - player)} plays ${move(1 - player, reply)} and ${effect} ${number(payoff)}, ${side} the value ${number(value)}`;
  },
  'optimal-mixes': ({ mixes: [rows, columns] }, { name, play }) =>
    `${name(0)} guarantees the value with ${play(0, simplest(rows!))}, and ${name(1)} allows no better with ${play(1, simplest(columns!))}`,
  'even-split': ({ value, half }, { name, number, costs }) =>
    `${name(0)}'s ${costs ? 'expected cost' : 'value'} is ${number(value)}, and an even split is ${number(half)}`,
  'out-of-range': ({ low, high }, { list }) =>
    low.equals(high)
      ? `every optimal mix gives that move ${list([low])}`
      : `optimal mixes give that move from ${list([low])} to ${list([high])}`,
  'secured-by': ({ player, mix }, { name, play }) =>
    `${name(player)} guarantees most with ${play(player, simplest(mix))}`,
  'worst-case': ({ player, move: index, payoff }, { name, move, number, gets }) =>
    `with ${move(player, index)}, ${name(player)} ${gets} ${number(payoff)} at worst`,
  'held-to': ({ player, move: index, payoff }, { name, move, number, gets }) =>
    `when ${name(player)} plays ${move(player, index)}, ${name(1 - player)} ${gets} ${number(payoff)} at best`,
  'reached-at': ({ outcome }, { cell }) => `see the cell ${cell(outcome)}`,
  'move-payoffs': ({ player, payoffs }, { name, list, costs }) =>
    `against that play, ${name(player)}'s moves ${costs ? 'cost' : 'give'} ${list(payoffs)}`,
  deviation: (reason, words) => switching(reason, words),
  'better-reply': ({ player, claimed, move: index, from, to }, { name, move, number, gives }) =>
    `${move(player, claimed)} ${gives} ${name(player)} ${number(from)}, and ${move(player, index)} ${gives} ${number(to)}`,
  disobeyed: (reason, words) =>
    `when told to play ${words.move(reason.player, reason.told)}, ${switching(reason, words)}`,
  'not-a-saddle': (reason, words) =>
    `from ${words.cell(reason.outcome)}, ${switching(reason, words)}`,
  'missing-saddle': ({ outcome }, { cell }) => `it leaves out the saddle point ${cell(outcome)}`,
  'not-dominated'({ player, outcome, by, own, other }, { move, play, number, gives }) {
    const against = outcome.flatMap((index, each) => (each === player ? [] : [move(each, index)]));
    const tie = own.equals(other) ? ', and strict dominance allows no tie' : '';
    return `against ${against.join(' | ')}, ${move(player, outcome[player]!)} ${gives} ${number(own)} and ${play(player, by)} ${gives} ${number(other)}${tie}`;
  },
  dominated: ({ player, move: index, by }, { move, play }) =>
    `${play(player, by)} dominates ${move(player, index)}`,
  'no-such-order': () => 'no order of removing dominated moves ends with exactly those',
  improvable: ({ outcome, better }, { cell }) =>
    `${cell(better)} is better than ${cell(outcome)} for someone, and worse for no one`,
};

function switching(
  { player, move: index, from, to }: Omit<Reason & { kind: 'deviation' }, 'kind'>,
  { name, move, number, gets }: Words,
): string {
  return `${name(player)} switches to ${move(player, index)} and ${gets} ${number(to)} instead of ${number(from)}`;
}

function simplest(mix: Mix): number | Mix {
  const used = [...mix.keys()].filter((move) => mix[move]!.sign > 0);
  return used.length === 1 ? used[0]! : mix;
}

/** The reason as an English clause, or nothing where the right answer says it all. */
export function explain(reason: Reason, context: ClaimContext): string {
  const wording = WORDINGS[reason.kind] as (reason: Reason, words: Words) => string;
  return wording(reason, wordsFor(context));
}
