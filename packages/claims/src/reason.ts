import type { Key, Message } from '@payoffwiki/messages';
import type { Mix, Outcome } from '@payoffwiki/solver';
import type { Exact } from './exact.ts';
import type { TreeReason } from './trees/reason.ts';

/**
 * What a reason can refer to. A name means the same in every reason, so it is shown in the same
 * way. Players and moves are indices, and payoffs are in the table's own units.
 */
interface Facts {
  readonly player: number;
  /** Moves of `player`. */
  readonly move: number;
  readonly claimed: number;
  readonly told: number;
  /** A move of the other player. */
  readonly reply: number;
  /** Payoffs. */
  readonly payoff: Exact;
  readonly value: Exact;
  readonly half: Exact;
  readonly from: Exact;
  readonly to: Exact;
  readonly own: Exact;
  readonly other: Exact;
  /** Probabilities. */
  readonly total: Exact;
  readonly low: Exact;
  readonly high: Exact;
  readonly outcome: Outcome;
  readonly better: Outcome;
  /** The move or mix of `player` that dominates. */
  readonly by: number | Mix;
  readonly mix: Mix;
  /** A mix for each player. */
  readonly plays: readonly Mix[];
  /** What each move of `player` pays. */
  readonly payoffs: readonly Exact[];
  /** Values of the game's letters, such as `V = 2, C = 3`, and what is wrong at them. */
  readonly at: string;
  readonly cause: { readonly kind: string };
}

type ReasonKey = Exclude<
  Key & `reason.${string}`,
  `${string}_costs` | 'reason.pays' | `reason.tree.${string}`
>;

/** One member of `Message` stands for all the keys that take the same values. */
type NamesOf<Each extends Key, Member = Message> = Member extends {
  key: infer Keys;
  values: infer Values;
}
  ? Each extends Keys
    ? keyof Values
    : never
  : never;

/** A move needs its player, and so does `{opponent}`. `{row}` needs nothing. */
type Needed<Name> =
  | (Name & keyof Facts)
  | (Name extends 'move' | 'claimed' | 'told' | 'reply' | 'by' | 'mix' | 'opponent'
      ? 'player'
      : never);

type Worded = {
  [Each in ReasonKey]: Each extends `reason.${infer Kind}`
    ? { readonly kind: Kind } & Pick<Facts, Needed<NamesOf<Each>>> & Partial<Facts>
    : never;
}[ReasonKey];

/**
 * Why a claim is wrong, as data. There is a kind for each `reason.KIND` in the catalogue of
 * messages, with the facts that its sentence names. Two more have no sentence: with `differs` the
 * right answer says it all, and with `denied` the claim has `≠` and would hold with `=`.
 */
export type Reason =
  Worded | TreeReason | { readonly kind: 'differs' } | { readonly kind: 'denied' };

/** Shows facts in one medium: as plain text in a diagnostic, or typeset on a page. */
export interface Speaker<Shown> {
  say(key: ReasonKey, values: Readonly<Record<string, Shown>>): Shown;
  player(player: number): Shown;
  move(player: number, move: number): Shown;
  payoff(payoff: Exact): Shown;
  probability(probability: Exact): Shown;
  values?(text: string): Shown;
  /** A speaker for trees has this one, and one for tables has those after it. */
  inTree?(reason: TreeReason): Shown;
  outcome?(outcome: Outcome): Shown;
  dominator?(player: number, by: number | Mix): Shown;
  mix?(player: number, mix: Mix): Shown;
  plays?(mixes: readonly Mix[]): Shown;
  payoffs?(player: number, payoffs: readonly Exact[]): Shown;
}

/** The reason's sentence, if it has one. */
export function sayReason<Shown>(reason: Reason, speaker: Speaker<Shown>): Shown | undefined {
  if (reason.kind === 'differs' || reason.kind === 'denied') return undefined;
  if (reason.kind === 'in-tree') return speaker.inTree!(reason);
  const facts: Partial<Facts> = reason;
  const { player = 0 } = facts;
  // Only the reasons about games of two players name the opponent.
  const opponent = player === 0 ? 1 : 0;
  const values: Record<string, Shown> = {
    player: speaker.player(player),
    opponent: speaker.player(opponent),
    row: speaker.player(0),
  };
  const show = <Name extends keyof Facts>(names: Name[], how: (fact: Facts[Name]) => Shown) => {
    for (const name of names) {
      if (facts[name] !== undefined) values[name] = how(facts[name] as Facts[Name]);
    }
  };
  show(['move', 'claimed', 'told'], (move) => speaker.move(player, move));
  show(['reply'], (move) => speaker.move(opponent, move));
  show(['payoff', 'value', 'half', 'from', 'to', 'own', 'other'], (each) => speaker.payoff(each));
  show(['total', 'low', 'high'], (each) => speaker.probability(each));
  show(['outcome', 'better'], (outcome) => speaker.outcome!(outcome));
  show(['by'], (by) => speaker.dominator!(player, by));
  show(['mix'], (mix) => speaker.mix!(player, mix));
  show(['plays'], (mixes) => speaker.plays!(mixes));
  show(['payoffs'], (payoffs) => speaker.payoffs!(player, payoffs));
  show(['at'], (text) => speaker.values!(text));
  show(['cause'], (cause) => sayReason(cause as Reason, speaker)!);
  return speaker.say(`reason.${reason.kind}`, values);
}
