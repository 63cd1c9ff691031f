import type { Message } from '@payoffwiki/messages';
import { readGame, writeBlock, type BlockReading, type Example } from '@payoffwiki/notation';
import type { GameFormat } from '@payoffwiki/notation';
import { readLabel } from '@payoffwiki/notation/internal';
import { readSheet, type Sheet } from './sheet.ts';

export interface Source {
  readonly text: string;
  /** Of a file that is kept as it came, so that it is not then read as something else. */
  readonly format?: GameFormat | undefined;
  /** What to say about the file that the text came from, until the text is edited. */
  readonly fileNotices?: readonly Message[] | undefined;
  /** The language to read it in, where that is not the page's. */
  readonly language?: string | undefined;
  /** Its claims and views came with a link, so they give way when the reader changes the game. */
  readonly isBorrowed?: boolean | undefined;
  /** Some of them have. */
  readonly isTrimmed?: boolean | undefined;
  /** The game as it was before "Zero-sum" was ticked. */
  readonly withPairs?: Example | undefined;
}

/** What the reader has typed, and all that follows from it without solving. */
export interface Draft
  extends Source, Pick<BlockReading, 'example' | 'tree' | 'issues' | 'notices'> {
  /** What the grid and the options edit: the text itself where it is a tidy block, else one made from it. */
  readonly block: string;
  readonly sheet: Sheet | undefined;
}

export function draftOf(source: Source, pageLanguage: string): Draft {
  const { text, format, language = pageLanguage } = source;
  const { example, tree, issues, notices } = readGame(text, { format, language });
  if (tree) {
    const block = hasOutline(text) ? text : writeBlock(tree);
    return { ...source, example, tree, issues, notices, block, sheet: undefined };
  }
  const own = readSheet(text);
  const isTidy = !example || (own && mirrors(own, example));
  const block = isTidy ? text : writeBlock(example);
  return { ...source, example, issues, notices, block, sheet: isTidy ? own : readSheet(block) };
}

export function hasOutline(text: string): boolean {
  return /^[ \t]*tree[ \t]*[:：]/im.test(text);
}

/** Settings such as `rows`, names in the corner, or a table for each player make the game differ from its tables. */
function mirrors({ tables }: Sheet, { game }: Example): boolean {
  const { rows } = tables[0]!;
  const labels = [rows.map((row) => row[0]!), rows[0]!].map((own) => own.slice(1).map(readLabel));
  const cells = tables.length * labels[0]!.length * labels[1]!.length;
  return (
    rows[0]![0] === '' &&
    cells === game.payoffs[0]!.length &&
    JSON.stringify(labels) === JSON.stringify(game.moves.slice(0, 2))
  );
}

function settingLine(name: string): RegExp {
  return new RegExp(`^[ \\t]*${name}[ \\t]*[:：](.+)\\n?`, 'im');
}

export function settingOf(block: string, name: string): string | undefined {
  return settingLine(name).exec(block)?.[1]!.trim();
}

/** With no value, the setting is removed. */
export function withSetting(block: string, name: string, value: string | undefined): string {
  const line = value === undefined ? '' : `${name}: ${value}\n`;
  if (settingOf(block, name) !== undefined) {
    return block.replace(settingLine(name), () => line).replace(/^\n+/, '');
  }
  return line + (line && !/^[a-z]+:/i.test(block) ? '\n' : '') + block;
}

export function wordsOf(block: string, setting: string): string[] {
  return (
    settingOf(block, setting)
      ?.toLowerCase()
      .match(/[a-z]+/g) ?? []
  );
}

/** `symmetric` shares its line with `costs`. */
export function withWord(block: string, setting: string, word: string, isOn: boolean): string {
  const others = wordsOf(block, setting).filter((each) => each !== word && each !== 'gains');
  return withSetting(block, setting, (isOn ? [...others, word] : others).join(', ') || undefined);
}

/** A tidy block for the example, under the comments of the block that it replaces. */
export function rewritten(block: string, example: Example): string {
  const comments = block.match(/^[ \t]*#+ [^|\t\r\n]*$/gm) ?? [];
  return [...comments, writeBlock(example)].join('\n');
}

/** As it goes into an article. */
export function fenced(block: string): string {
  const bare = block.replace(/^\s*(?:`{3,}|~{3,}) ?(?:payoff)?[ \t]*$/gm, '').trim();
  return `\`\`\`payoff\n${bare}\n\`\`\`\n`;
}
