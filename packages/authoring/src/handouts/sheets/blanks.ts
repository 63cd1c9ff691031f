import type { Page } from '@payoffwiki/workspace';
import type { Nodes, RootContent } from 'mdast';
import { replaceNodes, text } from '../nodes.ts';

const BLANK_TEX = '\\underline{\\qquad\\qquad}';
/** What a statement asks for, up to its first sign of relation, as in `v =` or `p^* \ge`. */
const UNKNOWN = /^((?:[^=<>&{}]|\{[^{}]*\})*?)(?:[=<>]|\\(?:approx|leq?|geq?)(?![a-z]))/;
const NAMES_NOTHING = /\\(?:[dt]?frac|sqrt|cdot|times|[bB]igg?[lr]?)(?![a-z])/g;
/** Their other halves go with the rest of the formula. */
const PAIRED = /\\begin\s*\{[^}]*\}|&|\\(?:left|right)(?![a-z])\.?/g;
/** A bracket around the whole statement, which closes only after the answer. */
const NEVER_CLOSED = /^[([]\s*(?=(?:[^()[\]]|[([][^()[\]]*[)\]])*$)/;
/** What stands between two statements of one formula. A comma in brackets is none. */
const BETWEEN =
  /\\\\(?:\[[^\]]*\])?|\\(?:q?quad|implies|iff|(?:Left|Long)?[rR]ightarrow)(?![a-z])|(?<!\\)[,;](?![^([{]*[)\]}])/;

/** Turns each claim into a blank to fill in. The working in its formula goes too, since it gives the answer away. */
export function blankClaims({ tree, examination }: Page): void {
  const blanks = new Map<Nodes, RootContent>();
  const formulas = new Map<Nodes, { asked: string[]; end: number }>();
  for (const { node, inNode } of examination.claims) {
    if (node.type === 'html') continue;
    if (node.type === 'inlineCode') {
      blanks.set(node, { ...text('________'), position: node.position });
      continue;
    }
    const { asked, end } = formulas.get(node) ?? { asked: [], end: 0 };
    asked.push(unknownOf(node.value.slice(end, inNode.start)) + BLANK_TEX);
    formulas.set(node, { asked, end: inNode.end });
    blanks.set(node, { ...node, value: asked.join(', \\quad ') });
  }
  replaceNodes(tree, (node) => (blanks.has(node) ? [blanks.get(node)!] : undefined));
}

/** From the last statement that names something. A row that starts with `=` goes on with the one before. */
function unknownOf(before: string): string {
  const statements = before.replace(PAIRED, '').split(BETWEEN);
  const openings = statements.map((each) => UNKNOWN.exec(each.trim()) ?? []);
  const [opening, side = ''] = openings.findLast(([, left]) => left?.trim()) ?? [];
  const namesSomething = /\p{L}/u.test(side.replace(NAMES_NOTHING, ''));
  return namesSomething ? `${opening!.replace(NEVER_CLOSED, '')} ` : '';
}
