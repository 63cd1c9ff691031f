import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { block } from './support.ts';

// Few distinct payoffs, so that ties and continua are the rule.
const gamesOf = (rows, columns) =>
  fc.record({ rows, columns, zeroSum: fc.nat(3), costs: fc.boolean() }).chain((shape) => {
    const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
    const cell = fc.tuple(fc.nat(2), fc.nat(2)).map(([a, b]) => [a, shape.zeroSum ? b : -a]);
    return list(list(cell, shape.columns), shape.rows).map((cells) => ({ ...shape, cells }));
  });
const upTo = (max) => fc.integer({ min: 2, max });
const upward = (length) => [...Array(length).keys()];

function open({ cells, costs }, settings = '') {
  const rows = cells.map(
    (row, i) => `| r${i} | ${row.map((cell) => cell.join(', ')).join(' | ')} |`,
  );
  const header = `| | ${cells[0].map((_, j) => `c${j}`).join(' | ')} |`;
  const game = block([settings, costs ? 'payoffs: costs' : '', header, ...rows].join('\n'));
  const gain = (player, own, other) =>
    (costs ? -1 : 1) * (player ? cells[other][own] : cells[own][other])[player];
  const agrees = (claim, holds) =>
    expect(game.verdict(claim), claim).toBe(holds ? 'right' : 'wrong-answer');
  return { gain, agrees, moves: [upward(cells.length), upward(cells[0].length)] };
}

test('claims about pure play agree with the definitions', async () => {
  await fc.assert(
    fc.property(
      gamesOf(upTo(3), upTo(3)),
      fc.constantFrom('strict', 'weak'),
      fc.boolean(),
      (sample, kind, keep) => {
        const { gain, agrees, moves } = open(
          sample,
          `dominance: ${kind}\nties: ${keep ? 'keep' : 'drop'}`,
        );
        const isBest = (player, own, other) =>
          moves[player].every((move) => gain(player, move, other) <= gain(player, own, other));
        const pure = moves[0].flatMap((i) =>
          moves[1].filter((j) => isBest(0, i, j) && isBest(1, j, i)).map((j) => `(r${i}, c${j})`),
        );
        agrees(`pure-nash = ${pure.toReversed().join(', ') || 'none'}`, true);
        agrees(`pure-nash = ${pure.slice(1).join(', ') || 'none'}`, pure.length === 0);
        agrees('pure-equilibria = 1', pure.length === 1);
        agrees('pure-equilibria ≥ 2', pure.length >= 2);

        const dominates = (player, upper, lower, left) => {
          const leads = left[1 - player].map(
            (other) => gain(player, upper, other) - gain(player, lower, other),
          );
          if (kind === 'strict') return Math.min(...leads) > 0;
          return upper !== lower && Math.min(...leads) >= 0 && (!keep || Math.max(...leads) > 0);
        };
        const dominant = moves[0].filter((i) =>
          moves[0].every((other) => other === i || dominates(0, i, other, moves)),
        );
        for (const i of moves[0]) agrees(`dominant(Row) = r${i}`, dominant.includes(i));
        agrees('dominant(Row) = none', dominant.length === 0);

        const endsOf = (left) => {
          const out = left.map((own, player) =>
            own.filter((move) => own.some((by) => dominates(player, by, move, left))),
          );
          const next = out.flatMap((own, player) =>
            own.map((move) =>
              left.with(
                player,
                left[player].filter((each) => each !== move),
              ),
            ),
          );
          if (keep && next.length > 1)
            next.push(left.map((own, player) => own.filter((move) => !out[player].includes(move))));
          return next.length > 0 ? next.flatMap(endsOf) : [left];
        };
        const ends = endsOf(moves);
        agrees(
          'type = dominance-solvable',
          ends.some((left) => left.flat().length === 2),
        );
        for (const kept of [[0], [1], [0, 1]]) {
          agrees(
            `survivors(Row) = ${kept.map((i) => `r${i}`).join(', ')}`,
            ends.some(([rows]) => rows.join() === kept.join()),
          );
        }
      },
    ),
    { numRuns: 60 },
  );
});

/** With payoffs from 0 to 2, every end of a range of equilibria of a 2×2 game is a multiple of 1/12. */
const STEPS = 12;

/** Chance seldom gives a dilemma, or two strict equilibria. */
const RARE = ['2,2 0,3; 3,0 1,1', '2,2 0,0; 0,0 1,1', '0,0 1,2; 2,2 0,0'].map((table) =>
  table.split('; ').map((row) => row.split(' ').map((cell) => cell.split(',').map(Number))),
);

