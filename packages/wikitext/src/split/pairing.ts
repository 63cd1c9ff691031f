import { captionOf } from '../read/links.ts';
import { headingOf, listMarkOf, type Line } from '../syntax/lines.ts';
import { alignLines } from './aligned.ts';
import { proseOf, resemblance, wordsOf } from './likeness.ts';
import type { Unit } from './unit.ts';

/** How alike two translations of one paragraph are. For a `spare` one, shared words count as well as shared phrases. */
const ALIKE = { spare: 0.6, neighbours: 0.45, far: 0.5 };
const LONGEST_HEADING = 30;

/** `<math>` as machine translation leaves it, often with no Chinese at all. */
export const MANGLED_FORMULA: RegExp =
  /^[:\s]*(?:< math|math\b.*\/ ?math\W{0,3}$)[^\p{sc=Han}]*$/iu;

export function numbersOf({ raw }: Line): string {
  return [...new Set(raw.replace(/<[^<>]*>/g, '').match(/\d+/g))].sort().join();
}

export function isSameTranslation(first: Line, second: Line, how: keyof typeof ALIKE): boolean {
  const [a, b] = [first, second].map(({ nodes }) => proseOf(nodes)) as [string, string];
  const [short, long] = [a, b]
    .map((text) => wordsOf(text.slice(0, 4000)).length)
    .sort((x, y) => x - y);
  if (short! < long! / 2) return false;
  if (a.trim() === b.trim()) return true;
  if (listMarkOf(first) && listMarkOf(second) && how !== 'spare') return false;
  if (how !== 'spare') return resemblance(a, b) >= ALIKE[how];
  const [these, those] = [new Set(wordsOf(a)), new Set(wordsOf(b))];
  const shared =
    (2 * [...these].filter((word) => those.has(word)).length) / (these.size + those.size);
  const sameNumbers = numbersOf(first) !== '' && numbersOf(first) === numbersOf(second);
  return resemblance(a, b) + shared >= (sameNumbers ? ALIKE.spare / 2 : ALIKE.spare);
}

/** Gives a run of translated lines to the source lines just above it. Returns those with no source. */
export function attach(run: readonly Line[], waiting: readonly Unit[]): Unit[] {
  const orphans: Unit[] = [];
  const lines = [...run];
  const last = waiting.at(-1);
  if (last && isDebrisOf(lines[0]!, last)) last.translations.push(lines.shift()!);
  else if (last && waiting.length === 1 && isCaptionOf(lines[0]!, last))
    last.translations.push(lines.shift()!);
  // The translation of a heading may have lost its marks.
  const headings = waiting.filter(({ kind }) => kind === 'heading');
  const heading = headings.at(-1);
  if (heading && lines[0] && (headingOf(lines[0]) || (heading === last && isTitle(lines[0])))) {
    do heading.translations.push(lines.shift()!);
    while (
      lines[0] &&
      headingOf(lines[0]) &&
      headingOf(lines[0])!.depth === headingOf(heading.source[0]!)!.depth
    );
  }
  const stop = lines.findIndex((line) => headingOf(line));
  const sources = waiting
    .slice(heading ? waiting.indexOf(heading) + 1 : 0)
    .filter(({ kind }) => kind === 'prose');
  const groups = groupRivals(stop < 0 ? lines : lines.slice(0, stop), sources.length);
  const owners = ownersOf(groups, sources);
  for (const [at, group] of groups.entries()) {
    const owner = owners[at];
    if (owner) owner.translations = owner.translations.concat(group);
    else orphans.push({ kind: 'prose', source: [], translations: group });
  }
  const rest = stop < 0 ? [] : groupRivals(lines.slice(stop), Infinity);
  return orphans.concat(
    rest.map((translations) => ({
      kind: headingOf(translations[0]!) ? 'heading' : 'prose',
      source: [],
      translations,
    })),
  );
}

/** With one translation for each source, their order decides. Otherwise the aligner does. */
function ownersOf(groups: readonly Line[][], sources: readonly Unit[]): (Unit | undefined)[] {
  if (groups.length === sources.length || sources.length < 2) return [...sources];
  const indices = alignLines(
    sources.map(({ source }) => source[0]!),
    groups.map((group) => group.at(-1)!),
  );
  return indices.map((index, at) =>
    index === undefined || indices.indexOf(index) < at ? undefined : sources[index],
  );
}

/** What machine translation makes of a line that is only a formula or a template. */
function isDebrisOf({ raw, nodes }: Line, { kind }: Unit): boolean {
  if (kind === 'matrix') return /^\{.*[|｜]/s.test(raw);
  if (kind === 'wordless' && (MANGLED_FORMULA.test(raw) || /^(?:类别|分类) ?[:：]/.test(raw)))
    return true;
  const words = proseOf(nodes).replace(/[^\p{sc=Han}]/gu, '');
  return (
    kind === 'wordless' &&
    (/^\{.*[|｜].*\}$/s.test(raw) ||
      (/数学/.test(words) && words.length < 12 && !/[。：]$/.test(raw)))
  );
}

function isCaptionOf(line: Line, { kind, source }: Unit): boolean {
  const caption = kind === 'wordless' ? captionOf(source[0]!.nodes) : undefined;
  return !!caption && !headingOf(line) && line.raw.length < 2 * caption.length;
}

function isTitle({ nodes }: Line): boolean {
  const prose = proseOf(nodes).trim();
  return prose.length <= LONGEST_HEADING && !/[.,:;!。，：；！]/.test(prose);
}

/** With more translations than sources, less likeness is enough to make two of them rivals. */
function groupRivals(lines: readonly Line[], sources: number): Line[][] {
  // Two paragraphs of one pattern are alike too, and each has its own source.
  if (lines.length === sources) return lines.map((line) => [line]);
  const groups: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    const previous = groups.at(-1)?.at(-1);
    const spare =
      sources > 0 && groups.length + lines.length - at > sources && groups.length <= sources;
    const how = spare && (sources === 1 || lines.length === 2 * sources) ? 'spare' : 'neighbours';
    const isRival =
      previous &&
      !headingOf(previous) &&
      !headingOf(line) &&
      isSameTranslation(previous, line, how);
    if (isRival && (spare || !listMarkOf(line))) groups.at(-1)!.push(line);
    else groups.push([line]);
  }
  return groups;
}
