import type { Account } from '../account.ts';
import { isTableLine, lineOf, type Line } from '../syntax/lines.ts';
import { rawOf, splitNodes, type Node } from '../syntax/nodes.ts';
import { scan } from '../syntax/scan.ts';
import { templateOf } from '../syntax/template.ts';
import type { Detector } from './languages.ts';
import { proseOf } from './likeness.ts';
import { type TableLine } from './table-lines.ts';
import { halvesOf } from './titles.ts';

type Both = [source: string, translation: string];

/** A line of a table in each language. Only cells with words differ, so the payoffs are the source's. */
export function bothLines(
  { original, translation }: TableLine,
  detector: Detector,
  account: Account,
): [Line, Line] {
  const mark = /^\s*(?:\|\+|[|!])/.exec(original.raw)?.[0];
  if (!mark || /^\s*\|[-}]/.test(original.raw) || !isTableLine(original))
    return [original, original];
  const cells = splitNodes(scan(original.raw.slice(mark.length)), /!!|\|\|/);
  const words = translation?.raw
    .replace(/^\s*(?:\|\+|[|!])/, '')
    .split(/[!！] ?[!！]|[|｜] ?[|｜]/)
    .map((cell) => cell.split(/[|｜]/).at(-1)!.trim());
  const both = cells.map((cell, at): Both => {
    const [before, after] = splitNodes(cell, /\|/, 2);
    const [attributes, content] = after ? [`${rawOf(before!)}|`, after] : ['', cell];
    const labels = bothLabels(
      content,
      words?.length === cells.length ? words[at] : undefined,
      detector,
    );
    return labels.map((label) => `${attributes} ${label.trim()} `) as Both;
  });
  if (translation && both.every(([own, other]) => own === other))
    account.note('set-aside', translation, { key: 'split.debris' });
  const lineIn = (side: 0 | 1) =>
    lineOf(mark + both.map((cell) => cell[side]).join('||'), original);
  return [lineIn(0), lineIn(1)];
}

function bothLabels(
  nodes: readonly Node[],
  translated: string | undefined,
  detector: Detector,
): Both {
  const raw = rawOf(nodes);
  const halves = detector.byScript ? halvesOf(nodes, detector) : undefined;
  if (halves) return [halves.source, halves.translation];
  const hasWords = /\p{L}{2}/u.test(proseOf(nodes)) && !/diagonal split header/i.test(raw);
  return [raw, hasWords && translated ? translated : raw];
}

/** A payoff matrix in each language, with the labels of its broken translation, if it has one. */
export function bothMatrices(
  line: Line,
  broken: string | undefined,
  detector: Detector,
): [Line, Line] {
  const both = line.nodes.map((node): Both => {
    if (node.type !== 'template') return [node.raw, node.raw];
    const parts = node.parts.map((part): Both => {
      const [before, value] = splitNodes(part, /=/, 2);
      const key = rawOf(before!).trim();
      if (
        !value ||
        !/^(?:name|[12][LRUD])$/i.test(key) ||
        !templateOf(node).name.startsWith('payoff')
      )
        return [rawOf(part), rawOf(part)];
      const names = /name/i.test(key) ? 'name|名称|名字|姓名' : `${key[0]} ?${key[1]}`;
      // The translator may have lost the bar that began a line.
      const start = `(?:[|｜] ?(?:${names})[ =]+| (?:${names}) ?=)`;
      const translated = new RegExp(`${start}((?:(?! [12] ?[LRUD] ?=)[^|｜{}])+)`, 'i')
        .exec(broken ?? '')?.[1]
        ?.trim();
      return bothLabels(value, translated, detector).map((label) => `${key}=${label}`) as Both;
    });
    return [0, 1].map((side) => `{{${parts.map((part) => part[side]).join('|')}}}`) as Both;
  });
  return [0, 1].map((side) => lineOf(both.map((each) => each[side]).join(''), line)) as [
    Line,
    Line,
  ];
}
