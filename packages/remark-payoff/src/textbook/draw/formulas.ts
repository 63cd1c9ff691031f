import type { Nodes, Paragraph } from 'mdast';
import type { Formula } from '../../examination.ts';
import { setFormula } from '../../syntax/math.ts';
import { linesOf, withRoomForLabels } from '../lines.ts';
import type { Numbered, Numbering } from '../numbering.ts';
import { idOf, IN_TEX } from '../syntax.ts';
import { inTex, nameNode, nameOf } from './names.ts';
import { anchor, asElement, link } from './nodes.ts';
import { say, type Strings } from './phrases.ts';

const ONE_REFERENCE = /^\s*(\\\w*ref)\s?\{([^{}]+)\}\s*$/;

/** Gives each numbered line a `\tag`, which every typesetter knows, and puts its anchors before it. */
export function numberFormula(node: Formula, targets: readonly Numbered[]): Nodes[] {
  if (targets.every(({ number }) => number === undefined)) return [node];
  const typed = withRoomForLabels(node.value);
  const tagged = linesOf(typed).reduceRight((tex, { end, tag }, at) => {
    const number = tag === undefined ? targets[at]?.number : undefined;
    if (number === undefined) return tex;
    const before = tex.slice(0, end);
    // After a comment the tag needs a line of its own.
    const gap = /%.*$/.test(before) ? '\n' : /\s$/.test(before) ? '' : ' ';
    return `${before}${gap}\\tag{${number}}${end < typed.length ? ' ' : ''}${tex.slice(end)}`;
  }, typed);
  // Some readers of Markdown end a formula at the empty line that a label leaves.
  const tex = tagged.replace(/\\label\s*\{[^{}]*\} ?/g, ' ').replace(/\n\s*\n/g, '\n');
  setFormula(node, tex.replace(/ +(?=\\tag)/g, ' ').trim());
  const anchors = targets.flatMap(({ ids }) => ids.map(anchor));
  if (node.type === 'inlineMath') {
    return [...anchors, asElement(node, 'code', { className: ['language-math', 'math-display'] })];
  }
  if (anchors.length === 0) return [node];
  const holder: Paragraph = { type: 'paragraph', children: anchors, position: node.position };
  return [asElement(holder, 'div', { className: ['payoff-anchors'] }), node];
}

/** A formula that is only a reference becomes a link. In any other, a reference becomes its number. */
export function resolveInFormula(
  node: Formula,
  active: ReadonlySet<number>,
  numbering: Numbering,
  strings: Strings,
): Nodes {
  const [, lone, label = ''] = (node.type === 'inlineMath' && ONE_REFERENCE.exec(node.value)) || [];
  const linked = numbering.find(idOf(label));
  if (linked) return link(`#${idOf(label)}`, [nameNode(linked, lone)]);
  let match = 0;
  const tex = node.value.replace(IN_TEX, (whole, command?: string, name?: string) => {
    const isReference = active.has(match++) && command?.endsWith('ref');
    const target = isReference ? numbering.find(idOf(name!)) : undefined;
    return target ? inTex(say(nameOf(target, command), strings), target) : whole;
  });
  setFormula(node, tex);
  return node;
}
