import { quote, type Account } from '../account.ts';
import { isFormulaTemplate } from '../read/tex.ts';
import { lineOf, type Line } from '../syntax/lines.ts';
import type { Group, Node } from '../syntax/nodes.ts';
import { templateOf } from '../syntax/template.ts';

const OPENING = /\{ ?\{? ?([\p{L}][\p{L} ]{0,29}?) ?[|｜]/gu;
const BRACES = /(\{ ?\{? ?\p{L}[\p{L} ]{0,29}[|｜])|((?:\} ?)*\})|[\p{sc=Han}。，；]/gu;
const PROTECTED = /<(math|ref|nowiki|code)\b[^<>]*>[^<]*<\/\1>|-\{[^{}]*\}-/gi;
const LONGEST_TEMPLATE = 400;
const MOST_CANDIDATES = 200;

/** Repairs the templates that machine translation broke, such as `{sfrac | 20 | 7}`, from the source's. */
export function repairTemplates(
  translation: Line,
  sources: readonly Line[],
  account: Account,
): Line {
  const { raw } = translation;
  const text = raw.replace(PROTECTED, (kept) => ' '.repeat(kept.length));
  const originals = sources.flatMap(({ nodes }) => templatesIn(nodes)).slice(0, MOST_CANDIDATES);
  const used = new Set<Group>();
  const openings = new RegExp(OPENING);
  let [result, done] = ['', 0];
  for (let match = openings.exec(text); match; match = openings.exec(text)) {
    const typed = extentOf(text.slice(match.index, match.index + LONGEST_TEMPLATE));
    if (isWellFormed(text.slice(match.index, match.index + LONGEST_TEMPLATE), typed)) {
      openings.lastIndex = match.index + typed.length;
      continue;
    }
    const name = match[1]!.toLowerCase();
    const original = originalOf(typed, name, originals, used);
    const fixed = original?.raw ?? rebuilt(typed, name);
    if (!fixed) continue;
    if (original) used.add(original);
    const key = original ? 'split.repairedFromSource' : 'split.repairedAlone';
    account.note('repaired', translation, {
      key,
      values: { typed: quote(typed), fixed: quote(fixed) },
    });
    result += raw.slice(done, match.index) + fixed;
    openings.lastIndex = done = match.index + typed.length;
  }
  return done === 0 ? translation : lineOf(result + raw.slice(done), translation);
}

function templatesIn(nodes: readonly Node[]): Group[] {
  return nodes.flatMap((node) =>
    node.type === 'template' ? [node] : node.type === 'link' ? templatesIn(node.parts.flat()) : [],
  );
}

/** To its last closing brace, or if it has none, to where the Chinese goes on. */
function extentOf(text: string): string {
  let [depth, end] = [0, 0];
  for (const { index, 0: found, 1: opening, 2: closing } of text.matchAll(BRACES)) {
    if (opening) depth++;
    else if (closing)
      [depth, end] = [
        depth - Math.ceil(closing.replaceAll(' ', '').length / 2),
        index + found.length,
      ];
    else if (found === '，' && /^[^\p{sc=Han}{]*\}/u.test(text.slice(index))) continue;
    else if (end > 0 || /[。，；]/.test(found) || !/^[^{]*\}/.test(text.slice(index, index + 12)))
      return text.slice(0, end || index).trimEnd();
    if (depth <= 0) break;
  }
  return end > 0 ? text.slice(0, end) : /^[^|｜]*(?:[|｜] ?[\w-]* ?)*/.exec(text)![0].trimEnd();
}

function isWellFormed(text: string, typed: string): boolean {
  if (!text.startsWith('{{')) return false;
  const count = (pattern: RegExp) => typed.match(pattern)?.length ?? 0;
  // A template of prose, such as a colour around Chinese words, closes past the extent.
  if (count(/\}/g) === 0)
    return /^\{\{[^{}]*\}\}/.test(text) && !isFormulaTemplate(/\p{L}+/u.exec(text)![0]);
  return (
    count(/\{/g) === count(/\}/g) && count(/\{/g) === 2 * count(/\{\{/g) && !/[“”]/.test(typed)
  );
}

function originalOf(
  typed: string,
  name: string,
  originals: readonly Group[],
  used: ReadonlySet<Group>,
): Group | undefined {
  const fresh = originals.filter((original) => !used.has(original));
  const named = fresh.filter((original) => templateOf(original).name === name);
  for (const fold of [(text: string) => text, (text: string) => text.toLowerCase()]) {
    const same = (original: Group) => fold(contentOf(original.raw)) === fold(contentOf(typed));
    // Translation lowers the case of a letter, so one not yet used is likelier than one that is.
    const found = named.find(same) ?? fresh.find(same);
    if (found) return found;
  }
  const again = originals.find(
    (original) => contentOf(original.raw).toLowerCase() === contentOf(typed).toLowerCase(),
  );
  return again ?? (named.length === 1 ? named[0] : undefined);
}

/** The letters and digits of its parameters. */
function contentOf(template: string): string {
  return (template.replace(OPENING, ' ').match(/[\p{L}\d]+/gu) ?? []).join(' ');
}

function rebuilt(typed: string, name: string): string | undefined {
  const parameters = typed
    .replace(OPENING, '')
    .replace(/[} ]+$/, '')
    .split(/[|｜]/);
  if (!isFormulaTemplate(name) || typed.lastIndexOf('{') > 2) return undefined;
  return `{{${[name, ...parameters.map((each) => each.replace(/[“”]/g, '').trim())].join('|')}}}`;
}
