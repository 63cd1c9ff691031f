import type { Example } from '@payoffwiki/notation';
import { minus } from './arithmetic.ts';
import { NeedsNumbers, type Inquiry } from './decider.ts';
import { constantSum, guarantee } from './equilibria.ts';
import type { Case, Mix, Table } from './table.ts';

type Kind = NonNullable<Example['dominance']>;
export type Remaining = Table['moves'];

const MOST_STATES = 5000;

export function kindOf({ at, dominance }: Inquiry): Kind {
  return dominance ?? (constantSum(at) ? 'weak' : 'strict');
}

/** How much more `by` gains than `move`, against each remaining choice of the others. */
function margins(table: Table, player: number, move: number, by: number, remaining: Remaining) {
  return table.once(`margins ${player} ${move} ${by} ${remaining.with(player, []).join('|')}`, () =>
    table
      .against(player, remaining)
      .map((outcome) =>
        minus(
          table.gain(player, outcome.with(player, by)),
          table.gain(player, outcome.with(player, move)),
        ),
      ),
  );
}

/** Whether something that gains this much more in each cell dominates. */
export function isAhead(at: Case, leads: Mix, kind: Kind): boolean {
  const isPositive = (lead: Mix[number]) => at.signs.of(lead) > 0;
  if (kind !== 'weak') return leads.every(isPositive);
  const neverBehind = leads.every((lead) => at.signs.of(lead) >= 0);
  return neverBehind && (!at.table.game.keepTies || leads.some(isPositive));
}

export function dominates(
  at: Case,
  player: number,
  by: number,
  move: number,
  kind: Kind,
  remaining: Remaining = at.table.moves,
): boolean {
  return by !== move && isAhead(at, margins(at.table, player, move, by, remaining), kind);
}

/** The moves that dominate this one. Under `mixed`, where none does, a mix that does. */
export function dominatorsOf(
  at: Case,
  player: number,
  move: number,
  kind: Kind,
  remaining: Remaining = at.table.moves,
): (number | Mix)[] {
  const { table } = at;
  const rivals = remaining[player]!.filter((rival) => rival !== move);
  const pure = rivals.filter((by) => dominates(at, player, by, move, kind, remaining));
  if (pure.length > 0 || kind !== 'mixed' || rivals.length < 2) return pure;
  const leads = table.once(`leads ${player} ${move} ${remaining.join('|')}`, () =>
    rivals.map((by) => margins(table, player, move, by, remaining)),
  );
  const isBestReply = leads[0]!.some((_, cell) =>
    leads.every((row) => at.signs.of(row[cell]!) <= 0),
  );
  if (isBestReply) return [];
  const { gain, mix } = guarantee(at, leads);
  if (at.signs.of(gain) <= 0) return [];
  return [table.pureMix(player, -1).map((zero, each) => mix[rivals.indexOf(each)] ?? zero)];
}

/** What can remain when dominated moves are removed one by one. Only under `weak` does the order matter. */
export function endsOf(at: Case, kind: Kind): Remaining[] {
  const ends: Remaining[] = [];
  const seen = new Set<string>();
  const pending = [at.table.moves];
  while (pending.length > 0) {
    const left = pending.pop()!;
    if (seen.has(left.join('|'))) continue;
    if (seen.add(left.join('|')).size > MOST_STATES) throw new NeedsNumbers();
    // A strictly dominated move can go at once, unless its going makes ties that are then kept.
    const [strictly] =
      kind === 'weak' && at.table.game.keepTies
        ? []
        : removals(at, kind === 'weak' ? 'strict' : kind, left);
    const next = strictly ? [strictly] : kind === 'weak' ? [...removals(at, kind, left)] : [];
    if (next.length === 0) ends.push(left);
    pending.push(...next);
    // Where ties are kept, striking out all the dominated moves in one round can end differently.
    if (at.table.game.keepTies && next.length > 1)
      pending.push(
        left.map((moves, who) =>
          moves.filter((move) => next.every((state) => state[who]!.includes(move))),
        ),
      );
  }
  return ends;
}

function* removals(at: Case, kind: Kind, left: Remaining): Generator<Remaining> {
  for (const [player, moves] of left.entries()) {
    for (const [place, move] of moves.entries()) {
      if (dominatorsOf(at, player, move, kind, left).length > 0)
        yield left.with(player, moves.toSpliced(place, 1));
    }
  }
}
