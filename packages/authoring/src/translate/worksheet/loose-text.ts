import type { Edit, Range } from '@payoffwiki/messages';
import { walk } from '@payoffwiki/remark-payoff/internal';
import { parseDocument, type Document } from '@payoffwiki/workspace';
import type { Nodes, Parents } from 'mdast';
import { rangeOf } from '../edit/edits.ts';
import { dedent, indent, indentAt } from '../edit/indent.ts';
import { hasGap } from '../edit/places.ts';
import { parseBlocks } from '../edit/segment-text.ts';
import { siblingOf } from '../edit/units.ts';

/** Text that is in no paragraph, so the sync record does not follow it. */
export interface LooseText extends Range {
  /** A setting of the front matter, a comment on its own line, or a link's `[name]: address`. */
  readonly kind: 'setting' | 'comment' | 'definition';
  readonly text: string;
  /** A setting's name. */
  readonly key?: string;
  /** What to delete with it, so that it leaves no empty line. */
  readonly whole: Range;
}

const SETTING = /^([\w-]+)[ \t]*:.*(?:(?:\r?\n)+(?:[ \t]|- ).*)*(\r?\n)/gm;
/** The first two are paragraphs, and the commands keep the others. */
const OWN_SETTINGS = new Set(['title', 'description', 'translatedFrom', 'translator', 'lang']);
const COMMENTS = /^(?:\s*<!--(?:(?!-->)[^])*-->)+\s*$/;
/** The commands write these, and take them out again. */
const COMMAND_COMMENT = /^\s*<!-- payoff-(?:stale|draft) /;

export function isOnlyComments(markdown: string): boolean {
  return COMMENTS.test(markdown);
}

/** In the order of the file. */
export function looseTextsOf(document: Document): LooseText[] {
  const { text, tree, segments } = document;
  const found = settingsOf(document);
  walk(tree, (node, parent) => {
    if (!isLoose(node)) return;
    const { start, end } = rangeOf(node);
    if (segments.some((segment) => segment.start <= start && start < segment.end)) return;
    found.push({
      kind: node.type === 'html' ? 'comment' : 'definition',
      start,
      end,
      text: dedent(text.slice(start, end), indentAt(text, start)),
      whole: withGapAbove(node, parent!),
    });
  });
  return found;
}

/** The edit that gives it new text, or nothing if that text is of another kind. */
export function looseEdit(loose: LooseText, typed: string, document: Document): Edit | undefined {
  const { start, end, kind } = loose;
  const text = typed.trim();
  if (text === '') return { ...loose.whole, text };
  if (kind === 'setting') {
    return isSetting(text, loose.key!, document) ? { start, end, text } : undefined;
  }
  const fits = kind === 'comment' ? isOnlyComments(text) : isOnlyDefinitions(text);
  return fits ? { start, end, text: indent(text, indentAt(document.text, start)) } : undefined;
}

function isLoose(node: Nodes): boolean {
  if (node.type !== 'html') return node.type === 'definition';
  return isOnlyComments(node.value) && !COMMAND_COMMENT.test(node.value);
}

/** Those that may hold words, such as a label in the sidebar. */
function settingsOf({ text, tree, frontMatter }: Document): LooseText[] {
  if (tree.children[0]?.type !== 'yaml') return [];
  const matter = text.slice(0, rangeOf(tree.children[0]).end);
  return [...matter.matchAll(SETTING)].flatMap((match): LooseText[] => {
    const [lines, key = '', lineEnd = ''] = match;
    if (OWN_SETTINGS.has(key) || !holdsText(frontMatter[key])) return [];
    const whole = { start: match.index, end: match.index + lines.length };
    const [start, end] = [whole.start, whole.end - lineEnd.length];
    const own = text.slice(start, end).replaceAll('\r\n', '\n');
    return [{ kind: 'setting', key, start, end, text: own, whole }];
  });
}

function holdsText(value: unknown): boolean {
  if (typeof value !== 'object') return typeof value === 'string';
  return Object.values(value ?? {}).some(holdsText);
}

/** The gap stays if the text below needs it, to be a paragraph of its own. */
function withGapAbove(node: Nodes, parent: Parents): Range {
  const [previous, next] = [siblingOf(node, parent, -1), siblingOf(node, parent, 1)];
  const { start, end } = rangeOf(node);
  return { start: previous && (!next || hasGap(node, next)) ? rangeOf(previous).end : start, end };
}

function isSetting(text: string, key: string, { path, language }: Document): boolean {
  const [whole, name] = [...`${text}\n`.matchAll(SETTING)][0] ?? [];
  if (name !== key || whole !== `${text}\n`) return false;
  const { issues } = parseDocument(path, `---\n${text}\n---\n`, { language });
  return issues.every(({ severity }) => severity !== 'error');
}

function isOnlyDefinitions(markdown: string): boolean {
  const nodes = parseBlocks(markdown);
  return nodes.length > 0 && nodes.every(({ type }) => type === 'definition');
}
