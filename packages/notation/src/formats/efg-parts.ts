// The information sets and outcomes of a `.efg` file. Each is described once, and may then be
// repeated in full or by its number alone.
import type { Message } from '@payoffwiki/messages';
import { Fault, type Faults } from '../faults.ts';
import { tidyLabel } from '../text/label.ts';
import { numbersIn, type Numbers } from '../tree/entries.ts';
import { moveTidier, type SetLabels } from './efg-labels.ts';
import type { NfgScanner } from './nfg-scanner.ts';
import { payoffReader, type Payoff } from './payoff-list.ts';

export interface EfgSet extends SetLabels {
  /** Only where the owner is chance. */
  readonly chances: Numbers | undefined;
  /** How many nodes it has. */
  uses: number;
}

const WANTED = {
  set: { key: 'efg.wanted.set' },
  setName: { key: 'efg.wanted.setName' },
  moves: { key: 'nfg.wanted.moves' },
  move: { key: 'nfg.wanted.move' },
  probability: { key: 'efg.wanted.probability' },
  outcome: { key: 'nfg.wanted.outcomeNumber' },
  outcomeName: { key: 'nfg.wanted.outcomeName' },
  payoffs: { key: 'nfg.wanted.outcome' },
  payoff: { key: 'nfg.wanted.payoff' },
} as const satisfies Record<string, Message>;

const sameNumbers = (a: Numbers | undefined, b: Numbers | undefined) =>
  !a || !b || a.values.every((value, index) => value.equals(b.values[index]!));

export class EfgParts {
  /** In order of first appearance. */
  readonly sets: EfgSet[] = [];
  readonly #efg: NfgScanner;
  readonly #faults: Faults;
  readonly #players: number;
  readonly #setsByOwner: Map<number, EfgSet>[];
  readonly #outcomes = new Map<number, Numbers>();
  readonly #number = payoffReader();
  readonly #tidy = moveTidier();

  constructor(efg: NfgScanner, players: number, faults: Faults) {
    this.#efg = efg;
    this.#faults = faults;
    this.#players = players;
    this.#setsByOwner = Array.from({ length: players + 1 }, () => new Map<number, EfgSet>());
  }

  readSet(owner: number): EfgSet {
    const efg = this.#efg;
    const { at } = efg;
    const number = efg.whole(WANTED.set);
    const name = efg.next === '"' ? tidyLabel(efg.label(WANTED.setName)) : '';
    const given = efg.next === '{' ? this.#readMoves(owner) : undefined;
    let set = this.#setsByOwner[owner]!.get(number);
    if (!set) {
      if (!given) throw new Fault(efg.since(at), { key: 'efg.unknownSet', values: { number } });
      set = { owner, name, moves: given.moves, chances: given.chances, uses: 0 };
      this.#setsByOwner[owner]!.set(number, set);
      this.sets.push(set);
    } else if (given && !(given.moves === set.moves && sameNumbers(given.chances, set.chances))) {
      throw new Fault(efg.since(at), { key: 'efg.setDiffers', values: { number } });
    }
    set.name ||= name;
    if (name && name !== set.name) {
      this.#faults.notice(efg.since(at), { key: 'efg.setRenamed', values: { number } });
    }
    set.uses++;
    return set;
  }

  /** Undefined for outcome 0, which stands for none. */
  readOutcome(): Numbers | undefined {
    const efg = this.#efg;
    const { at } = efg;
    const number = efg.whole(WANTED.outcome);
    if (efg.next === '"') efg.label(WANTED.outcomeName);
    const known = this.#outcomes.get(number);
    if (efg.next !== '{') {
      if (known || number === 0) return known;
      throw new Fault(efg.since(at), { key: 'efg.unknownOutcome', values: { number } });
    }
    const given = numbersIn(efg.list(WANTED.payoffs, () => this.#number(efg.word(WANTED.payoff))));
    if (number === 0) throw new Fault(efg.since(at), { key: 'efg.nullOutcome' });
    if (given.values.length !== this.#players) {
      const values = { count: this.#players, found: given.values.length };
      throw new Fault(efg.since(at), { key: 'efg.payoffCount', values });
    }
    if (!sameNumbers(known, given)) {
      throw new Fault(efg.since(at), { key: 'efg.outcomeDiffers', values: { number } });
    }
    if (!known) this.#outcomes.set(number, given);
    return known ?? given;
  }

  #readMoves(owner: number): Pick<EfgSet, 'moves' | 'chances'> {
    const efg = this.#efg;
    const { at } = efg;
    const chances: Payoff[] = [];
    const labels = efg.list(WANTED.moves, () => {
      const label = efg.label(WANTED.move);
      if (owner === this.#players) chances.push(this.#number(efg.word(WANTED.probability)));
      return label;
    });
    if (labels.length === 0) throw new Fault(efg.since(at), { key: 'efg.noMoves' });
    return {
      moves: this.#tidy(labels),
      chances: chances.length > 0 ? numbersIn(chances) : undefined,
    };
  }
}
