import { IssueError, type Edit, type Range } from '@payoffwiki/messages';
import type { Document } from '@payoffwiki/workspace';
import { parseMarkdown } from '@payoffwiki/remark-payoff/internal';
import type { Segment, SegmentKind } from '@payoffwiki/translation';
import type { Code, RootContent } from 'mdast';
import { applyEdits, rangeOf } from './edits.ts';
import { dedent, indent, indentAt } from './indent.ts';

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff01-\uff60]/u;
const BLOCK_MARKER =
  /^[ \t]*(?:(\d{1,9})(?=[.)](?:\s|$))|(?=#{1,6}(?:\s|$)|>|[-+*](?:\s|$)|[-=*_ ]+$|`{3}[^`]*$|~~~|:::))/gm;
const ALERT_MARKER = /^(\[![A-Z]+\])\s+/i;
const PLAIN_YAML = /^(?!(?:true|false|null|yes|no|on|off)$)[\p{L}¿¡][^:#\p{Cc}]*$/iu;

export function isField({ kind }: Segment): boolean {
  return kind === 'title' || kind === 'description';
}

/** The paragraph that opens a quotation with a marker such as `[!TIP]`. */
export function isAlert({ raw, node, parents }: Segment): boolean {
  const parent = parents.at(-1)!;
  return parent.type === 'blockquote' && parent.children[0] === node && ALERT_MARKER.test(raw);
}

/** Without a heading's `#` or the brackets of an aside's title. */
export function innerRange(segment: Segment): Range {
  const { kind, node } = segment;
  if ((kind !== 'heading' && kind !== 'label') || !('children' in node)) return segment;
  return { start: rangeOf(node.children[0]!).start, end: rangeOf(node.children.at(-1)!).end };
}

/** What a translator edits: the segment's Markdown, unwrapped, and free of what encloses it. */
export function textOf(segment: Segment, { text }: Document, edits: readonly Edit[] = []): string {
  if (isField(segment)) return segment.text;
  if (segment.node.type === 'code') return segment.node.value.replace(/\r\n?/g, '\n');
  const markdown = applyEdits(text, edits, innerRange(segment));
  const isVerbatim = segment.kind === 'formula' || segment.kind === 'html';
  return isVerbatim ? dedent(markdown, indentAt(text, segment.start)) : unwrap(markdown);
}

export function unwrap(markdown: string): string {
  const lines = markdown.split(/\r?\n[ \t>]*/);
  const joined = lines.map((line, at) => {
    const next = lines[at + 1];
    if (next === undefined) return line;
    if (/(?: {2}|\\|\$\$)$/.test(line.slice(-2)) || next.startsWith('$$')) return `${line}\n`;
    const words = line.trimEnd();
    return WIDE.test(words.slice(-1)) && WIDE.test(next.slice(0, 1)) ? words : `${words} `;
  });
  return joined.join('');
}

/** The edit that gives a segment new text, or nothing if that text would break the page around it. */
export function replacement(segment: Segment, { text }: Document, words: string): Edit | undefined {
  const markdown = fitted(segment, words.replace(/\r\n?/g, '\n'));
  if (markdown === undefined) return undefined;
  const { start, end } = innerRange(segment);
  return { start, end, text: indent(markdown, indentAt(text, segment.start)) };
}

function fitted(segment: Segment, words: string): string | undefined {
  if (segment.node.type === 'code') return fenced(segment.node, words);
  const line = words.trim().replace(/\s*\n\s*/g, ' ');
  if (isField(segment)) return yamlScalar(line);
  switch (segment.kind) {
    case 'heading':
      return line;
    case 'label':
      return isMadeOf(`:::note[${line}]\n:::`, ['containerDirective']) ? line : undefined;
    case 'row': {
      const cells = 'children' in segment.node ? segment.node.children.length : 1;
      return isMadeOf(`${line}\n|${' - |'.repeat(cells)}`, ['table']) ? line : undefined;
    }
    default:
      // An alert's marker works only on a line of its own.
      return fittedBlock(
        segment.kind,
        isAlert(segment) ? words.trim().replace(ALERT_MARKER, '$1\n') : words.trim(),
      );
  }
}

function fittedBlock(kind: SegmentKind, words: string): string | undefined {
  const isProse = kind === 'paragraph' || kind === 'item';
  const markdown = isProse ? escapeBlockMarkers(words) : words;
  return isMadeOf(markdown, ['paragraph', 'math', 'html']) ? markdown : undefined;
}

/** "1. FC Köln won" must not start a list. */
export function escapeBlockMarkers(words: string): string {
  return words.replace(BLOCK_MARKER, '$1\\');
}

/** A closing heading shows whether an open comment or formula would swallow what follows. */
function isMadeOf(markdown: string, types: readonly string[]): boolean {
  const nodes = parseBlocks(`${markdown}\n\n# end`);
  const isClosed = nodes.pop()?.type === 'heading';
  return isClosed && nodes.length > 0 && nodes.every(({ type }) => types.includes(type));
}

export function parseBlocks(markdown: string): RootContent[] {
  try {
    return parseMarkdown(markdown).children;
  } catch (error) {
    if (error instanceof IssueError) return [];
    throw error;
  }
}

export function fenced({ lang, meta }: Code, body: string): string {
  const info = [lang, meta].filter(Boolean).join(' ');
  const [mark, runs] = info.includes('`') ? ['~', /~+/g] : ['`', /`+/g];
  const length = (body.match(runs) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3);
  return `${mark.repeat(length)}${info}\n${body.trimEnd()}\n${mark.repeat(length)}`;
}

export function yamlScalar(value: string): string {
  return PLAIN_YAML.test(value) ? value : JSON.stringify(value);
}
