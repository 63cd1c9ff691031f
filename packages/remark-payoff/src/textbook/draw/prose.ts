import type { PhrasingContent, Text } from 'mdast';
import type { Numbering } from '../numbering.ts';
import { idOf, IN_PROSE, readCitation } from '../syntax.ts';
import { citationNodes } from './citations.ts';
import { nameNode } from './names.ts';
import { link, text } from './nodes.ts';
import type { Works } from './works.ts';

export interface ProseContext {
  readonly numbering: Numbering;
  readonly works: Works;
  /** A link cannot hold another. */
  readonly isInLink: boolean;
}

/** Takes the labels out of a text, and turns its references and citations into links. */
export function resolveInText(
  { value }: Text,
  active: ReadonlySet<number>,
  context: ProseContext,
): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  let from = 0;
  for (const [at, { 0: whole, groups, index }] of [...value.matchAll(IN_PROSE)].entries()) {
    const drawn = active.has(at) ? drawMention(groups!, context) : undefined;
    if (!drawn) continue;
    const before = value.slice(from, index);
    // LaTeX's tie, as in `Theorem~\ref{minimax}`, is a space at which no line breaks.
    const tied = before.replace(/~(?=[(（]?$)/, '\u00a0');
    nodes.push(text(drawn.length === 0 ? before.trimEnd() : tied), ...drawn);
    from = index + whole.length;
  }
  const rest = value.slice(from);
  const isStart = nodes.every((node) => node.type === 'text' && node.value === '' && !node.data);
  nodes.push(text(from > 0 && isStart ? rest.trimStart() : rest));
  const shown = nodes.filter((node) => node.type !== 'text' || node.value !== '' || node.data);
  return shown.length > 0 ? shown : [text('')];
}

/** Undefined for what stays as it was typed. */
function drawMention(
  { command, name = '', cited }: Readonly<Record<string, string | undefined>>,
  { numbering, works, isInLink }: ProseContext,
): PhrasingContent[] | undefined {
  if (cited) return citationNodes(readCitation(cited), works);
  if (command === '\\label') return [];
  const target = numbering.find(idOf(name));
  if (!target) return undefined;
  const shown = [nameNode(target, command)];
  return isInLink ? shown : [link(`#${idOf(name)}`, shown)];
}
