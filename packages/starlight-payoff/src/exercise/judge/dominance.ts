import type { Scene } from '@payoffwiki/render/internal';
import type { Comparison, DominanceKind, Outcome, Remaining } from '@payoffwiki/solver';
import type { Inline } from '../../interactive/typeset.ts';
import { right, wrong, type Verdict } from './verdict.ts';

export interface Move {
  readonly player: number;
  readonly move: number;
}

const MOST_RIVALS_NAMED = 4;

export function dominanceKind({ example, analysis }: Scene): DominanceKind {
  return example.dominance ?? (analysis.constantSum() ? 'weak' : 'strict');
}

function remainingAfter({ game }: Scene, struck: readonly Move[]): Remaining {
  return game.moves.map((moves, player) =>
    [...moves.keys()].filter((move) => !struck.some((m) => m.player === player && m.move === move)),
  );
}

/** Any order is right: a move is judged in what the reader's earlier strikes have left. */
export function judgeStrike(scene: Scene, struck: readonly Move[], chosen: Move): Verdict {
  const { player, move } = chosen;
  const remaining = remainingAfter(scene, struck);
  const [first] = scene.analysis.dominators(player, move, dominanceKind(scene), remaining);
  if (!first) return wrong(scene, whyItStays(scene, remaining, chosen));
  return right(scene, scene.reason({ kind: 'dominated', player, move, by: first.by }));
}

export function judgeReduced(scene: Scene, struck: readonly Move[]): Verdict {
  const { analysis, words, names } = scene;
  const remaining = remainingAfter(scene, struck);
  const player = remaining.findIndex((moves, who) =>
    moves.some((move) => analysis.dominators(who, move, dominanceKind(scene), remaining).length),
  );
  return player < 0
    ? right(scene, words.say(struck.length > 0 ? 'practice.reduced' : 'practice.irreducible'))
    : wrong(scene, words.say('practice.reducible', { player: names.player(player) }));
}

function whyItStays(scene: Scene, remaining: Remaining, { player, move }: Move): Inline {
  const { game, words, names } = scene;
  const rivals = remaining[player]!.filter((rival) => rival !== move);
  const subject = { player: names.player(player), move: names.move(player, move) };
  if (rivals.length === 0) return words.say('practice.lastMove', subject);
  const lead = ({ dominated, dominating }: Comparison) =>
    dominated.compare(dominating) * (game.costs ? -1 : 1);
  const holds = (entry: Comparison) => lead(entry) >= (dominanceKind(scene) === 'weak' ? 1 : 0);
  const tables = rivals.map((by) =>
    scene.analysis.comparisons({ player, move, by, relation: 'weak' }, remaining),
  );
  const best = tables[0]!.find((_, index) => tables.every((table) => holds(table[index]!)));
  if (best) {
    const against = othersIn(scene, best.against, player);
    return words.say('practice.bestReply', { ...subject, against });
  }
  const reasons = tables.slice(0, MOST_RIVALS_NAMED).map((table, index) => {
    const entry = table.find(holds);
    if (!entry)
      return words.say('practice.identical', { rival: names.move(player, rivals[index]!) });
    return words.say(lead(entry) > 0 ? 'practice.beats' : 'practice.ties', {
      rival: names.move(player, rivals[index]!),
      against: othersIn(scene, entry.against, player),
    });
  });
  return words.say('practice.holds', { ...subject, reasons: words.clauses(reasons) });
}

function othersIn({ words, names }: Scene, outcome: Outcome, player: number): Inline {
  const choice = (move: number, who: number) =>
    words.say('practice.choice', { player: names.player(who), move: names.move(who, move) });
  return words.list(outcome.flatMap((move, who) => (who === player ? [] : [choice(move, who)])));
}
