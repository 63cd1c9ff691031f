import type { InlineMath } from 'mdast-util-math';
import type { PhrasingContent } from 'mdast';
import { setFormula } from '../../syntax/math.ts';
import type { Numbered } from '../numbering.ts';
import { asElement } from './nodes.ts';
import { said, type Phrase } from './phrases.ts';

/** `\ref` gives the number alone, `\eqref` puts it in brackets, and any other way names the kind too. */
export function nameOf({ kind, number, words }: Numbered, command?: string): Phrase {
  if (number === undefined) return words;
  if (command === '\\ref') return number;
  if (command === '\\eqref' || kind === 'equation') return `(${number})`;
  return { key: kind, values: { number } };
}

/** A number such as `\tag{$*$}` is TeX, and needs a formula to show it. */
export function nameNode(target: Numbered, command?: string): PhrasingContent {
  const name = nameOf(target, command);
  if (typeof name !== 'string' || !/[\\${]/.test(target.number ?? '')) return said(name);
  const formula: InlineMath = { type: 'inlineMath', value: '' };
  const pieces = name
    .split(/(?<!\\)\$/)
    .map((piece, at) => (at % 2 ? `{${piece}}` : piece && `\\text{${piece}}`));
  setFormula(formula, pieces.join(''));
  return asElement(formula, 'code', { className: ['language-math', 'math-inline'] });
}

/** A formula between dollar signs cannot hold others, so those of a tag become brackets. */
export function inTex(name: string, { kind }: Numbered): string {
  const tex =
    kind === 'equation'
      ? name.replace(/(?<!\\)\$([^$]*)\$/g, '\\($1\\)')
      : name.replace(/[\\^~]/g, ' ').replace(/[#$%&_{}]/g, '\\$&');
  return `\\text{${tex}}`;
}
