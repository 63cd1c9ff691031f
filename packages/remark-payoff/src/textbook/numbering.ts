import type { Nodes } from 'mdast';
import type { Outline, Target } from './outline.ts';
import { twinsOf, type Pair } from './twins.ts';

export interface Numbered extends Target {
  /** Absent for a heading, and for a line that has none. */
  readonly number: string | undefined;
  /** Its node, and those that it translates. */
  readonly nodes: readonly Nodes[];
}

/** What a translation takes its numbers from. */
export interface Source {
  readonly numbering: Numbering;
  readonly pairs: readonly Pair[];
}

/**
 * Each kind counts from 1 in each article. A translation has its source's numbers and ids, and what
 * only the translation has is numbered after the source's last.
 */
export class Numbering {
  readonly targets: readonly Numbered[];
  /** Also those of the sources, which a translation shows where it lacks them. */
  readonly #all: readonly Numbered[];
  readonly #byId = new Map<string, Numbered>();
  readonly #counts: Map<Target['kind'], number>;

  constructor({ targets }: Outline, source?: Source) {
    const theirs = source ? source.numbering.#all : [];
    const twins = source && twinsOf(targets, source.numbering.targets, source.pairs);
    this.#counts = new Map(source && source.numbering.#counts);
    this.targets = targets.map((each) =>
      this.#numbered(each, twins?.get(each) as Numbered | undefined),
    );
    this.#all = this.targets.concat(theirs);
    for (const target of this.#all) {
      for (const id of target.ids) if (!this.#byId.has(id)) this.#byId.set(id, target);
    }
  }

  /** By its id, or by its node in this page or in a source. */
  find(name: string | Nodes): Numbered | undefined {
    if (typeof name === 'string') return this.#byId.get(name);
    return this.#all.find(({ nodes }) => nodes.includes(name));
  }

  #numbered(target: Target, twin: Numbered | undefined): Numbered {
    return {
      ...target,
      ids: [...new Set([...target.ids, ...(twin?.ids ?? [])])],
      number: target.tag ?? twin?.number ?? this.#next(target),
      nodes: [target.node, ...(twin?.nodes ?? [])],
    };
  }

  #next({ kind, isCounted, ids }: Target): string | undefined {
    if (!isCounted && !(kind === 'equation' && ids.length > 0)) return undefined;
    const count = (this.#counts.get(kind) ?? 0) + 1;
    this.#counts.set(kind, count);
    return String(count);
  }
}
