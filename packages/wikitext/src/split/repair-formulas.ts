import { quote, type Account } from '../account.ts';
import { lineOf, type Line } from '../syntax/lines.ts';

/** `<math>p = 1/2</math>` comes back from machine translation as `math p 1 / 2 / math`. */
const MANGLED =
  /(?:[<[] ?)?(?:\bmath\b|数学)(?: ?[>\]])?((?:(?!\bmath\b)[^\p{sc=Han}]){1,300}?)(?:[<[] ?)?\/ ?(?:math\b|数学)(?: ?[>\]])?/giu;
const MOST_CANDIDATES = 200;

/** Replaces each mangled formula by the source's that has the same letters and digits. */
export function repairFormulas(
  translation: Line,
  sources: readonly Line[],
  account: Account,
): Line {
  const formulas = sources
    .flatMap(({ nodes }) => nodes)
    .flatMap((node) => (node.type === 'extension' && node.name === 'math' ? [node] : []))
    .slice(0, MOST_CANDIDATES);
  if (formulas.length === 0) return translation;
  const used = new Set<unknown>();
  const raw = translation.raw.replace(MANGLED, (typed, body: string) => {
    if (/^<math>.*<\/math>$/s.test(typed)) return typed;
    const alike = formulas.filter((formula) => lettersOf(formula.body) === lettersOf(body));
    const original = alike.find((formula) => !used.has(formula)) ?? alike[0];
    if (!original) return typed;
    used.add(original);
    account.note('repaired', translation, {
      key: 'split.repairedFromSource',
      values: { typed: quote(typed), fixed: quote(original.raw) },
    });
    return original.raw;
  });
  return raw === translation.raw ? translation : lineOf(raw, translation);
}

function lettersOf(tex: string): string {
  return tex.replace(/[^\p{L}\d]/gu, '').toLowerCase();
}
