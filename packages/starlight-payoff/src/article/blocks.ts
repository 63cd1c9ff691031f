import type { Element, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { toString } from 'hast-util-to-string';
import type { Root as MarkdownRoot } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Block } from '../reading/site.ts';
import { hideFoldedAnswer } from '../search/hide-answers.ts';
import { cutIntoSteps } from './cut-steps.ts';
import { elementsIn } from './elements.ts';
import { dropRepeatedIds, hasClass, prefixIds } from './ids.ts';
import { element } from './nodes.ts';
import type { Places } from './places.ts';
import { numberSteps } from './steps.ts';

/** Other plugins replace whole blocks, so a block's place travels in an element before it. */
const MARKER = 'payoff-place';
const FOOTNOTES_PLACE = 1e6;
const REFERENCES_PLACE = FOOTNOTES_PLACE - 1;

export function markPlaces(tree: MarkdownRoot, places: Places): void {
  let place = 0;
  tree.children = tree.children.flatMap((node) => {
    if (node.data?.isReferenceList) place = REFERENCES_PLACE;
    // Text that the translator moved or added stays with what it follows.
    place = Math.max(place, places.get(node.position) ?? 0);
    return [element(MARKER, { dataPlace: place }), node];
  });
}

export function toBlocks(tree: Root): Block[] {
  finish(tree);
  const blocks: Block[] = [];
  const lastSteps = new Map<number, number>();
  let place = 0;
  for (const node of tree.children) {
    if (node.type === 'element') {
      if (node.tagName === MARKER) {
        place = Number(node.properties['dataPlace']);
        continue;
      }
      if (hasClass(node, 'footnotes')) place = FOOTNOTES_PLACE;
      if (!['link', 'script', 'style'].includes(node.tagName)) node.properties['dataPlace'] = place;
      lastSteps.set(place, numberSteps(node, lastSteps.get(place) ?? 0));
    }
    const html = toHtml(node, { allowDangerousHtml: true });
    if (html.trim() !== '') blocks.push({ place, html, steps: cutIntoSteps(node) });
  }
  return blocks;
}

function finish(tree: Root): void {
  const elements = elementsIn(tree);
  dropRepeatedIds(elements);
  for (const each of elements) {
    prefixIds(each);
    // Raw HTML that spans several blocks takes their markers inside.
    each.children = each.children.filter((child) => (child as Element).tagName !== MARKER);
    // As landmarks, two asides with one title could not be told apart.
    if (hasClass(each, 'starlight-aside')) each.properties['role'] = 'note';
    if (hasClass(each, 'task-list-item')) labelCheckbox(each);
    hideFoldedAnswer(each);
  }
}

function labelCheckbox(item: Element): void {
  visit(item, { tagName: 'input' }, (box, _, parent) => {
    box.properties['ariaLabel'] ??= toString(parent!).trim();
  });
}
