import { isDecoration } from '../read/templates.ts';
import { isFileOrCategory } from '../read/links.ts';
import { decodeEntities } from '../syntax/entities.ts';
import type { Line } from '../syntax/lines.ts';
import type { Node } from '../syntax/nodes.ts';
import { templateOf } from '../syntax/template.ts';

const WORD = /\p{sc=Han}|[-−–]?\d+|[^\P{L}\p{sc=Han}]+/gu;
const LONGEST_COMPARED = 2000;
const TELLING_OPENING = 8;

/** Each Chinese character counts as a word, and a number keeps its sign. */
export function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/(?<=[\p{L}\d])[-−–]/gu, ' ')
      .replace(/[−–]/g, '-')
      .match(WORD) ?? []
  );
}

/** What a translator would be given: no formulas, references or templates but those that only colour. */
export function proseOf(nodes: readonly Node[], decorations: boolean = true): string {
  const partOf = (node: Node): string => {
    if (node.type === 'text')
      return decodeEntities(node.raw).replace(/''+|\[?https?:\/\/[!-~]*|__[A-Z]+__/g, '');
    // A line break parts two words, and other tags may stand inside one.
    if (node.type === 'tag') return /^<\/?br\b/i.test(node.raw) ? ' ' : '';
    if (node.type === 'variant') return proseOf(node.parts.at(-1)!).replace(/zh[\w-]*:/g, '');
    if (node.type === 'link') return isFileOrCategory(node) ? ' ' : proseOf(node.parts.at(-1)!);
    if (node.type !== 'template' || !decorations) return ' ';
    const template = templateOf(node);
    return isDecoration(template) ? proseOf(template.unnamed.at(-1) ?? []) : ' ';
  };
  return nodes.map(partOf).join('');
}

const bigrams = new Map<string, Set<string>>();
const MOST_REMEMBERED = 200;

/** From 0 to 1: the share of neighbouring words that two texts have in common. */
export function resemblance(first: string, second: string): number {
  const [a, b] = [bigramsOf(first), bigramsOf(second)];
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return shared && (2 * shared) / (a.size + b.size);
}

function bigramsOf(whole: string): Set<string> {
  const text = whole.slice(0, LONGEST_COMPARED);
  let pairs = bigrams.get(text);
  if (!pairs) {
    if (bigrams.size >= MOST_REMEMBERED) bigrams.clear();
    const words = wordsOf(text);
    bigrams.set(text, (pairs = new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`))));
  }
  return pairs;
}

interface Words {
  readonly all: readonly string[];
  /** What any copy must still have. */
  readonly prose: readonly string[];
}

const wordsByLine = new WeakMap<Line, Words>();

function wordsIn(line: Line): Words {
  let words = wordsByLine.get(line);
  if (!words) {
    // Stripping markup also takes some of what stands in brackets, and text that follows a reference.
    const reference = line.nodes.findIndex(
      (node) => node.type === 'extension' && node.name === 'ref',
    );
    const opening = proseOf(line.nodes.slice(0, Math.max(0, reference)), false);
    const kept = wordsOf(opening).length >= TELLING_OPENING ? opening : proseOf(line.nodes, false);
    const prose = kept.replace(/\([^()]*\)/g, ' ');
    const all = wordsOf(decodeEntities(line.raw).replace(/''+|\]\]|<\/?(?:su[bp]|[ibu])>/g, ''));
    wordsByLine.set(line, (words = { all, prose: wordsOf(prose) }));
  }
  return words;
}

/** Whether `copy` is `original` again, perhaps stripped of its markup and of what the markup held. */
export function isCopyOf(copy: Line, original: Line): boolean {
  const [poorer, richer] = [wordsIn(copy), wordsIn(original)];
  if (poorer.all.length > richer.all.length || !isSubsequence(poorer.all, richer.all)) return false;
  return isSubsequence(richer.prose, poorer.all) && isSubsequence(signsOf(copy), signsOf(original));
}

/** Formulas may differ in these alone. */
function signsOf({ nodes }: Line): string[] {
  return nodes.flatMap((node) =>
    node.type === 'extension' && node.name === 'math' ? [node.body.replace(/\s/g, '')] : [],
  );
}

function isSubsequence(part: readonly string[], whole: readonly string[]): boolean {
  let found = 0;
  for (let at = 0; at < whole.length && found < part.length; at++)
    if (whole[at] === part[found]) found++;
  return found === part.length;
}
