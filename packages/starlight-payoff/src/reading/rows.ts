import { htmlOf } from './html.ts';
import type { Block, Language, Step } from './site.ts';

export interface Column {
  /** The language that was asked for, which the article may lack. */
  readonly reader: Language;
  readonly shown: Language;
  readonly idPrefix: string;
}

type Both<Item> = readonly [Item, Item];
type Piece = Pick<Block, 'html'>;

/** A row starts at each place that both have, so a split or merged paragraph stays in one row. */
export function rowsOf<Item extends { readonly place: number }>(
  left: readonly Item[],
  right: readonly Item[],
): [Item[], Item[]][] {
  const inRight = new Set(right.map(({ place }) => place));
  const starts = [...new Set(left.map(({ place }) => place))].filter((at) => inRight.has(at));
  const rows = [undefined, ...starts].map((): [Item[], Item[]] => [[], []]);
  for (const side of [0, 1] as const) {
    let row = 0;
    for (const block of side === 0 ? left : right) {
      while (block.place >= (starts[row] ?? Infinity)) row++;
      rows[row]![side].push(block);
    }
  }
  return rows.filter((row) => row.some((blocks) => blocks.length > 0));
}

/** Sets two versions of an article level with each other: block by block, and step by step. */
export class Rows {
  readonly #columns: Both<Column>;

  constructor(columns: Both<Column>) {
    this.#columns = columns;
  }

  ofBlocks(left: readonly Block[], right: readonly Block[]): string {
    const rows = rowsOf(left, right).map((blocks) => {
      const steps = [stepsOf(blocks[0]), stepsOf(blocks[1])] as const;
      // Where a translator has added or merged steps, their numbers no longer match.
      if (outlineOf(steps[0]) !== outlineOf(steps[1])) return this.row(blocks);
      return this.#ofSteps(steps, blocks[0][0]?.place ?? 0);
    });
    return rows.join('');
  }

  /** A fold's summary may hold only inline elements, so its row is made of spans. */
  row(sides: Both<readonly Piece[]>, tag: 'div' | 'span' = 'div'): string {
    if (sides.every((pieces) => pieces.length === 0)) return '';
    const cells = this.#columns.map(({ reader, shown, idPrefix }, side) => {
      const html = htmlOf(sides[side]!, reader.folder, idPrefix);
      return `<${tag} lang="${shown.tag}" dir="${shown.dir}">${html}</${tag}>`;
    });
    return `<${tag} class="payoff-parallel-row">${cells.join('')}</${tag}>\n`;
  }

  #ofSteps([left, right]: Both<readonly Step[]>, place: number): string {
    const placed = (step: Step) => ({ ...step, place: step.number });
    const rows = rowsOf(left.map(placed), right.map(placed)).map((sides) => {
      const [[first, ...afterFirst], [second, ...afterSecond]] = sides;
      if (!first?.fold || !second?.fold) return this.row(sides);
      const fold = this.#fold([first.fold, second.fold], place, first.number);
      return fold + this.row([afterFirst, afterSecond]);
    });
    return rows.join('');
  }

  /** The two languages share one fold, so that its steps are paired too. */
  #fold([left, right]: Both<NonNullable<Step['fold']>>, place: number, step: number): string {
    const label = (html: string) => [{ html: `<span class="payoff">${html}</span>` }];
    const summary = this.row([label(left.summary), label(right.summary)], 'span');
    const attributes = `data-place="${place}" data-step="${step}"${left.isOpen ? ' open' : ''}`;
    const steps = this.#ofSteps([left.steps, right.steps], place);
    return `<details class="payoff-parallel-fold" ${attributes}><summary>${summary}</summary>${steps}</details>\n`;
  }
}

/** A block that is not cut stays with the step before it. */
function stepsOf(blocks: readonly Block[]): Step[] {
  const all: Step[] = [];
  for (const { html, steps } of blocks) {
    all.push(...(steps ?? [{ number: all.at(-1)?.number ?? 0, html }]));
  }
  return all;
}

function outlineOf(steps: readonly Step[]): string {
  const numbers = steps.flatMap(({ number, fold }) =>
    fold ? [number, `(${outlineOf(fold.steps)})`] : number,
  );
  return [...new Set(numbers)].join();
}
