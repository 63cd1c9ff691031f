import { excerpt, sentences, type Message } from '@payoffwiki/messages';
import { nameList, type Faults } from '../faults.ts';
import { readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { splitOnce } from '../text/split.ts';
import { LABEL_KINDS, nearestLabelFix, unknownLabel, type LabelKind } from './label-kinds.ts';

/** One setting that labels the players, or one player's moves. */
export interface LabelList {
  readonly span: Span;
  readonly items: readonly Span[];
  readonly kind: LabelKind;
  /** The labels so far. */
  readonly labels: readonly string[];
  /** What keys and positions refer to. In a translation these are the source's labels. */
  readonly keys: readonly string[];
  readonly rule: 'game-mismatch' | 'bad-block';
}

const EQUALS = /(?<![<>])[=＝]/y;

export function isKeyed(items: readonly Span[]): boolean {
  return items.some((item) => splitOnce(item, EQUALS));
}

/** The new labels. A list that is wrong is reported, and leaves the old ones. */
export function applyList(list: LabelList, faults: Faults): readonly string[] {
  const renamed = isKeyed(list.items) ? byKey(list, faults) : byPosition(list, faults);
  return renamed && areDistinct(renamed, list, faults) ? renamed : list.labels;
}

function byPosition({ span, items, keys, kind, rule }: LabelList, faults: Faults) {
  const typed = items.map(({ text }) => readLabel(text));
  const inSource = rule === 'game-mismatch';
  const names = nameList(keys);
  if (typed.length !== keys.length) {
    const has: Message = { key: LABEL_KINDS[kind].counted, values: { count: keys.length } };
    const key = inSource ? 'labels.countInSource' : 'labels.countInGame';
    const found: Message = { key, values: { count: typed.length, has, names } };
    faults.report(span, sentences(found, { key: 'labels.giveOneEach' }), rule);
    return undefined;
  }
  if (!isReordering(typed, keys)) return typed;
  const key = inSource ? 'labels.orderInSource' : 'labels.orderInGame';
  faults.report(span, sentences({ key, values: { names } }, { key: 'labels.keepOrder' }), rule);
  return undefined;
}

function isReordering(typed: readonly string[], keys: readonly string[]): boolean {
  const known = new Set(keys);
  const areNumbered = keys.every((key, index) => key === String(index + 1));
  return (
    !areNumbered &&
    typed.every((name) => known.has(name)) &&
    typed.some((name, index) => name !== keys[index])
  );
}

function byKey({ items, labels, keys, kind, rule }: LabelList, faults: Faults) {
  const indices = new Map(
    [labels, keys].flatMap((names) => names.map((name, index) => [name, index] as const)),
  );
  const [renamed, done] = [[...labels], new Set<number>()];
  for (const item of items) {
    const sides = splitOnce(item, EQUALS);
    if (!sides) {
      faults.report(item, { key: 'labels.noKey', values: { text: excerpt(item.text) } });
      continue;
    }
    const [key, label] = sides;
    const name = readLabel(key.text);
    const index = indices.get(name);
    if (index === undefined) {
      const message = sentences(unknownLabel(kind, name, keys), { key: 'labels.quoteEquals' });
      faults.report(key, message, rule, nearestLabelFix(key, keys));
    } else if (done.has(index)) {
      faults.report(key, { key: 'labels.keyTwice', values: { name: excerpt(name) } });
    } else {
      renamed[index] = readLabel(label.text);
      done.add(index);
    }
  }
  return renamed;
}

function areDistinct(names: readonly string[], { span, kind }: LabelList, faults: Faults): boolean {
  const seen = new Set<string>();
  const odd = names.find((name) => name === '' || seen.size === seen.add(name).size);
  if (odd === undefined) return true;
  faults.report(
    span,
    odd
      ? { key: LABEL_KINDS[kind].repeated, values: { name: excerpt(odd) } }
      : { key: 'labels.empty' },
  );
  return false;
}
