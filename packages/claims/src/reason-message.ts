import { excerpt, reasonTemplates, type Message, type Value } from '@payoffwiki/messages';
import type { Mix } from '@payoffwiki/solver';
import type { AnyContext } from './context.ts';
import type { Exact } from './exact.ts';
import { numeralOf } from './numerals.ts';
import { spelledAsInTable } from './present.ts';
import { sayReason, type Reason } from './reason.ts';
import { messageSpeaker } from './trees/messages.ts';
import { sayTreeReason } from './trees/reason.ts';
import { writeNumeral } from './write-numeral.ts';
import { shorten, writeMove, writeOutcome, writePlay } from './write.ts';

const MOST_PAYOFFS_LISTED = 12;

/** The reason for a diagnostic, with its names and numbers written as in a claim. */
export function reasonMessage(reason: Reason, context: AnyContext): Message | undefined {
  const { example } = context;
  const player = (index: number): Value =>
    example.namedPlayers || example.game.players.length > 2
      ? excerpt(example.game.players[index] ?? '')
      : { key: index === 0 ? 'claim.rowPlayer' : 'claim.columnPlayer' };
  const move = (owner: number, index: number) => excerpt(writeMove(owner, index, context));
  const payoff = (exact: Exact) =>
    shorten(writeNumeral(spelledAsInTable(numeralOf(exact), example), context));
  const play = (owner: number, by: number | Mix): Value => {
    const used = typeof by === 'number' ? [by] : [...by.keys()].filter((at) => by[at]!.sign > 0);
    if (typeof by === 'number' || used.length === 1) return move(owner, used[0]!);
    const mix = shorten(writePlay({ mix: by.map(numeralOf) }, owner, context));
    return { key: 'claim.mix', values: { mix } };
  };
  return sayReason<Value>(reason, {
    say(key, values) {
      const forCosts = example.game.costs && `${key}_costs` in reasonTemplates('en');
      return { key: forCosts ? `${key}_costs` : key, values } as Message;
    },
    ...('tree' in example && {
      inTree: (cause) => sayTreeReason(cause, example.tree, messageSpeaker(example, context)),
    }),
    player,
    move,
    payoff,
    probability: (exact) => shorten(writeNumeral(numeralOf(exact), context)),
    outcome: (outcome) => shorten(writeOutcome(outcome, context)),
    values: (text) => text,
    dominator: play,
    mix: play,
    plays: (mixes) =>
      mixes
        .map((mix, owner): Message => ({
          key: 'claim.plays',
          values: { player: player(owner), play: play(owner, mix) },
        }))
        .reduce((first, second) => ({ key: 'claim.both', values: { first, second } })),
    payoffs(owner, payoffs) {
      const items = payoffs.slice(0, MOST_PAYOFFS_LISTED).map((each, index): Value => ({
        key: 'reason.pays',
        values: { move: move(owner, index), payoff: payoff(each) },
      }));
      if (payoffs.length > items.length) items.push('…');
      return items.reduce((first, second) => ({ key: 'claim.clauses', values: { first, second } }));
    },
  }) as Message | undefined;
}
