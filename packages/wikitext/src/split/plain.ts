import type { Account } from '../account.ts';
import { splitAtFormulas } from '../syntax/dollars.ts';
import { lineOf, linesOf, type Line } from '../syntax/lines.ts';
import { takeTables } from './plain-tables.ts';

const WIKI_MARKUP = /\[\[[^\d\s[-]|\{\{\p{L}|'''|<math|<ref|^\{\||^==/mu;
const DISPLAYED_FORMULA = /\$\$([^$]{1,2000})\$\$/g;
const BRACKETED_FORMULA = /\\\[(.{1,2000}?)\\\]|\\\((.{1,500}?)\\\)/g;
const WIDEST_WRAPPED = 100;
const NARROWEST_WRAPPED = 30;

export function isPlain(text: string): boolean {
  return !WIKI_MARKUP.test(text);
}

/** Text with no wiki markup, with its dollar formulas, bullets, tables and Markdown marks as wikitext. Lines keep their numbers. */
export function plainToLines(text: string, account: Account): Line[] {
  const { rest, tables } = takeTables(text.split('\n'), account);
  return linesOf(asWikitext(rest)).flatMap((line) => [
    line,
    ...(tables.get(line.line) ?? []).map((raw) => lineOf(raw, line)),
  ]);
}

function asWikitext(lines: readonly string[]): string {
  const [numbered, hasBlanks] = [
    /^\d{1,3}[.)] +/,
    lines.some((line, at) => line.trim() === '' && at < lines.length - 1),
  ];
  const marked = lines.map((line) =>
    withMathTags(line.trim())
      .replace(BRACKETED_FORMULA, asMath)
      .replace(/^(#{1,6}) +(\S.*)/, (_, hashes: string, title: string) => {
        const marks = '='.repeat(Math.max(2, hashes.length));
        return `${marks} ${title} ${marks}`;
      })
      .replace(/\*\*([^*]{1,500})\*\*/g, "'''$1'''")
      .replace(/^[-•·] +/, '* ')
      .replace(numbered, '# '),
  );
  const wrapped = hasBlanks && lines.every(({ length }) => length <= WIDEST_WRAPPED);
  let first = 0;
  for (const [at, line] of marked.entries()) {
    const before = lines[at - 1]?.trim() ?? '';
    const broken = first < at - 1 && /[\p{Ll},]$/u.test(before);
    const goesOn =
      (/^\p{Ll}/u.test(line) && before.length >= NARROWEST_WRAPPED) ||
      ((wrapped || broken) && before.length > WIDEST_WRAPPED / 2);
    if (
      at > 0 &&
      before !== '' &&
      line !== '' &&
      goesOn &&
      !/^[*#=|]/.test(line) &&
      !marked[first]!.startsWith('=')
    ) {
      marked[first] += ` ${line}`;
      marked[at] = '';
    } else first = at;
  }
  return marked.join('\n');
}

function withMathTags(line: string): string {
  const parts = splitAtFormulas(
    line.replace(DISPLAYED_FORMULA, (_, tex: string) => mathTag(tex, true)),
  );
  return parts.map((part, at) => (at % 2 === 1 ? mathTag(part, false) : part)).join('');
}

function asMath(_: string, display?: string, inline?: string): string {
  return mathTag(display ?? inline!, display !== undefined);
}

function mathTag(tex: string, isDisplayed: boolean): string {
  return `<math${isDisplayed ? '' : ' display=inline'}>${tex}</math>`;
}
