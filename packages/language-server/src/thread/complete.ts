import { IGNORABLE } from '@payoffwiki/messages';
import { suggest } from '@payoffwiki/notation/internal';
import { parseDocument, type Page } from '@payoffwiki/workspace';
import { CompletionItemKind, type CompletionItem } from 'vscode-languageserver';
import { blocksIn, blocksOf, gameBlock, holds, lineAt, type Block } from './blocks.ts';
import { addresses } from './complete-address.ts';
import type { OpenFile } from './open-file.ts';
import type { Session } from './session.ts';

type Kind = 'setting' | 'view' | 'claim' | 'player' | 'move' | 'id' | 'word' | 'file';

const KINDS: Readonly<Record<Kind, CompletionItemKind>> = {
  setting: CompletionItemKind.Property,
  view: CompletionItemKind.EnumMember,
  claim: CompletionItemKind.Function,
  player: CompletionItemKind.Variable,
  move: CompletionItemKind.Value,
  id: CompletionItemKind.Reference,
  word: CompletionItemKind.Keyword,
  file: CompletionItemKind.File,
};

export interface Offer {
  readonly replaces: number;
  readonly items: readonly {
    kind: Kind;
    text: string;
    detail?: string | undefined;
  }[];
}

// What is being typed is not closed yet, so it is not in the tree. These end at the cursor.
const CODE_CLAIM = /`payoff(?:\s+(?<id>[^\s:：()=`]+))?\s*[:：](?<claim>[^`]*)$/i;
const CODE_ID = /`payoff\s+([^\s:：()=`]*)$/i;
const OTHER_CLAIM =
  /(?:\\payoff\s*\{|<!--\s*expect\s)\s*(?:(?<id>[^\s:：(){}=]+)\s*[:：])?(?<claim>(?:(?!-->)[^{}]|\{[^{}]*\})*)$/;
const LINK = /(?:\]\(<?|^ {0,3}\[[^\]^]+\]:\s*)([^\s()<>]*)$/;
const IGNORE = /<!--\s*payoff-ignore\s(?:[\w\s,-]*[\s,])?([\w-]*)$/;
const EMPTY_LINE = /\n[\s>]*\n/;
/** Keeps the patterns quick on a very long line. */
const LOOKBACK = 500;
/** Enough to derive a game from another, and too little to wait for a claim. */
const LABELS_ONLY = 2_000_000;

export function complete(file: OpenFile, offset: number, session: Session): CompletionItem[] {
  const blocks = blocksIn(file, session);
  const block = blocks.find((each) => holds(each, offset));
  const offer = block
    ? inBlock(block, blocks, file, offset, session)
    : inProse(blocks, file, offset, session);
  if (!offer) return [];
  const range = file.rangeOf({ start: offset - offer.replaces, end: offset });
  const needsSpace = (kind: string): boolean =>
    kind !== 'file' && offer.replaces === 0 && /[:,=|]/.test(file.text[offset - 1] ?? '');
  const distinct = new Map(offer.items.map((item) => [item.text, item]));
  return [...distinct.values()].map(({ kind, text, detail }) => ({
    label: kind === 'setting' ? text.replace(/:? $/, '') : text,
    kind: KINDS[kind],
    ...(detail && { detail }),
    textEdit: { range, newText: needsSpace(kind) ? ` ${text}` : text },
  }));
}

function inBlock(
  block: Block,
  blocks: readonly Block[],
  file: OpenFile,
  offset: number,
  session: Session,
): Offer | undefined {
  const line = lineAt(block, offset, file);
  if (!line || offset < line.start) return undefined;
  const typed = file.text.slice(line.start, offset);
  const page = file.kind === 'article' ? session.pageOf(file) : undefined;
  const address = /^\s*from\s*[:：]\s*(\.[^\s]*|[^\s]*#[^\s]*)$/i.exec(typed)?.[1];
  if (page && address !== undefined) return addresses(address, 'block', file, session);

  // A half-typed line may keep the whole block from being read.
  const without = file.text.slice(0, line.start) + file.text.slice(line.end);
  const { solved } = page
    ? blocksOf(reread(page, without))[blocks.indexOf(block)]!
    : gameBlock(without);
  return suggest(typed, {
    within: 'block',
    example: solved?.example ?? block.solved?.example,
    ids: idsOf(blocks.filter((each) => each !== block)),
    sourceIds: page?.source && idsOf(blocksOf(page.source)),
  });
}

function reread({ path, language, source, context }: Page, text: string) {
  return parseDocument(path, text, {
    language,
    source,
    context: { ...context, budget: LABELS_ONLY },
  });
}

function inProse(
  blocks: readonly Block[],
  file: OpenFile,
  offset: number,
  session: Session,
): Offer | undefined {
  // A claim may be wrapped, but it never goes on past an empty line.
  const paragraph = file.text
    .slice(Math.max(0, offset - LOOKBACK), offset)
    .split(EMPTY_LINE)
    .at(-1)!;
  const typed = paragraph.split(/[\r\n]/).at(-1)!;
  const unwrapped = paragraph.replace(/\r?\n[ \t>]*/g, ' ');
  const ids = idsOf(blocks).map((text) => ({ kind: 'id', text }) as const);
  const partialId = CODE_ID.exec(typed)?.[1];
  if (partialId !== undefined) return { replaces: partialId.length, items: ids };

  const inCode = CODE_CLAIM.exec(unwrapped)?.groups;
  const { id, claim } = inCode ?? OTHER_CLAIM.exec(unwrapped)?.groups ?? {};
  if (claim !== undefined) {
    const block = id
      ? blocks.find(({ reading }) => reading.id === id)
      : blocks.findLast(({ end }) => end <= offset);
    const offer = suggest(claim, { within: 'claim', example: block?.solved?.example });
    if (offer.replaces > typed.length) return undefined;
    const mayBeId = !inCode && !id && /^[\w-]*$/.test(claim);
    return mayBeId ? { ...offer, items: [...offer.items, ...ids] } : offer;
  }

  const address = LINK.exec(typed)?.[1];
  if (address !== undefined) return addresses(address, 'link', file, session);
  const rule = IGNORE.exec(typed)?.[1];
  if (rule === undefined) return undefined;
  return { replaces: rule.length, items: IGNORABLE.map((text) => ({ kind: 'word', text })) };
}

function idsOf(blocks: readonly Block[]): string[] {
  return blocks.flatMap(({ reading }) => reading.id ?? []);
}
