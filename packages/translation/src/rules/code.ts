import type { Message } from '@payoffwiki/messages';
import type { Pair } from '../align/pair.ts';
import type { Segment } from '../segment/types.ts';
import { shorten } from './quotes.ts';

/** A block with one of these names, or with none, may hold prose. Games and formulas have their own rules. */
const NOT_CODE =
  /^(?:payoff|math|te?xt|plain(?:text)?|markdown|mdx?|mermaid|html|xml|latex|tex|csv|output|pseudo(?:code)?)$/i;
const CLAIM = /^\s*payoff(?:\s+[\w-]+)?\s*[:：]/i;

/** Strings, comments and `<placeholders>`, which a translator may put into their language. */
const TRANSLATABLE =
  /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\/\*[^]*?\*\/|<!--[^]*?-->|(?<![\w:$])(?:\/\/|#(?![a-z\d!]\S*$)|--(?= )|%(?= \p{L})).*|<\p{L}[\p{L} _-]*>/gmu;

/** The source's code that the translation lacks, or holds with more than its comments and strings changed. */
export function changedCode({ source, translation }: Pair): Message[] {
  const [block] = source;
  if (block!.node.type === 'code')
    return changedBlock(block!.node.lang, block!.node.value, translation[0]!);
  const found = new Set(codeIn(translation).map(skeletonOf));
  const shown = translation
    .map(({ text }) => text)
    .join(' ')
    .replace(/\s+/g, '')
    .toLowerCase();
  const lost = [...new Set(codeIn(source))].filter(
    // Code that only lost its backticks still says the same.
    (code) =>
      !found.has(skeletonOf(code)) && !shown.includes(code.replace(/\s+/g, '').toLowerCase()),
  );
  return lost.map((code) => ({ key: 'structure.code', values: { expected: shorten(code) } }));
}

function changedBlock(
  language: string | null | undefined,
  code: string,
  { node }: Segment,
): Message[] {
  if (!language || NOT_CODE.test(language)) return [];
  if (node.type !== 'code') return [{ key: 'structure.codeBlock' }];
  const kept = skeletonOf(node.value);
  if (kept === skeletonOf(code)) return [];
  const lines = code.replace(TRANSLATABLE, (part) => (part.includes('\n') ? '' : part)).split('\n');
  const line = lines.find((each) => !kept.includes(skeletonOf(each))) ?? code;
  return [{ key: 'structure.code', values: { expected: shorten(line) } }];
}

function codeIn(side: readonly Segment[]): string[] {
  return side.flatMap(({ inlines }) =>
    inlines.flatMap(({ kind, value }) => (kind === 'code' && !CLAIM.test(value) ? value : [])),
  );
}

function skeletonOf(code: string): string {
  return code.replace(TRANSLATABLE, '').replace(/\s+/g, '');
}
