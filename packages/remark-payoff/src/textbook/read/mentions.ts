import type { Range } from '@payoffwiki/messages';
import type { Nodes, Parents, Text } from 'mdast';
import type { Formula } from '../../examination.ts';
import { locator, rangeOf } from '../../typed.ts';
import type { Mention } from '../outline.ts';
import { ANY_KEY, idOf, IN_PROSE, IN_TEX, readCitation } from '../syntax.ts';

/** A mention, with the number of the match that holds it among those of its node. */
export interface Found extends Mention {
  readonly match: number;
  /** Nothing stands before it in its node. */
  readonly isFirst: boolean;
}

export function mentionsInFormula(node: Formula, text: string): Found[] {
  if (!/\\label|ref/.test(node.value)) return [];
  const inFile = locator(node, text);
  return [...node.value.matchAll(IN_TEX)].flatMap(({ 0: whole, groups, index }, match) => {
    const { command, name } = groups!;
    if (!command) return [];
    const end = index + whole.length - 1;
    const range = inFile({ start: end - name!.length, end });
    return { ...range, name: idOf(name!), command, node, match, isFirst: index === 0 };
  });
}

/** Each way to type a sign that a mention starts with. */
const TYPED = { '@': /@|&(?:#64|#x40|commat);/gi, '\\': /\\[!-/:-@[-`{-~]?|&(?:#92|#x5c|bsol);/gi };

/** Mentions in a text, and the keys in it that stand in no citation which can be read. */
export function mentionsInText(
  node: Text,
  parent: Parents,
  text: string,
): { found: Found[]; looseKeys: Mention[] } {
  const { value } = node;
  if (!/[\\@]/.test(value)) return { found: [], looseKeys: [] };
  const inFile = signLocator(value, typedRangeOf(node, parent, text), text);
  const read: Range[] = [];
  const found = [...value.matchAll(IN_PROSE)].flatMap(({ 0: whole, groups, index }, match) => {
    const { command, name, cited } = groups!;
    const about = { node, match, isFirst: index === 0 };
    if (command) {
      const at = inFile(index);
      const [start, end] = [text.indexOf('{', at) + 1, text.indexOf('}', at)];
      return text[at + 1] === '\\' ? [] : [{ ...about, command, name: idOf(name!), start, end }];
    }
    const works = readCitation(cited!);
    if (works.length === 0) return [];
    read.push({ start: index, end: index + whole.length });
    const signs = Array.from(whole.matchAll(/@/g), (sign) => inFile(index + sign.index));
    if (isEscaped(text, signs[0]!) || isEscaped(text, text.lastIndexOf('[', signs[0]))) return [];
    return works.map(({ key }, at): Found => {
      const start = signs[at]! + 1;
      return { ...about, command: '@', name: key, start, end: start + key.length };
    });
  });
  const looseKeys = [...value.matchAll(ANY_KEY)].flatMap(({ 0: whole, 1: key, index }) => {
    const start = inFile(index);
    const isRead = read.some((range) => range.start < index && index < range.end);
    if (isRead || isEscaped(text, start) || text.startsWith('\\\\', start)) return [];
    return { node, command: '@', name: key!.normalize(), start, end: start + whole.length };
  });
  return { found, looseKeys };
}

function isEscaped(text: string, at: number): boolean {
  return text[at - 1] === '\\';
}

/**
 * A text's value lacks the file's escapes and line prefixes. But its third `@` is the third that was
 * typed, and likewise each backslash that escapes nothing else.
 */
function signLocator(value: string, { start, end }: Range, text: string): (at: number) => number {
  const offsets = new Map<number, number>();
  for (const [sign, pattern] of Object.entries(TYPED)) {
    const typed = [...text.slice(start, end).matchAll(pattern)].filter(
      ([each]) => !/^\\[^\\]/.test(each),
    );
    let at = -1;
    for (const { index } of typed) {
      at = value.indexOf(sign, at + 1);
      if (at < 0) break;
      offsets.set(at, start + index);
    }
  }
  return (at) => offsets.get(at) ?? start;
}

/** GitHub's Markdown cuts a text at an address in brackets, and the pieces have no position. */
function typedRangeOf(node: Text, parent: Parents, text: string): Range {
  if (node.position) return rangeOf(node);
  const siblings: readonly Nodes[] = parent.children;
  let { start } = rangeOf(parent);
  for (const before of siblings.slice(0, siblings.indexOf(node))) {
    const [address] = before.type === 'link' ? before.children : [];
    if (before.position) start = rangeOf(before).end;
    else if (address?.type === 'text') {
      const at = text.indexOf(address.value, start);
      if (at >= 0) start = at + address.value.length;
    }
  }
  return { start, end: rangeOf(parent).end };
}
