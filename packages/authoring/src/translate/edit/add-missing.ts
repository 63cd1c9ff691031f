import type { Range } from '@payoffwiki/messages';
import { claimsOf, type Document, type Files } from '@payoffwiki/workspace';
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Segment } from '@payoffwiki/translation';
import type { Definition, Nodes } from 'mdast';
import type {} from 'mdast-util-directive';
import { entryOf } from '../entries.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { Copier } from './copy.ts';
import { rangeOf } from './edits.ts';
import { settingEdits } from './front-matter.ts';
import { dedent, indent, indentAt } from './indent.ts';
import { hasGap, isLabel, placeOf, type Neighbour, type Place } from './places.ts';
import { revise, type Revision } from './revise.ts';
import { isField, yamlScalar } from './segment-text.ts';
import { siblingOf, unitsOf, type Unit } from './units.ts';

interface AddOptions {
  readonly files: Files;
  readonly isWanted?: (segment: Segment) => boolean;
}

/** Copies missing text in from the source. A new list, table or aside comes whole. */
export function addMissing(
  before: Translation,
  { files, isWanted = () => true }: AddOptions,
): Translation {
  const { source, document } = before;
  const missing = pairsOf(before).flatMap((pair) => (pair.state === 'missing' ? pair.source : []));
  const units = unitsOf(source.segments, new Set(missing)).filter(({ segments }) =>
    segments.some(isWanted),
  );
  if (units.length === 0) return before;
  const copier = new Copier(source, document, { files, path: document.path });
  const [previous, next] = [neighbours(before, 1), neighbours(before, -1)];
  const insertions = units.flatMap((unit): Revision[] => {
    const [first] = unit.segments as [Segment];
    const adds = unit.segments;
    if (isField(first)) {
      return settingEdits(document, first.kind, yamlScalar(first.text)).map((edit) => ({
        ...edit,
        adds,
      }));
    }
    const range = withComments(unit, source);
    const markdown = dedent(copier.stretch(range), indentAt(source.text, range.start));
    const place = placeOf(unit, previous[first.index], next[first.index]) ?? atEnd(document);
    return [{ ...insertion(markdown, unit, place, before), adds }];
  });
  const edits = [...insertions, ...missingDefinitions(before, units)];
  return revise(before, edits, (pair, translation, document) =>
    pair.state === 'missing'
      ? entryOf({ ...pair, translation }, { source, document }, copier.markOf(pair.source[0]!))
      : pair.entry,
  );
}

/** The unit, and the `expect` comments that stand beside it. */
function withComments({ node, parents, segments }: Unit, source: Document): Range {
  const comments = new Set<Nodes>(
    segments.flatMap((segment) => claimsOf(source, segment)).map((claim) => claim.node),
  );
  const outermost = (from: Nodes, step: number): Nodes => {
    const next = siblingOf(from, parents.at(-1)!, step);
    return next && comments.has(next) ? outermost(next, step) : from;
  };
  return { start: rangeOf(outermost(node, -1)).start, end: rangeOf(outermost(node, 1)).end };
}

/** For each source segment, the nearest translated one that precedes (1) or follows (-1) it. */
function neighbours(before: Translation, direction: 1 | -1): (Neighbour | undefined)[] {
  const pairOf = new Map(pairsOf(before).flatMap((pair) => pair.source.map((one) => [one, pair])));
  const segments = before.source.segments;
  const found: (Neighbour | undefined)[] = segments.map(() => undefined);
  let nearest: Neighbour | undefined;
  for (const source of direction > 0 ? segments : segments.toReversed()) {
    found[source.index] = nearest;
    const translation = pairOf.get(source)!.translation.at(direction > 0 ? -1 : 0);
    if (translation) nearest = { source, translation };
  }
  return found;
}

function atEnd({ tree }: Document): Place {
  return { parent: tree, child: tree.children.at(-1)!, side: 'after' };
}

function insertion(markdown: string, unit: Unit, place: Place, before: Translation): Revision {
  const { text } = before.document;
  const { parent, child, side } = place;
  const { start } = rangeOf(child);
  if (isLabel(unit.node) && parent.type === 'containerDirective' && !isLabel(parent.children[0]!)) {
    const at = text.indexOf(parent.name, rangeOf(parent).start) + parent.name.length;
    return { start: at, end: at, text: markdown };
  }
  const isItem = unit.node.type === 'listItem' && parent.type === 'list';
  const bullet = isItem && /^[-*+]/.exec(text.slice(start, start + 1))?.[0];
  const block = bullet ? markdown.replace(/^[-*+]/, bullet) : markdown;
  const gap = gapOf(unit, place);
  const anchor = isLabel(child) ? rangeOf(parent).start : start;
  const prefix = indentAt(text, anchor);
  if (side === 'before') return { start, end: start, text: indent(block + gap, prefix) };
  const at = endOf(place, text);
  const following = siblingOf(child, parent, 1);
  const isCrowded = gap.length > 1 && following && !hasGap(child, following);
  const closing = isCrowded ? `\n${prefix.trimEnd()}` : '';
  return { start: at, end: at, text: indent(gap + block, prefix) + closing };
}

/** A table's head is followed by its rule, and an aside's title perhaps by attributes. */
function endOf({ parent, child }: Place, text: string): number {
  const { end } = rangeOf(child);
  if (parent.type === 'table' && parent.children.length === 1) return rangeOf(parent).end;
  return isLabel(child) ? end + text.slice(end).search(/\r?\n|$/) : end;
}

function gapOf({ node }: Unit, { parent, child, side }: Place): string {
  if (node.type === 'tableRow' && parent.type === 'table') return '\n';
  if (node.type === 'listItem' && parent.type === 'list') return parent.spread ? '\n\n' : '\n';
  const isTight = node.type === 'list' && parent.type === 'listItem' && !parent.spread;
  const isLast = side === 'after' && parent.children.at(-1) === child;
  return (isTight && isLast) || isLabel(child) ? '\n' : '\n\n';
}

function missingDefinitions({ source, document }: Translation, units: readonly Unit[]): Revision[] {
  const [theirs, ours] = [definitionsOf(source), definitionsOf(document)];
  const needed = new Set<Definition>();
  for (const unit of units) {
    walk(unit.node, (node) => {
      const isReference = node.type === 'linkReference' || node.type === 'imageReference';
      const definition = isReference && !ours.has(node.identifier) && theirs.get(node.identifier);
      if (definition) needed.add(definition);
    });
  }
  if (needed.size === 0) return [];
  const { end } = rangeOf(atEnd(document).child);
  const lines = [...needed].map(rangeOf).map((range) => source.text.slice(range.start, range.end));
  return [{ start: end, end, text: `\n\n${lines.join('\n')}` }];
}

function definitionsOf({ tree }: Document): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  walk(tree, (node) => {
    if (node.type === 'definition') definitions.set(node.identifier, node);
  });
  return definitions;
}
