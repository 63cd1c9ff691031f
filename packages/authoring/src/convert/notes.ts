import { lastAtMost, Lines, type Edit, type Message, type Range } from '@payoffwiki/messages';
import { writeBlock, type Example } from '@payoffwiki/notation';
import { readTable, type TableReading } from './notes-games.ts';
import { outlineOf, type FoundTable } from './notes-tables.ts';

interface ImportedNotes {
  readonly text: string;
  /** Every table of the notes, in order. One with no `obstacle` became a block. */
  readonly tables: readonly (Range & { readonly line: number; readonly obstacle?: Message })[];
}

/** How far before a table its introduction, its indent and the gap above it are looked for. */
const LOOK_BACK = 400;
const CLAIM_WITHOUT_ID = /`payoff\s*:|\\payoff\{|<!--\s*expect\s/g;

/**
 * Markdown notes with their payoff tables as blocks, and all other text as it was.
 * Throws an `IssueError` for notes that are past a limit of articles.
 */
export function importNotes(text: string, language?: string): ImportedNotes {
  const { tables, blocks } = outlineOf(text);
  const lines = new Lines(text);
  const claims = Array.from(text.matchAll(CLAIM_WITHOUT_ID), ({ index }) => index);
  const parts: string[] = [];
  let done = 0;
  const reported = tables.map((table, index) => {
    const { start, end, holderStart } = table;
    const indent = indentAt(text, lines, holderStart);
    const obstacle = table.obstacle ?? separatedClaims(table, blocks, claims);
    const above = lastParagraph(text.slice(tables[index - 1]?.end ?? 0, start));
    const reading: TableReading = obstacle
      ? { obstacle }
      : readTable(withoutIndent(text.slice(start, end), indent), table, { above, language });
    const place = { start, end, line: lines.pointAt(start).line };
    if (!reading.example) return { ...place, obstacle: reading.obstacle };
    const edit = blockInPlaceOf(table, reading.example, text, indent);
    parts.push(text.slice(done, edit.start), edit.text);
    done = edit.end;
    return place;
  });
  return { text: parts.join('') + text.slice(done), tables: reported };
}

/** A claim that names no block is about the nearest one above it, and must stay so. */
function separatedClaims(
  { start }: Range,
  blocks: readonly Range[],
  claims: readonly number[],
): Message | undefined {
  const above = lastAtMost(blocks, start, (block) => block.start);
  const nextClaim = claims[lastAtMost(claims, start, (offset) => offset) + 1] ?? Infinity;
  const nextBlock = blocks[above + 1]?.start ?? Infinity;
  return above >= 0 && nextClaim < nextBlock ? { key: 'notes.claimsBelow' } : undefined;
}

function lastParagraph(text: string): string {
  const prose = text.slice(-LOOK_BACK).replace(/<[^<>]*>/g, '');
  return prose.split(/\n[\s>]*\n/).findLast((part) => /\p{L}/u.test(part)) ?? '';
}

/** What each further line needs at its start, to stay in the same quotation or list item. */
function indentAt(text: string, lines: Lines, offset: number): string {
  const lineStart = offset - lines.pointAt(offset).column + 1;
  return text.slice(Math.max(lineStart, offset - LOOK_BACK), offset).replace(/[^>\t]/g, ' ');
}

function withoutIndent(source: string, indent: string): string {
  return source.replace(new RegExp(`(?<=[\\r\\n])[ \\t>]{0,${indent.length}}`, 'g'), '');
}

/** A fence is not seen inside a run of HTML, so blank lines set it apart from the rest of its holder. */
function blockInPlaceOf(table: FoundTable, example: Example, text: string, indent: string): Edit {
  const block = writeBlock(example);
  const longestRun = (block.match(/`+/g) ?? []).reduce(
    (most, run) => Math.max(most, run.length),
    2,
  );
  const fence = '`'.repeat(longestRun + 1);
  const [before, after] = [table.holderStart < table.start, table.end < table.holderEnd];
  const rows = `${before ? '\n\n' : ''}${fence}payoff\n${block}${fence}${after ? '\n\n' : ''}`;
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const indented = rows.replace(/\n(?=(\n)?)/g, (_, blank?: string) => {
    return newline + (blank ? indent.trimEnd() : indent);
  });
  const lead = text.slice(Math.max(table.holderStart, table.start - LOOK_BACK), table.start);
  const gapBefore = /(?:[\r\n][\s>]*|[ \t]*)$/.exec(lead)![0];
  const gapAfter = /^[ \t]*(?:[\r\n][\s>]*)?/.exec(text.slice(table.end, table.holderEnd))![0];
  return {
    start: table.start - gapBefore.length,
    end: table.end + gapAfter.length,
    text: indented,
  };
}
