import type { BlockContent } from 'mdast';
import { bullets, formula, isSequence, isSwatch, joined } from '../document.ts';
import type { Block, Cell, Figure, Inline, Table } from '../document.ts';
import { range } from '../scene.ts';
import { plain } from '../words/plain.ts';
import { blocksToMdast, listOf, paragraphOf, tableOf, type Flavour } from './blocks.ts';
import { figureFile } from './figure-file.ts';
import { equationsTex, matrixTex } from './formulas.ts';
import { phrasingOf, type Attach } from './phrasing.ts';

export interface GfmOptions {
  readonly language?: string | undefined;
  readonly attach: Attach;
  /** On a problem sheet an exercise has no title of its own, and only the key has its answers. */
  readonly sheet?: 'questions' | 'key' | undefined;
}

type Group = Extract<Block, { kind: 'group' }>;
type Fold = Extract<Block, { kind: 'fold' }>;
type Words = Extract<Block, { content: Inline }>;

/** GitHub's Markdown, with `$` formulas and each figure in a file. */
export function gfmFlavour(
  players: number,
  { language = 'en', attach, sheet }: GfmOptions,
): Flavour {
  const convert = (blocks: readonly Block[]) => blocksToMdast(blocks, flavour);
  const paragraph = (inline: Inline) => paragraphOf(inline, flavour);

  function figure(drawn: Figure): BlockContent[] {
    const url = attach('svg', figureFile(drawn, language));
    return [
      { type: 'paragraph', children: [{ type: 'image', url, alt: plain(drawn.title) }] },
      ...convert([{ kind: 'legend', entries: drawn.legend }]),
      ...paragraph(drawn.description),
      ...convert([bullets(drawn.details ?? [])]),
    ];
  }

  function table(drawn: Table): BlockContent[] {
    const caption = paragraph(drawn.caption);
    if (drawn.style === 'matrix') return [...caption, { type: 'math', value: matrixTex(drawn) }];
    const nodes = tableOf([...headOf(drawn), ...drawn.body.map((row) => row.map(struck))], flavour);
    const align = drawn.body[0]?.map(({ style }) => (style === 'prose' ? 'left' : 'center'));
    return [...caption, { ...nodes, align }];
  }

  /** The list numbers the questions, so each loses the number that it came with. */
  function questions({ blocks }: Group): BlockContent[] {
    const asks = blocks.filter((block) => block.kind === 'group');
    const items = asks.map(({ blocks: [question, answer] }) => {
      const [, ...words] = (question as Words).content as readonly Inline[];
      const [verdict] = (answer as Fold).blocks as Words[];
      const below: Inline = { kind: 'line', content: ['→ ', verdict!.content] };
      return paragraph(sheet === 'questions' ? words : [words, below]);
    });
    return [...convert(blocks.filter(({ kind }) => kind !== 'group')), listOf(items, true)];
  }

  const flavour: Flavour = {
    phrasing: (inline) => phrasingOf(inline, attach),
    block(block) {
      switch (block.kind) {
        case 'figure':
          return figure(block);
        case 'table':
          return table(block);
        case 'equations':
          return [{ type: 'math', value: equationsTex(block) }];
        case 'legend': {
          const entries = block.entries.flatMap(({ sample, meaning }) =>
            isSwatch(sample) ? [] : [[placed(sample, players), '\u00a0', meaning]],
          );
          return paragraph(joined(entries, ' \u2003 '));
        }
        case 'fold':
          return sheet === 'questions' ? [] : undefined;
        case 'group':
          if (block.name === 'asks') return questions(block);
          if (block.name === 'exercise' && sheet) return convert(block.blocks.slice(1));
          return block.name === 'aside' ? convert(outlineIn(block)) : undefined;
        default:
          return undefined;
      }
    },
  };
  return flavour;
}

/** On the site a colour says whose mark it is. Here its place in the cell does. */
function placed(sample: Inline, players: number): Inline {
  if (typeof sample === 'string' || isSequence(sample)) return sample;
  if (sample.kind !== 'marked' || sample.player === undefined) return sample;
  const payoffs = range(players).map((player) => (player === sample.player ? sample : '…'));
  return formula('(', joined(payoffs, ', '), ')');
}

/** An aside repeats a picture. Its text is kept for those who cannot see that, and its copies are not. */
function outlineIn({ blocks }: Group): Block[] {
  return blocks.flatMap((fold) =>
    fold.kind === 'fold' && fold.blocks[0]?.kind === 'outline'
      ? [{ kind: 'paragraph', content: fold.summary }, ...fold.blocks]
      : [],
  );
}

/** A table has one row of headers, so the corner names both players: "Row \ Column". */
function headOf({ head, body }: Table): (readonly Cell[])[] {
  const [upper = body[0]!.map(() => ({ content: '' })), lower] = head;
  const over = upper[1]?.content;
  if (!lower || !over || plain(upper[0]!.content) !== '') return [upper, ...head.slice(1)];
  return [lower.with(0, { content: [lower[0]!.content, ' \\ ', over] })];
}

function struck(cell: Cell): Cell {
  if (cell.style !== 'struck' || cell.scope) return cell;
  return { content: { kind: 'marked', marks: ['struck'], meaning: '', content: cell.content } };
}
