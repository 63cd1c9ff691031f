import type { Range } from '@payoffwiki/messages';
import { groupBy } from '../group-by.ts';
import type { Target } from './outline.ts';

/** Paragraphs of a source, and those that translate them. */
export interface Pair {
  readonly source: readonly Range[];
  readonly translation: readonly Range[];
}

/**
 * For each target of a translation, the source's that it stands for. A shared id decides first, then
 * the same TeX, and then the paragraphs that were aligned. None of these depends on the order.
 */
export function twinsOf(
  own: readonly Target[],
  source: readonly Target[],
  pairs: readonly Pair[],
): Map<Target, Target> {
  const twins = new Map<Target, Target>();
  const taken = new Set<Target>();

  function match(
    ours: readonly Target[],
    theirs: readonly Target[],
    keysOf: (target: Target) => readonly string[],
  ): void {
    const keyed = theirs.flatMap((target) => keysOf(target).map((key) => ({ key, target })));
    const byKey = groupBy(keyed, ({ key, target }) => `${target.kind} ${key}`);
    for (const target of ours.filter((each) => !twins.has(each))) {
      const candidates = keysOf(target).flatMap((key) => byKey.get(`${target.kind} ${key}`) ?? []);
      const twin = candidates.find((each) => !taken.has(each.target))?.target;
      if (!twin) continue;
      twins.set(target, twin);
      taken.add(twin);
    }
  }

  const texOf = ({ kind, words }: Target): string[] => (kind === 'equation' ? [words] : []);
  const aligned = pairs.map(({ translation, source: original }) => ({
    ours: touchedBy(translation, own),
    theirs: touchedBy(original, source),
  }));
  match(own, source, ({ ids }) => ids);
  // A formula may stand twice in a page, so its aligned copy comes before any other.
  for (const { ours, theirs } of aligned) match(ours, theirs, texOf);
  match(own, source, texOf);
  for (const { ours, theirs } of aligned) match(ours, theirs, () => ['']);
  return twins;
}

function touchedBy(ranges: readonly Range[], targets: readonly Target[]): Target[] {
  return targets.filter((target) =>
    ranges.some(({ start, end }) => start < target.end && target.start < end),
  );
}
