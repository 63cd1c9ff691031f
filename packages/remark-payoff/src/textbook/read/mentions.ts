import type { Text } from 'mdast';
import type { Formula } from '../../examination.ts';
import { locator, rangeOf, typedOf } from '../../typed.ts';
import type { Mention } from '../outline.ts';
import { idOf, IN_PROSE, IN_TEX, readCitation } from '../syntax.ts';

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

/** A text's value lacks the file's escapes and line prefixes, so each mention is looked up as typed. */
export function mentionsInText(node: Text, text: string): Found[] {
  if (!/[\\@]/.test(node.value)) return [];
  const typed = typedOf(node, text);
  const offset = rangeOf(node).start;
  let cursor = 0;
  const skipTo = (piece: string): number =>
    (cursor = Math.max(cursor, typed.indexOf(piece, cursor)));
  return [...node.value.matchAll(IN_PROSE)].flatMap(({ groups, index }, match): Found[] => {
    const { command, name, cited } = groups!;
    const about = { node, match, isFirst: index === 0 };
    if (command) {
      const isEscaped = typed[skipTo(command) - 1] === '\\';
      const [start, end] = [offset + skipTo('{') + 1, offset + skipTo('}')];
      return isEscaped ? [] : [{ ...about, command, name: idOf(name!), start, end }];
    }
    const opening = typed.lastIndexOf('[', skipTo(/@[\p{L}\p{N}]*/u.exec(cited!)![0]));
    const isEscaped = typed[opening - 1] === '\\' || typed[cursor - 1] === '\\';
    const keys = readCitation(cited!).map(({ key }) => {
      const start = offset + skipTo(`@${key.split('_')[0]}`) + 1;
      cursor++;
      return { ...about, command: '@', name: key, start, end: start + key.length };
    });
    skipTo(']');
    return isEscaped ? [] : keys;
  });
}
