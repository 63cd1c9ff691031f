import { flatten, type Parsed } from './flatten.ts';
import { join, type Marks } from './join.ts';
import { takeModulus } from './modulus.ts';
import { variablesOf } from './readings.ts';
import { statementsOf, type Statement } from './statements.ts';
import { spell } from './token.ts';

/** A formula under one reading of the commas and points between its digits. */
export interface Formula {
  readonly statements: readonly Statement[];
  readonly variables: ReadonlySet<string>;
  readonly modulus: bigint | undefined;
}

/** Every likely reading, the likeliest first. None if the formula uses `mod` in a way that we do not read. */
export function readFormula(source: Parsed): Formula[] {
  const flat = flatten(source.tree, source);
  const text = spell(flat);
  const read = (marks: Marks): Formula[] => {
    const found = takeModulus(join(flat, marks));
    if (!found) return [];
    const variables = new Set(variablesOf(found.tokens));
    return [{ statements: statementsOf(found.tokens), variables, modulus: found.modulus }];
  };
  const hasComma = /\d,\d/.test(text) && /\d,\d/.test(source.tex);
  const mayGroup = /[1-9]\d{0,2}(?:[.,]|\{,\})\d{3}(?!\d)/.test(text);
  // `1+1=2,2+2=4` is two statements, but `0,5 + 0,5 = 1` is not three.
  const lists = hasComma
    ? read('list').filter(({ statements }) => statements.every(({ links }) => links[0]))
    : [];
  const [decimal, thousands] = [read('decimal'), mayGroup ? read('thousands') : []];
  return [
    ...lists,
    ...(/\d\.\d{3}/.test(text) ? [...decimal, ...thousands] : [...thousands, ...decimal]),
  ];
}
