import { parseDocument, MemoryFiles, Workspace, type Document } from '@payoffwiki/workspace';

export interface Trial {
  readonly path: string;
  readonly line: number;
  /** With its slip. */
  readonly formula: string;
  /** It holds for any game, so no table can tell whether it is right. */
  readonly isGeneral: boolean;
  /** False in a claim's brackets, which the page does not show. */
  readonly isShown: boolean;
  readonly isCaught: boolean;
}

/** Every whole run of digits, in a claim's question too. A subscript is a part of a name. */
const NUMBER = /(?<![\d_]|_\{)\d+/g;
/** A sum or a quantifier over moves shows a formula to be general. The list has the others, model-labelled. */
const OVER_MOVES = /\\sum|\\forall/;
const ALSO_GENERAL = ['1/v', 'a / (1 - \\delta)'];
const IN_QUESTION = /\\payoff\{[^=≈≠}]*$/;

/**
 * Adds 1 to each number in the file's formulas. The file is judged alone, with no help from
 * comparing it with its other languages.
 */
export function trialsOf(files: Record<string, string>, path: string): Trial[] {
  const { wiki, article } = new Workspace(new MemoryFiles(files)).locate(path);
  const page = wiki.read(article).find((each) => each.path === path)!;
  const { text, language, source, context } = page;
  return formulasOf(page).flatMap(({ start, end, value }) =>
    [...text.slice(start, end).matchAll(NUMBER)].map(({ 0: digits, index }) => {
      const before = text.slice(0, start + index);
      const slip = String(BigInt(digits) + 1n).padStart(digits.length, '0');
      const changed = before + slip + text.slice(before.length + digits.length);
      const { issues } = parseDocument(path, changed, { language, source, context });
      const formula = changed.slice(start, end + slip.length - digits.length).replace(/\s+/g, ' ');
      const isGeneral =
        ALSO_GENERAL.includes(value) || (OVER_MOVES.test(value) && !value.includes('\\payoff'));
      const isShown = !IN_QUESTION.test(before.slice(start));
      const line = before.split('\n').length;
      return {
        path,
        line,
        formula,
        isGeneral,
        isShown,
        isCaught: issues.length > page.issues.length,
      };
    }),
  );
}

function formulasOf({ segments }: Document): Document['segments'][number]['inlines'] {
  return segments.flatMap(({ inlines }) => inlines.filter(({ kind }) => kind === 'math'));
}
