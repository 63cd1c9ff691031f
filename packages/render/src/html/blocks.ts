import type { Element } from 'hast';
import { bullets, isSwatch } from '../document.ts';
import type { Block, Cell, Figure, Inline, LegendEntry, OutlineItem, Table } from '../document.ts';
import { widthOf } from '../text/width.ts';
import { plain } from '../words/plain.ts';
import { dataProperties, h, type Child } from './element.ts';
import { inlineToHast, type MathOutput } from './inline.ts';

const WIDEST_UNBROKEN_HEADER = 14;

/** Sets the blocks of one example as hast. */
export class HtmlWriter {
  readonly #math: MathOutput;
  readonly #idPrefix: string | undefined;
  readonly #equationsName: string;
  #figures = 0;

  constructor(options: { math: MathOutput; idPrefix: string | undefined; equationsName: string }) {
    this.#math = options.math;
    this.#idPrefix = options.idPrefix;
    this.#equationsName = options.equationsName;
  }

  blocks(blocks: readonly Block[]): Element[] {
    return blocks.map((block) => this.#block(block));
  }

  #inline(inline: Inline): Child {
    return inlineToHast(inline, this.#math);
  }

  #block(block: Block): Element {
    switch (block.kind) {
      case 'paragraph':
        return h('p', {}, this.#inline(block.content));
      // Not a real heading: an example cannot know its level, and does not belong in the contents.
      case 'heading':
      case 'note':
        return h(`p.${block.kind}`, {}, this.#inline(block.content));
      case 'list': {
        const items = block.items.map((item) => h('li', {}, this.#inline(item)));
        return h(block.ordered ? 'ol' : 'ul', {}, items);
      }
      case 'outline':
        return this.#outline(block.items);
      case 'legend':
        return this.#legend(block.entries);
      case 'equations': {
        const part = (content: Inline, index: number) =>
          h(block.align[index] === 'right' ? 'td.right' : 'td', {}, this.#inline(content));
        const rows = block.lines.map((line) => h('tr', {}, line.map(part)));
        const table = h('table.equations', { role: 'presentation' }, h('tbody', {}, rows));
        return frame(this.#equationsName, table);
      }
      case 'fold':
        return h(
          'details',
          {},
          h('summary', {}, this.#inline(block.summary)),
          this.blocks(block.blocks),
        );
      case 'group':
        return h(`div.${block.name}`, dataProperties(block.data), this.blocks(block.blocks));
      case 'table':
        return this.#table(block);
      case 'figure':
        return this.#figure(block);
    }
  }

  #table({ style, caption, head, body }: Table): Element {
    const row = (cells: readonly Cell[]) =>
      h(
        'tr',
        {},
        cells.map((cell) => this.#cell(cell)),
      );
    const table = h(
      `table.${style}`,
      {},
      h('caption', {}, this.#inline(caption)),
      head.length > 0 && h('thead', {}, head.map(row)),
      h('tbody', {}, body.map(row)),
    );
    return frame(plain(caption), table);
  }

  #cell({ content, scope, span = 1, style, data }: Cell): Element {
    const properties = { scope, colSpan: span > 1 ? span : undefined, ...dataProperties(data) };
    const isLong = scope && widthOf(plain(content)) > WIDEST_UNBROKEN_HEADER;
    const selector = [scope ? 'th' : 'td', style, isLong && 'long'].filter(Boolean).join('.');
    return h(selector, properties, this.#inline(content));
  }

  #outline(items: readonly OutlineItem[]): Element {
    const lists = [h('ul.outline')];
    for (const [index, { depth, content }] of items.entries()) {
      const below = (items[index + 1]?.depth ?? 0) > depth && (lists[depth + 1] = h('ul'));
      lists[depth]!.children.push(h('li', {}, this.#inline(content), below));
    }
    return lists[0]!;
  }

  #legend(entries: readonly LegendEntry[]): Element {
    const items = entries.map(({ sample, meaning }) => {
      const shown = isSwatch(sample)
        ? h(
            'svg',
            { viewBox: '0 0 28 16', width: 28, height: 16, ariaHidden: 'true' },
            sample.shapes,
          )
        : h('span', { ariaHidden: 'true' }, this.#inline(sample));
      return h('li', {}, shown, ' ', h('span', {}, this.#inline(meaning)));
    });
    return h('ul.legend', {}, items);
  }

  #figure({ title, description, details, legend, draw }: Figure): Element {
    const id = this.#idPrefix && `${this.#idPrefix}-figure-${++this.#figures}`;
    const svg = draw();
    Object.assign(svg.properties, {
      role: 'img',
      ariaLabel: plain(title),
      ariaDescribedBy: id && [id],
    });
    const isWide = Number(svg.properties.width) > WIDEST_UNFRAMED;
    return h(
      'figure',
      {},
      isWide ? frame(plain(title), svg) : svg,
      legend.length > 0 && this.#legend(legend),
      h('figcaption', { id }, this.#inline(description), details && this.#block(bullets(details))),
    );
  }
}

/** A wider drawing scrolls on a phone, since shrinking it would make its labels unreadable. */
const WIDEST_UNFRAMED = 420;

/** What is too wide scrolls in here, by keyboard too. */
function frame(name: string, content: Element): Element {
  return h('div.frame', { role: 'group', ariaLabel: name, tabIndex: 0 }, content);
}
