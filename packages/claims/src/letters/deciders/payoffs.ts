import type { Outcome } from '@payoffwiki/solver';
import { dot, minus, sum, times, ZERO } from '../arithmetic.ts';
import { amount, NeedsNumbers, NoAnswer, type Deciders, type Inquiry } from '../decider.ts';
import { guarantee } from '../equilibria.ts';
import type { Case } from '../table.ts';

const payoff = ({ at }: Inquiry, gain: Parameters<typeof amount>[0]) =>
  amount(at.table.inUnits(gain));

function worstCases({ at, player }: Inquiry) {
  return at.table.matrix(player).map((row) => at.smallest(row));
}

function bestAmong({ at }: Inquiry, gains: ReturnType<typeof worstCases>): number[] {
  return [...gains.keys()].filter((move) => at.isLargest(gains[move]!, gains));
}

function isParetoOptimal(at: Case, outcome: Outcome): boolean {
  const { table } = at;
  return !table.outcomes.some((other) => {
    const change = (player: number) =>
      at.compare(table.gain(player, other), table.gain(player, outcome));
    return (
      table.players.every((player) => change(player) >= 0) &&
      table.players.some((player) => change(player) > 0)
    );
  });
}

/** The claims that only compare and average payoffs. */
export const deciders: Deciders = {
  payoff: {
    solve(inquiry) {
      const { at, player, plays } = inquiry;
      return payoff(inquiry, dot(plays[player]!, at.table.moveGains(player, plays)));
    },
  },
  worst: {
    solve: (inquiry) => {
      const { at, player, move } = inquiry;
      return payoff(inquiry, at.smallest(at.table.matrix(player)[move]!));
    },
  },
  best: {
    solve: (inquiry) => {
      const { at, player, move } = inquiry;
      return payoff(inquiry, at.largest(at.table.matrix(player)[move]!));
    },
  },
  maximin: { solve: (inquiry) => payoff(inquiry, inquiry.at.largest(worstCases(inquiry))) },
  'maximin-move': {
    solve: (inquiry) => ({
      kind: 'moves',
      player: inquiry.player,
      moves: bestAmong(inquiry, worstCases(inquiry)),
    }),
    holds({ moves }, inquiry) {
      const gains = worstCases(inquiry);
      return moves.every((move) => inquiry.at.isLargest(gains[move]!, gains));
    },
  },
  minimax: {
    solve(inquiry) {
      const { at, player } = inquiry;
      if (at.table.players.length > 2) throw new NoAnswer();
      const ceilings = at.table.matrix(player, 1 - player).map((row) => at.largest(row));
      return payoff(inquiry, at.smallest(ceilings));
    },
  },
  security: {
    solve: (inquiry) =>
      payoff(inquiry, guarantee(inquiry.at, inquiry.at.table.matrix(inquiry.player)).gain),
  },
  'best-response': {
    solve(inquiry) {
      const { at, player, plays } = inquiry;
      return {
        kind: 'moves',
        player,
        moves: bestAmong(inquiry, at.table.moveGains(player, plays)),
      };
    },
    holds(answer, { at, player, plays, written }) {
      if (answer.kind === 'moves')
        return answer.moves.every((move) =>
          at.isBestReply(player, at.table.pureMix(player, move), plays),
        );
      const mix = written.exact(answer.numbers);
      return at.isDistribution(mix) && at.isBestReply(player, mix, plays);
    },
  },
  pareto: {
    solve: ({ at }) => ({
      kind: 'outcomes',
      outcomes: at.table.outcomes.filter((outcome) => isParetoOptimal(at, outcome)),
    }),
    holds: ({ outcomes }, { at }) => outcomes.every((outcome) => isParetoOptimal(at, outcome)),
  },
  correlated: {
    solve() {
      throw new NeedsNumbers();
    },
    holds({ numbers }, { at, written }) {
      const { table } = at;
      const chances = written.exact(numbers);
      const obeys = (player: number, told: number, move: number) => {
        const losses = table.outcomes.map((outcome, cell) => {
          if (outcome[player] !== told) return ZERO;
          const loss = minus(
            table.gain(player, outcome),
            table.gain(player, outcome.with(player, move)),
          );
          return times(chances[cell]!, loss);
        });
        return at.signs.of(sum(losses)) >= 0;
      };
      return (
        at.isDistribution(chances) &&
        table.moves.every((moves, player) =>
          moves.every((told) => moves.every((move) => obeys(player, told, move))),
        )
      );
    },
  },
};