test('claims about the equilibria of a 2×2 game agree with a search of a grid', async () => {
  await fc.assert(
    fc.property(gamesOf(upTo(2), upTo(2)), (sample) => {
      const { gain, agrees } = open(sample);
      const lead = (player, other) =>
        other * (gain(player, 0, 0) - gain(player, 1, 0)) +
        (STEPS - other) * (gain(player, 0, 1) - gain(player, 1, 1));
      const isReply = (player, own, other) =>
        lead(player, other) === 0 || own === (lead(player, other) > 0 ? STEPS : 0);
      const grid = upward(STEPS + 1);
      const found = grid.flatMap((p) =>
        grid.filter((q) => isReply(0, p, q) && isReply(1, q, p)).map((q) => [p, q]),
      );
      const mix = (p) => `${p}/${STEPS}, ${STEPS - p}/${STEPS}`;
      for (const p of grid) {
        agrees(
          `nash(Row) = ${mix(p)}`,
          found.some(([own]) => own === p),
        );
        agrees(
          `nash(Column, c0) = ${p}/${STEPS}`,
          found.some(([, own]) => own === p),
        );
        agrees(
          `nash(Row, r0) > ${p}/${STEPS}`,
          found.some(([own]) => own > p),
        );
        agrees(`best-response(Row, ${mix(6)}) = ${mix(p)}`, isReply(0, p, 6));
      }
      agrees(`unique-nash = ${found[0].map(mix).join(' | ')}`, found.length === 1);

      const [[a, b], [c, d]] = sample.cells.map((row) => row.map(([own]) => own));
      const paid = found.map(
        ([p, q]) => p * (q * a + (STEPS - q) * b) + (STEPS - p) * (q * c + (STEPS - q) * d),
      );
      for (const amount of new Set(paid)) agrees(`nash-payoff(Row) = ${amount}/144`, true);
      agrees(`nash-payoff(Row) < ${Math.min(...paid)}/144`, false);
      agrees(`nash-payoff(Row) = ${Math.max(...paid) + 1}/144`, false);

      const loss = (player, own, other) => gain(player, own, other) - gain(player, 1 - own, other);
      const isStrict = (i, j) => loss(0, i, j) > 0 && loss(1, j, i) > 0;
      const product = (i, j) => loss(0, i, j) * loss(1, j, i);
      agrees('type = coordination', isStrict(0, 0) && isStrict(1, 1));
      agrees('type = anti-coordination', isStrict(0, 1) && isStrict(1, 0));
      for (const j of [0, 1].filter((each) => isStrict(0, each) && isStrict(1, 1 - each)))
        agrees(`risk-dominant = r0 | c${j}`, product(0, j) > product(1, 1 - j));
      const isDilemmaAt = (i, j) =>
        isStrict(i, j) &&
        loss(0, i, 1 - j) > 0 &&
        loss(1, j, 1 - i) > 0 &&
        gain(0, 1 - i, 1 - j) > gain(0, i, j) &&
        gain(1, 1 - j, 1 - i) > gain(1, j, i);
      agrees(
        'type = prisoners-dilemma',
        [0, 1].some((i) => [0, 1].some((j) => isDilemmaAt(i, j))),
      );
    }),
    { numRuns: 25, examples: RARE.map((cells) => [{ cells, costs: false }]) },
  );
});

test('a 2×3 game is degenerate when some mix has too many best replies', async () => {
  const cell = fc.tuple(fc.nat(20), fc.nat(6));
  const row = fc.array(cell, { minLength: 3, maxLength: 3 });
  const examples = [
    [
      [
        [
          [1, 0],
          [2, 1],
          [3, 2],
        ],
        [
          [4, 2],
          [5, 1],
          [6, 0],
        ],
      ],
    ],
  ];
  await fc.assert(
    fc.property(fc.tuple(row, row), (cells) => {
      const { gain, agrees, moves } = open({ cells, costs: false });
      const tied = (pays) => pays.filter((each) => each === Math.max(...pays)).length;
      const pureTie = [0, 1].some((player) =>
        moves[1 - player].some(
          (other) => tied(moves[player].map((own) => gain(player, own, other))) > 1,
        ),
      );
      const weights = upward(7).flatMap((p) => upward(7).map((q) => [p + 1, q + 1]));
      const tripleTie = weights.some(
        ([p, q]) => tied(moves[1].map((j) => p * gain(1, j, 0) + q * gain(1, j, 1))) === 3,
      );
      agrees('type = degenerate', pureTie || tripleTie);
    }),
    { numRuns: 150, examples },
  );
});
