import { solvedOf, type Solved } from '@payoffwiki/claims';
import type { Range } from '@payoffwiki/messages';
import { readGame, type BlockReading } from '@payoffwiki/notation';
import type { Document } from '@payoffwiki/workspace';
import type { OpenFile } from './open-file.ts';
import type { Session } from './session.ts';

type Claim = Document['examination']['claims'][number];
type Node = Pick<Claim['node'], 'position'>;

/** A block of an article, or the whole of a `.payoff` file. The range includes the fences. */
export interface Block extends Range {
  /** Without the fences, and without the prefix that each line has in a list or a quotation. */
  readonly text: string;
  /** The line of the file on which `text` starts, counted from 1. */
  readonly firstLine: number;
  readonly reading: Pick<BlockReading, 'example' | 'tree'> & Partial<BlockReading>;
  readonly solved: Solved | undefined;
}

export function blocksIn(file: OpenFile, session: Session): Block[] {
  return file.kind === 'game' ? [gameBlock(file.text)] : blocksOf(session.pageOf(file));
}

export function blocksOf({ examination }: Document): Block[] {
  return examination.blocks.map(({ node, reading, solved }) => {
    const firstLine = node.position!.start.line + 1;
    return { ...rangeOf(node), text: node.value, firstLine, reading, solved };
  });
}

export function gameBlock(text: string): Block {
  const reading = readGame(text, { format: 'payoff' });
  return { start: 0, end: text.length, text, firstLine: 1, reading, solved: solvedOf(reading) };
}

export function rangeOf({ position }: Node): Range {
  return { start: position!.start.offset!, end: position!.end.offset! };
}

export function holds({ start, end }: Range, offset: number): boolean {
  return start <= offset && offset <= end;
}

/** A formula or a comment may hold several claims. Inline code is one claim, with its prefix. */
export function claimAt({ examination: { claims } }: Document, offset: number): Claim | undefined {
  return (
    claims.find((claim) => holds(claim, offset)) ??
    claims.find(({ node }) => holds(rangeOf(node), offset))
  );
}

/** The line of a block's own text at an offset, with its range in the file. A fence is none. */
export function lineAt(
  block: Block,
  offset: number,
  { lines, text }: OpenFile,
): (Range & { readonly row: number }) | undefined {
  const { line } = lines.pointAt(offset);
  const row = line - block.firstLine + 1;
  const own = block.text.split(/\r\n?|\n/)[row - 1];
  if (own === undefined) return undefined;
  const { start, end } = lines.rangeOf(line);
  const isFence = own === '' && /```|~~~/.test(text.slice(start, end));
  return isFence ? undefined : { row, start: Math.max(start, end - own.length), end };
}
