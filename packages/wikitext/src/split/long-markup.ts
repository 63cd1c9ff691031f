import type { Account } from '../account.ts';
import type { Detector } from './languages.ts';

const LONGEST = 300;

/**
 * A template or a formula of several lines has each of them tripled, so it never closes. This keeps
 * one of each, and gathers their translations after its last line. Every line keeps its number.
 */
export function untangleLongMarkup(text: string, detector: Detector, account: Account): string {
  const lines = text.split('\n');
  const filled = [...lines.keys()].filter((at) => lines[at]!.trim() !== '');
  for (let start = 0; start < filled.length; start++) {
    if (openMarks(lines[filled[start]!]!) <= 0) continue;
    const stretch = filled.slice(start, start + LONGEST);
    const roles = rolesOf(
      stretch.map((at) => lines[at]!.trim()),
      detector,
    );
    if (!roles) continue;
    const having = (role: Role) => stretch.filter((_, at) => roles[at] === role);
    const textsOf = (role: Role) => having(role).map((at) => lines[at]!.trim());
    const whole = textsOf('original').join(' ');
    const parts = textsOf('translation');
    const cites =
      parts.length > 1 && /<ref[^<>]*>(?!.*<\/ref>)/.test(lines[stretch[0]!]!.slice(-2000));
    if (cites)
      account.note(
        'set-aside',
        { line: having('translation')[1]! + 1 },
        { key: 'split.brokenReference' },
      );
    const translated = cites ? aroundReference(parts) : parts.join(' ');
    for (const at of having('copy'))
      account.note('set-aside', { line: at + 1 }, { key: 'split.repeatedLine' });
    for (const at of stretch.slice(0, roles.length)) lines[at] = '';
    lines[stretch[0]!] = whole;
    lines[stretch[roles.length - 1]!] = translated;
    start += roles.length - 1;
  }
  return lines.join('\n');
}

/** The prose before and after a reference of several lines, with what lay between in a comment. */
function aroundReference(parts: readonly string[]): string {
  const text = parts.join(' ');
  const opening = parts[0]!.search(/<? ?\bref\b(?:(?!\bref\b).)*$/);
  const start = opening < 0 ? parts[0]!.length : opening;
  const closing = [...text.matchAll(/\/ ?(?:ref\b|参考(?:文献)?)(?: ?>)?/g)].at(-1);
  const end = closing && closing.index > start ? closing.index + closing[0].length : text.length;
  const between = text
    .slice(start, end)
    .trim()
    .replace(/-(?=-)/g, '- ');
  return `${text.slice(0, start)} ${text.slice(end).trim()} <!-- Set aside: ${between} -->`;
}

type Role = 'original' | 'copy' | 'translation';

/** Undefined unless the markup closes, and was tripled. */
function rolesOf(lines: readonly string[], detector: Detector): Role[] | undefined {
  const bare = (line: string) => line.replace(/\[\[(?:[^[\]|]*\|)?|[^\p{L}\d]/gu, '').toLowerCase();
  const roles: Role[] = [];
  let [open, original] = [0, ''];
  for (const [at, line] of lines.entries()) {
    const repeats =
      at > 0 &&
      roles.at(-3) !== 'original' &&
      bare(line) === bare(original) &&
      (bare(line) !== '' || line.replace(/\s/g, '').startsWith(original.slice(0, 1)));
    const translated =
      detector.byScript &&
      /\p{sc=Han}/u.test(line) &&
      !/\p{sc=Han}/u.test(original) &&
      roles.at(-1) !== 'translation';
    const role = at === 0 ? 'original' : repeats ? 'copy' : translated ? 'translation' : 'original';
    if (role === 'original' && at > 0 && open <= 0) break;
    if (
      line.startsWith('==') ||
      (at === 2 && !roles.includes('copy') && role === 'original' && !roles.includes('translation'))
    )
      return undefined;
    if (role === 'translation' && open <= 0 && !/[{}|]|数学/.test(line)) break;
    if (role === 'original') [open, original] = [open + openMarks(line), line];
    roles.push(role);
  }
  return open === 0 && roles.includes('copy') ? roles : undefined;
}

function openMarks(line: string): number {
  const count = (pattern: RegExp) => line.match(pattern)?.length ?? 0;
  // Braces belong to the TeX on a line of a formula.
  const braces =
    /\\[a-z]|[_^]\{/.test(line) || /\p{sc=Han}/u.test(line) ? 0 : count(/\{\{/g) - count(/\}\}/g);
  return braces + count(/<math\b/g) - count(/<\/math>/g);
}
