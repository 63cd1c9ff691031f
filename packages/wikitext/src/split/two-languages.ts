import { quote, type Account } from '../account.ts';
import { headingOf, lineOf, listMarkOf, type Line } from '../syntax/lines.ts';
import { dropStart, rawOf, type Node } from '../syntax/nodes.ts';
import { runsOf } from './cuts.ts';
import type { Detector } from './languages.ts';
import { proseOf } from './likeness.ts';
import { cutAtScript } from './script-cut.ts';
import { cognatesIn, halvesOf } from './titles.ts';

interface Cut {
  readonly halves: readonly [source: string, translation: string];
  /** What follows each doubtful cut. */
  readonly doubts: readonly string[];
}

const LONGEST_ENTRY = 80;

/** The source and the translation in one line, if it has both. `due` says that the line above awaits its translation. */
export function cutLine(
  line: Line,
  due: boolean,
  detector: Detector,
  account: Account,
): [Line, Line] | undefined {
  const heading = headingOf(line);
  const [before, after] = heading
    ? ['='.repeat(heading.depth), '='.repeat(heading.depth)]
    : [listMarkOf(line), ''];
  const nodes = heading?.nodes ?? dropStart(line.nodes, before.length);
  const prose = proseOf(nodes);
  const isEntry =
    detector.byScript &&
    before === '*' &&
    prose.length < LONGEST_ENTRY &&
    !/[.,:;。，：；\d]/.test(prose);
  const isTitle = !detector.byScript && isTitleTwice(prose, detector);
  const cut =
    heading || isTitle || (isEntry && (!due || nodes.some(({ type }) => type === 'link')))
      ? cutTitle(nodes, detector)
      : cutProse(nodes, due, detector);
  if (!cut) return undefined;
  for (const start of cut.doubts) {
    account.note('undecided', line, { key: 'split.doubtfulCut', values: { text: quote(start) } });
  }
  const marked = (raw: string) => lineOf(`${before} ${raw} ${after}`.trim(), line);
  // The second half of a numbered item may repeat the number.
  const [source, translation] = cut.halves.map((half) =>
    before === '#' ? half.replace(/^\d{1,3}[.)] +/, '') : half,
  );
  return [marked(source!), marked(translation!)];
}

/** `Row minima / Mínimos de fila`, or `Solution: Solución:`, whose words are too alike to weigh. */
function isTitleTwice(prose: string, detector: Detector): boolean {
  if (prose.length > LONGEST_ENTRY) return false;
  const [one = '', other, more] = prose.split(' / ');
  if (other === undefined) return cognatesIn(prose) !== undefined;
  const [least, most] = [one, other].map(detector.weigh).sort((a, b) => a - b) as [number, number];
  return more === undefined && least < 0 && most > -1 && most - least > 0.5;
}

function cutTitle(nodes: readonly Node[], detector: Detector): Cut | undefined {
  const found = halvesOf(nodes, detector);
  if (!found) return undefined;
  const { source, translation, doubtful } = found;
  // A title that is one link keeps it in the translation.
  const page = /^\[\[([^[\]|]+)(?:\|[^[\]]*)?\]\]$/.exec(source)?.[1];
  const label = page && !/[[\]]/.test(translation) ? `[[${page}|${translation}]]` : translation;
  const second = rawOf(nodes).trimStart().startsWith(source) ? translation : source;
  return { halves: [source, label], doubts: doubtful ? [second] : [] };
}

function cutProse(nodes: readonly Node[], due: boolean, detector: Detector): Cut | undefined {
  const runs = detector.byScript ? cutAtScript(nodes, detector, due) : runsOf(nodes, detector);
  if (runs.length < 2) return undefined;
  const joined = (inSource: boolean) =>
    runs
      .filter((run) => run.inSource === inSource)
      .map(({ raw }) => raw)
      .join(' ');
  return {
    halves: [joined(true), joined(false)],
    doubts: runs.filter(({ doubtful }) => doubtful).map(({ raw }) => raw),
  };
}
