import type { Element, RootContent } from 'hast';
import { hasClass } from './ids.ts';

// A step is a part of a block that every language has: a tableau, a list's item, a fold.

const LONGEST_WHOLE_LIST = 3;
const MADE_OF_STEPS = ['payoff-view', 'payoff-exercise', 'payoff-asks'];
const FOLLOWS_ITS_STEP = ['payoff-legend', 'payoff-note'];

/** Gives each step a `data-step`, counting on from `last`, and returns the last number given. */
export function numberSteps(block: Element, last: number): number {
  if (last > 0) block.properties['dataStep'] = last;
  const numberWithin = (parent: Element): void => {
    const children = parent.children.filter(isElement).filter(isInEveryLanguage);
    for (const [at, child] of children.entries()) {
      if (startsStep(child, children[at - 1], parent)) child.properties['dataStep'] = ++last;
      numberWithin(child);
    }
  };
  if (isInEveryLanguage(block)) numberWithin(block);
  return last;
}

function startsStep(child: Element, previous: Element | undefined, parent: Element): boolean {
  if (isFold(child)) return true;
  // The first child starts where its parent does.
  if (!previous || hasClass(previous, 'payoff-heading')) return false;
  if (FOLLOWS_ITS_STEP.some((name) => hasClass(child, name))) return false;
  if (hasClass(child, 'payoff-view') || isFold(parent) || isLongList(parent)) return true;
  return MADE_OF_STEPS.some((name) => hasClass(parent, name));
}

export function isLongList(node: Element): boolean {
  if (node.tagName !== 'ul') return node.tagName === 'ol';
  const items = node.children.filter(isElement);
  return items.length > LONGEST_WHOLE_LIST && !hasClass(node, 'payoff-legend');
}

export function isFold({ tagName }: Element): boolean {
  return tagName === 'details';
}

export function isInEveryLanguage(node: Element): boolean {
  return !hasClass(node, 'payoff-stale');
}

export function isElement(node: RootContent): node is Element {
  return node.type === 'element';
}
