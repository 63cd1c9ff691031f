import type { Nodes, Parents, Root } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import type { Formula } from '../../examination.ts';
import type { Macros } from '../../formulas/tex.ts';
import { groupBy } from '../../group-by.ts';
import { isDisplayed, isFormula } from '../../syntax/math.ts';
import { firstLineOf, rangeOf } from '../../typed.ts';
import { walk } from '../../walk.ts';
import { linesOf, withRoomForLabels } from '../lines.ts';
import { isBox, type BoxName, type Mention, type Outline, type Target } from '../outline.ts';
import { idOf, TRAILING_ID } from '../syntax.ts';
import { mentionsInFormula, mentionsInText, type Found } from './mentions.ts';

export interface OutlineOptions {
  /** The keys of the wiki's BibTeX files. Without them, `[@name]` is plain text. */
  readonly citationKeys?: ReadonlySet<string> | undefined;
  readonly macros?: Macros | undefined;
  readonly source?: Outline | undefined;
}

/** Finds what a page numbers, names and cites. It changes nothing. */
export function readOutline(tree: Root, text: string, options: OutlineOptions): Outline {
  const targets: Target[] = [];
  const found: Found[] = [];
  const givenIds: Mention[] = [];
  const looseKeys: Mention[] = [];
  const emptyLinks: string[] = [];
  const path: Nodes[] = [];
  walk(tree, (node, parent, depth) => {
    path.length = depth;
    path.push(node);
    if (node.type === 'link' && node.children.length === 0) emptyLinks.push(node.url);
    else if (node.type === 'heading') targets.push(headingTarget(node));
    else if (node.type === 'containerDirective' && isBox(node.name)) {
      const id = idOfBox(node, text);
      if (id) givenIds.push(id);
      targets.push(boxTarget(node, node.name, id));
    } else if (isFormula(node)) {
      for (const line of lineTargets(node)) targets.push(line);
      for (const each of mentionsInFormula(node, text)) {
        // An author's own macro of that name keeps its meaning.
        if (!options.macros?.[each.command]) found.push(each);
      }
    } else if (node.type === 'text') {
      const mentions = mentionsInText(node, parent!, text);
      const keys = path.some(({ type }) => type.startsWith('link'))
        ? undefined
        : options.citationKeys;
      for (const each of mentions.looseKeys) if (keys?.has(each.name)) looseKeys.push(each);
      for (const each of mentions.found) {
        const labelled = each.command === '\\label' ? labelledBy(each, path, targets) : undefined;
        labelled?.ids.push(each.name);
        if (each.command === '@' ? keys : each.command !== '\\label' || labelled) found.push(each);
      }
    }
  });
  const byPosition = [...groupBy(found, ({ node }) => node.position ?? node)];
  const labels = found.filter(({ command }) => command === '\\label');
  return {
    targets,
    labels: givenIds.concat(labels).sort((a, b) => a.start - b.start),
    references: found.filter(({ command }) => command.endsWith('ref')),
    citations: found.filter(({ command }) => command === '@'),
    looseKeys,
    emptyLinks,
    ids: new Set([...targets.flatMap(({ ids }) => ids), ...(options.source?.ids ?? [])]),
    active: new Map(byPosition.map(([at, own]) => [at, new Set(own.map(({ match }) => match))])),
  };
}

function headingTarget(node: Nodes & { type: 'heading' }): Target {
  let typed = '';
  walk(node, (each) => {
    if ('value' in each && each.type !== 'html') typed += each.value;
  });
  const words = typed.replace(TRAILING_ID, '').replace(/\s*\\label\s?\{[^{}]*\}/g, '');
  const ids = node.data?.explicitId ? [node.data.explicitId] : [];
  return { ...rangeOf(node), kind: 'heading', node, ids, words, isCounted: false };
}

function boxTarget(node: Nodes, kind: BoxName, id: Mention | undefined): Target {
  return { ...rangeOf(node), kind, node, ids: id ? [id.name] : [], words: '', isCounted: true };
}

/** The parser takes the dot of `{#thm.1}` for a class, and leaves an id after a bare title in the title. */
function idOfBox(node: ContainerDirective, text: string): Mention | undefined {
  const line = firstLineOf(node, text);
  const opening = text.slice(line.start, line.end);
  const name = TRAILING_ID.exec(opening)?.[1] ?? node.attributes?.['id'];
  if (!name) return undefined;
  const start = line.start + Math.max(0, opening.lastIndexOf(name));
  return { name: idOf(name), command: '#', node, start, end: start + name.length };
}

function lineTargets(node: Formula): Target[] {
  if (!isDisplayed(node) && !node.value.includes('\\label')) return [];
  return linesOf(withRoomForLabels(node.value)).map(({ labels, tex, tag, isCounted }) => ({
    ...rangeOf(node),
    kind: 'equation',
    node,
    ids: labels,
    words: tex,
    isCounted,
    tag,
  }));
}

/**
 * In prose, a label names the heading that holds it, or the heading or formula right before it, or
 * else the box around it. Anywhere else it is plain text.
 */
function labelledBy(
  label: Found,
  path: readonly Nodes[],
  targets: readonly Target[],
): Target | undefined {
  const targetAt = (node: Nodes | undefined) => targets.findLast((each) => each.node === node);
  const [outer, parent] = path.slice(-3, -1) as [Parents, Parents];
  const opensParagraph = label.isFirst && parent.children[0] === label.node;
  const siblings: readonly Nodes[] = outer.children;
  const before = opensParagraph ? targetAt(siblings[siblings.indexOf(parent) - 1]) : undefined;
  if (before && !isBox(before.kind)) return before;
  return targetAt(
    path.findLast(
      (node) => node.type === 'heading' || (node.type === 'containerDirective' && isBox(node.name)),
    ),
  );
}
