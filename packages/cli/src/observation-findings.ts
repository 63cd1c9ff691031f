import { word, type Message } from '@payoffwiki/messages';
import type { ObservedPlayer, Test } from '@payoffwiki/solver';

/** Writes the report's numbers with the decimal mark of its sentences. */
export class Figures {
  readonly #mark: string;

  constructor(language: string) {
    this.#mark = word({ amount: 0.5 }, language)[1]!;
  }

  rounded(value: number): string {
    const digits =
      Math.abs(value) < 1 ? Number(value.toFixed(12)).toPrecision(3) : value.toFixed(2);
    return this.#marked(String(Number(digits)).replace('Infinity', '∞'));
  }

  percent(share: number): string {
    return this.#marked(`${(100 * share).toFixed(1)}%`);
  }

  of({ statistic, pValue }: Test): { statistic: string; p: string } {
    const p = pValue < 0.001 ? 'p < 0.001' : `p = ${pValue.toFixed(3)}`;
    return { statistic: this.rounded(statistic), p: this.#marked(p) };
  }

  #marked(text: string): string {
    return text.replace('.', this.#mark);
  }
}

/** A verdict, and then the lines that support it. */
type Finding = Message[];

interface Recording {
  readonly record: object;
  readonly ordered: boolean;
}

/** What the tests of frequencies, payoffs and order found for one player. */
export function findingsOf(
  own: ObservedPlayer,
  moves: readonly string[],
  { record, ordered }: Recording,
  figures: Figures,
): Finding[] {
  return [
    frequencies(own, moves, figures),
    'shares' in record ? [{ key: 'observe.payoffs.separate' }] : payoffs(own, figures),
    ordered ? order(own, figures) : [{ key: 'observe.order.counts' }],
  ];
}

function frequencies(
  { frequencyTest: test, unpredicted }: ObservedPlayer,
  labels: readonly string[],
  figures: Figures,
): Finding {
  const moves = { join: 'and', items: unpredicted.map((move) => labels[move]!) } as const;
  const contradiction: Message | undefined =
    unpredicted.length > 0
      ? { key: 'observe.frequencies.unpredicted', values: { moves } }
      : undefined;
  if (!test) return [contradiction ?? { key: 'observe.frequencies.pure' }];
  const values = { ...figures.of(test), count: test.degreesOfFreedom };
  return [
    contradiction ?? {
      key: test.rejected ? 'observe.frequencies.differ' : 'observe.frequencies.fit',
    },
    { key: contradiction ? 'observe.chiSquareOfOthers' : 'observe.chiSquare', values },
    ...only(test.smallCounts, { key: 'observe.smallCounts' }),
  ];
}

function payoffs(own: ObservedPlayer, figures: Figures): Finding {
  const test = own.payoffTest;
  if (!test) return [{ key: usesOneMove(own) ? 'observe.payoffs.oneMove' : 'observe.payoffs.few' }];
  const [between = 0, within] = test.degreesOfFreedom;
  return [
    { key: test.rejected ? 'observe.payoffs.differ' : 'observe.payoffs.same' },
    within === undefined
      ? { key: 'observe.chiSquare', values: { ...figures.of(test), count: between } }
      : {
          key: 'observe.welch',
          values: { ...figures.of(test), between, within: figures.rounded(within) },
        },
    ...only(test.predictedSpread, { key: 'observe.predictedSpread' }),
    ...only(test.smallCounts, { key: 'observe.rareResult' }),
  ];
}

function order(own: ObservedPlayer, figures: Figures): Finding {
  const test = own.runsTest;
  if (!test) return [{ key: usesOneMove(own) ? 'observe.order.oneMove' : 'observe.order.few' }];
  const notRandom = test.statistic > 0 ? 'observe.order.often' : 'observe.order.seldom';
  const expected = figures.rounded(test.expectedRuns);
  return [
    { key: test.rejected ? notRandom : 'observe.order.random' },
    { key: 'observe.runs', values: { ...figures.of(test), count: test.runs, expected } },
    ...only(test.smallCounts, { key: 'observe.smallCounts' }),
  ];
}

function usesOneMove({ moves }: ObservedPlayer): boolean {
  return moves.filter(({ observed }) => observed.sign > 0).length < 2;
}

function only(condition: boolean | undefined, message: Message): Message[] {
  return condition ? [message] : [];
}
