// The games of the benchmark, as outlines.

/** The lines under a node, and what follows the arrow that leads to it. */
interface Branch {
  readonly head: string;
  readonly lines: readonly string[];
}

function node(head: string, moves: readonly (readonly [string, Branch])[]): Branch {
  const lines = moves.flatMap(([move, next]) => [`${move} -> ${next.head}`, ...next.lines]);
  return { head, lines: lines.map((line) => `  ${line}`) };
}

const leaf = (payoff: number): Branch => ({ head: String(payoff), lines: [] });

/** Deals one card. `left` counts the cards of each rank in the deck. */
function deal(left: readonly number[], then: (rank: number, left: number[]) => Branch): Branch {
  const total = left.reduce((sum, count) => sum + count);
  const ranks = [...left.keys()].filter((rank) => left[rank]! > 0);
  return node(
    'chance',
    ranks.map((rank) => [
      `R${rank} (${left[rank]}/${total})`,
      then(rank, left.with(rank, left[rank]! - 1)),
    ]),
  );
}

interface Round {
  /** What each player has seen before it. */
  readonly seen: readonly [string, string];
  /** What each player has paid before it. */
  readonly stake: number;
  readonly bet: number;
  readonly mostRaises: number;
  readonly after: (stake: number, history: string) => Branch;
}

/** One round of betting. In the history, c is a check or a call, and r is a raise. */
function betting(round: Round, history = ''): Branch {
  const player = history.length % 2;
  const raises = history.replaceAll('c', '').length;
  const stake = round.stake + raises * round.bet;
  const next = history ? round.after(stake, `${history}c`) : betting(round, 'c');
  const moves: [string, Branch][] = [[raises > 0 ? 'Call' : 'Check', next]];
  if (raises > 0) moves.push(['Fold', leaf((player === 0 ? -1 : 1) * (stake - round.bet))]);
  if (raises < round.mostRaises) moves.push(['Raise', betting(round, `${history}r`)]);
  return node(`${player === 0 ? 'Ann' : 'Bo'} @${round.seen[player]}_${history}`, moves);
}

function poker(deck: readonly number[], play: (ann: number, bo: number, left: number[]) => Branch) {
  const { head, lines } = deal(deck, (ann, rest) => deal(rest, (bo, left) => play(ann, bo, left)));
  return `players: Ann, Bo\n\ntree: ${head}\n${lines.join('\n')}\n`;
}

/** An ante of 1, and one bet of 1. */
export function kuhn(cards: number): string {
  return poker(Array<number>(cards).fill(1), (ann, bo) => {
    const after = (stake: number) => leaf(Math.sign(ann - bo) * stake);
    return betting({ seen: [`a${ann}`, `b${bo}`], stake: 1, bet: 1, mostRaises: 1, after });
  });
}

/** Two cards of each rank, an ante of 1, and at most two raises a round, of 2 and then of 4. */
export function leduc(ranks: number): string {
  return poker(Array<number>(ranks).fill(2), (ann, bo, left) => {
    const secondRound = (stake: number, history: string) =>
      deal(left, (board) => {
        const strength = (card: number) => (card === board ? ranks : card);
        return betting({
          seen: [`a${ann}_${history}_${board}`, `b${bo}_${history}_${board}`],
          stake,
          bet: 4,
          mostRaises: 2,
          after: (total) => leaf(Math.sign(strength(ann) - strength(bo)) * total),
        });
      });
    return betting({
      seen: [`a${ann}`, `b${bo}`],
      stake: 1,
      bet: 2,
      mostRaises: 2,
      after: secondRound,
    });
  });
}

/**
 * A tree of perfect information with exactly this many nodes, up to three moves a node and seeded
 * random payoffs. `payoffs` is the result of backward induction, worked out along the way.
 */
export function perfectInformation(nodes: number): { text: string; payoffs: number[] } {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) % 1000;
  const lines = ['players: Ann, Bo', ''];
  function grow(start: string, size: number, depth: number): number[] {
    if (size === 1) {
      const payoffs = [random(), random()];
      lines.push(`${start} ${payoffs.join(', ')}`);
      return payoffs;
    }
    const player = depth % 2;
    lines.push(`${start} ${player === 0 ? 'Ann' : 'Bo'}`);
    const moves = ['L', 'M', 'R'].slice(0, size - 1);
    const results = moves.map((move, k) =>
      grow(
        `${'  '.repeat(depth + 1)}${move} ->`,
        Math.floor((size - 1 + k) / moves.length),
        depth + 1,
      ),
    );
    return results.reduce((best, result) => (result[player]! > best[player]! ? result : best));
  }
  const payoffs = grow('tree:', nodes, 0);
  return { text: `${lines.join('\n')}\n`, payoffs };
}
