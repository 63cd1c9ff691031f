// The games that are timed. Every payoff is an integer, and every game is the same on every run.

export type Table = readonly (readonly bigint[])[];

function tabulate(
  height: number,
  width: number,
  entry: (i: number, j: number) => bigint | number,
): Table {
  return Array.from({ length: height }, (_, i) =>
    Array.from({ length: width }, (_, j) => BigInt(entry(i, j))),
  );
}

/** Draws integers from `-limit` to `limit` with the minimal standard generator. */
function seeded(seed: number): (limit: number) => number {
  let state = 1_000_003 * seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return (state % (2 * limit + 1)) - limit;
  };
}

export function random(height: number, width: number, limit = 100, draw = seeded(1)): Table {
  return tabulate(height, width, () => draw(limit));
}

export function longDigits(size: number, digits: number): Table {
  const draw = seeded(1);
  const digit = () => (draw(1000) + 1000) % 10;
  return tabulate(size, size, () => BigInt(Array.from({ length: digits }, digit).join('')));
}

/** Wins, draws and losses, with the ties broken in the 31st digit, where a double cannot see. */
export function nearTies(size: number): Table {
  const draw = seeded(1);
  const coarse = random(size / 4, size / 4, 1, draw);
  return tabulate(size, size, (i, j) => coarse[i >> 2]![j >> 2]! * 10n ** 30n + BigInt(draw(100)));
}

function deployments(soldiers: number, fields: number): number[][] {
  if (fields === 1) return [[soldiers]];
  return Array.from({ length: soldiers + 1 }, (_, first) =>
    deployments(soldiers - first, fields - 1).map((rest) => [first, ...rest]),
  ).flat();
}

/** Colonel Blotto: fields won less fields lost. */
export function blotto(soldiers: number, enemies: number, fields: number): Table {
  const [ours, theirs] = [deployments(soldiers, fields), deployments(enemies, fields)];
  return tabulate(ours.length, theirs.length, (i, j) =>
    ours[i]!.reduce((score, sent, field) => score + Math.sign(sent - theirs[j]![field]!), 0),
  );
}

/** Games of every shape from 2×2 to 5×5. */
export function articleGames(count: number): Table[] {
  const draw = seeded(1);
  return Array.from({ length: count }, (_, k) =>
    random(2 + (k % 4), 2 + ((k >> 2) % 4), 100, draw),
  );
}

export function randomPair(height: number, width: number, limit = 100): [Table, Table] {
  const draw = seeded(1);
  return [random(height, width, limit, draw), random(height, width, limit, draw)];
}

export function coordination(size: number): [Table, Table] {
  const table = tabulate(size, size, (i, j) => (i === j ? i + 1 : 0));
  return [table, table];
}

export function opposed(table: Table): [Table, Table] {
  return [table, table.map((row) => row.map((payoff) => -payoff))];
}
