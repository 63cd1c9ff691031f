// Commands and citations stay in the text of the tree, because sync records hash that text.

const COMMAND = String.raw`(?<command>\\(?:label|eqref|ref|autoref|[cC]ref))\*?\s?\{(?<name>[^{}]{1,200})\}`;
const CITATION = String.raw`\[(?<cited>[^[\]@]{0,200}@[^[\]]{1,1000})\]`;

export const IN_PROSE: RegExp = new RegExp(`${COMMAND}|${CITATION}`, 'g');
/** A comment and a line break match too, so that nothing is found inside them. */
export const IN_TEX: RegExp = new RegExp(String.raw`\\[\\%]|%.*|${COMMAND}`, 'g');
export const TRAILING_ID: RegExp = /\s*\{#([^\s{}]{1,200})\}\s*$/;

/** An anchor cannot hold a space, and a label can. */
export function idOf(label: string): string {
  return label.trim().replace(/\s+/g, '-').normalize();
}

/** One work within the brackets of a citation, as in `see @nash1950, p. 48`. */
export interface Cited {
  readonly prefix: string;
  readonly key: string;
  readonly suffix: string;
  /** `-@key`, for a sentence that names the author itself. */
  readonly isYearOnly: boolean;
}

/** As in Pandoc, punctuation is part of a key only between its letters and digits. */
const KEY = String.raw`[\p{L}\p{N}_]+(?:[:.#$%&+?~/'-]+[\p{L}\p{N}_]+)*`;
const CITED = new RegExp(String.raw`^([^@]*?)(?<![\w.-])(-?)@(${KEY})[\s,，]*([^@]*)$`, 'u');
/** A key wherever it stands, as Pandoc and LaTeX cite it. */
export const ANY_KEY: RegExp = new RegExp(
  String.raw`(?:(?<![\w.])@\{?|\\[a-z]*cite[a-z]*\*?(?:\[[^[\]]*\])*\{)(${KEY})`,
  'gu',
);
const SEPARATOR = /[;；]|[,，、]\s*(?=-?@)/;

/** Nothing, unless each part between the brackets names a key. */
export function readCitation(inside: string): Cited[] {
  const parts = inside.split(SEPARATOR).filter((part) => part.trim() !== '');
  const matches = parts.map((part) => CITED.exec(part.replace(/\s+/g, ' ')));
  if (matches.includes(null)) return [];
  return matches.map((match) => ({
    prefix: match![1]!.trimStart(),
    isYearOnly: match![2] === '-',
    key: match![3]!.normalize(),
    suffix: match![4]!.trim(),
  }));
}

/** KaTeX knows no references. Each stand-in has the length of what it replaces. */
export function withoutReferences(tex: string): string {
  return tex.replace(IN_TEX, (whole, command?: string) =>
    command && command !== '\\label' ? '{?}'.padEnd(whole.length) : whole,
  );
}
