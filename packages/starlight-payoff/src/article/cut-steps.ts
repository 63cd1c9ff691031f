import type { Element, ElementContent, RootContent } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { Step } from '../reading/site.ts';
import { ALIAS, hasClass } from './ids.ts';
import { isElement, isFold, isInEveryLanguage, isLongList } from './steps.ts';

/** A numbered block in pieces, or nothing for one that has to stay whole. */
export function cutIntoSteps(block: RootContent): Step[] | undefined {
  return isElement(block) && canBeCut(block) ? new Cutter().stepsOf([block], []) : undefined;
}

class Cutter {
  #number = 0;

  /** `containers` are copies of the elements around the nodes, the outermost first. */
  stepsOf(nodes: readonly ElementContent[], containers: readonly Element[]): Step[] {
    return runsOf(nodes).flatMap((run): Step | Step[] => {
      const first = run[0]!;
      const own = isElement(first) ? first.properties['dataStep'] : undefined;
      const number = (this.#number = Number(own ?? this.#number));
      if (!isElement(first) || !canBeCut(first)) {
        return { number, html: wrapped(run, containers, number) };
      }
      if (isFold(first)) return this.#fold(first, containers, number);
      const copy = { ...first, properties: { ...first.properties } };
      return this.stepsOf(first.children, [...containers, copy]);
    });
  }

  #fold(fold: Element, containers: readonly Element[], number: number): Step {
    const summary = fold.children.filter(isElement).find(({ tagName }) => tagName === 'summary');
    const anchors = [...containers, fold].flatMap(({ properties: { id } }): Element[] => {
      const properties = { id, className: [ALIAS] };
      return id ? [{ type: 'element', tagName: 'span', properties, children: [] }] : [];
    });
    const html = wrapped([fold], containers, number);
    if (!summary) return { number, html };
    const contents = fold.children.filter((child) => child !== summary);
    const parts = {
      summary: serialise([...anchors, ...summary.children]),
      isOpen: fold.properties['open'] === true,
      steps: this.stepsOf(contents, containers),
    };
    return { number, html, fold: parts };
  }
}

/** A run starts at each step. An element that can be cut further is a run by itself. */
function runsOf(nodes: readonly ElementContent[]): ElementContent[][] {
  const runs: ElementContent[][] = [];
  for (const node of nodes) {
    const run = runs.at(-1);
    const isStart = isElement(node) && ('dataStep' in node.properties || canBeCut(node));
    if (run && !isStart && !canBeCut(run[0]!)) run.push(node);
    else if (node.type !== 'text' || node.value.trim() !== '') runs.push([node]);
  }
  return runs;
}

/** The nodes inside their containers, which it then makes ready for the next step. */
function wrapped(nodes: ElementContent[], containers: readonly Element[], number: number): string {
  if (containers[0] && number > 0) containers[0].properties['dataStep'] = number;
  const html = serialise(
    containers.reduceRight((children, each): ElementContent[] => [{ ...each, children }], nodes),
  );
  for (const { tagName, properties } of containers) {
    delete properties.id;
    delete properties['dataStep'];
    if (tagName === 'ol') properties.start = Number(properties.start ?? 1) + 1;
  }
  return html;
}

function serialise(children: ElementContent[]): string {
  return toHtml({ type: 'root', children }, { allowDangerousHtml: true });
}

function canBeCut(node: RootContent): boolean {
  return isElement(node) && (isLongList(node) || holdsViewOrFold(node));
}

/** An exercise's script needs it whole, and a list's item would repeat its marker. */
function holdsViewOrFold(node: Element): boolean {
  const isWhole =
    node.properties['dataView'] === 'exercise' || ['li', 'table', 'svg'].includes(node.tagName);
  if (isWhole || !isInEveryLanguage(node)) return false;
  return (
    hasClass(node, 'payoff-view') ||
    isFold(node) ||
    node.children.filter(isElement).some(holdsViewOrFold)
  );
}
