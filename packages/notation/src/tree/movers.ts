import { excerpt } from '@payoffwiki/messages';
import type { Block } from '../block/block.ts';
import { nearestLabelFix, unknownLabel } from '../block/label-kinds.ts';
import { Fault, tooManyPlayers } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { looksNumeric } from '../table/row.ts';
import { readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { splitList, splitOnce } from '../text/split.ts';
import { isChance, splitMover } from './line.ts';
import type { Nesting } from './nest.ts';

/** Who moves at a node. Chance has no player. */
export interface Mover {
  readonly player: string | undefined;
  readonly set: string | undefined;
}

export interface Movers {
  /** In the order of their payoffs. */
  readonly players: readonly string[];
  /** By the text after the arrow. */
  readonly byTarget: ReadonlyMap<string, Mover>;
}

export const SET_NAME: RegExp = /^[\p{L}\p{N}\p{M}_][\p{L}\p{N}\p{M}_.'′-]*$/u;

/** `known` are the players of the source, which a translation's copy of its tree may name too. */
export function readMovers(nesting: Nesting, block: Block, known: readonly string[] = []): Movers {
  const { faults } = block;
  const listed = listedPlayers(block, known);
  const byTarget = new Map<string, Mover>();
  const players = new Set(listed?.values());
  for (const [node, below] of nesting.children.entries()) {
    if (!below || byTarget.has(nesting.targets[node]!)) continue;
    faults.attempt(() => {
      const { move, target } = nesting.lineOf(node);
      const { player, set } = splitMover(target);
      if (player.text === '') {
        const key = node === 0 ? 'outline.noFirstMover' : 'outline.noMover';
        throw new Fault(target.text ? target : move, { key });
      }
      if (node > 0 && !set && isPayoffs(player.text, listed, players)) {
        const values = { text: excerpt(target.text) };
        throw new Fault(nesting.lineOf(below[0]!).move, { key: 'outline.underPayoffs', values });
      }
      const mover = moverOf(player, set, listed);
      if (mover.player !== undefined && players.add(mover.player).size > LIMITS.players)
        throw tooManyPlayers(player);
      byTarget.set(target.text, mover);
    });
  }
  return { players: listed ? [...players] : inOrder([...players]), byTarget };
}

type Listed = ReadonlyMap<string, string> | undefined;

/** Each name that the outline may use, with the label of its player. */
function listedPlayers({ draft, settings }: Block, known: readonly string[]): Listed {
  const span = draft.settings.players;
  if (!span) return undefined;
  const items = splitList(span, settings.decimal);
  if (items.length > LIMITS.players) throw tooManyPlayers(span);
  const pairs = items.map((item, at) => {
    const [key, label] = splitOnce(item, /(?<![<>])[=＝]/y) ?? [undefined, item];
    const name = readLabel(label.text);
    return [key ? readLabel(key.text) : (known[at] ?? name), name] as const;
  });
  const isByKey = known.length > 0 && pairs.every(([key]) => known.includes(key));
  const all = isByKey
    ? [...new Map([...known.map((key) => [key, key] as const), ...pairs])]
    : pairs;
  const names = all.map(([, name]) => name);
  if (names.includes('')) throw new Fault(span, { key: 'labels.empty' });
  const repeated = names.find((name, at) => names.indexOf(name) !== at);
  if (repeated !== undefined)
    throw new Fault(span, { key: 'labels.twoPlayers', values: { name: excerpt(repeated) } });
  return new Map([
    ...names.map((name) => [name, name] as const),
    ...all.filter(([key]) => !names.includes(key)),
  ]);
}

/** Players may be named 1 and 2, but a number among named players is a payoff. */
function isPayoffs(text: string, listed: Listed, met: ReadonlySet<string>): boolean {
  if (!looksNumeric(text) || listed?.has(readLabel(text))) return false;
  const isNumbered = (name: string) => /^[1-9]\d?$/.test(name);
  return listed !== undefined || !isNumbered(text) || ![...met].every(isNumbered);
}

function moverOf(player: Span, set: Span | undefined, listed: Listed): Mover {
  const text = excerpt(set?.text ?? '');
  if (isChance(player.text)) {
    if (set) throw new Fault(set, { key: 'outline.chanceInSet', values: { text } });
    return { player: undefined, set: undefined };
  }
  const name = set?.text.slice(1).trim().normalize();
  if (set && !SET_NAME.test(name!))
    throw new Fault(set, { key: 'outline.badSetName', values: { text } });
  const typed = readLabel(player.text);
  if (typed === '') throw new Fault(player, { key: 'outline.noMover' });
  if (!listed || listed.has(typed)) return { player: listed?.get(typed) ?? typed, set: name };
  const names = [...new Set(listed.values()), 'chance'];
  const fix = nearestLabelFix(player, names);
  throw new Fault(player, unknownLabel('player', typed, names), 'bad-block', fix);
}

/** Numbered players, such as P2 and P1, go by their numbers, and others by who moves first. */
function inOrder(names: readonly string[]): readonly string[] {
  const stems = new Set(names.map((name) => /^(\D*)\d+$/.exec(name)?.[1]));
  if (stems.size > 1 || stems.has(undefined)) return names;
  const numberOf = (name: string) => Number(/\d+$/.exec(name)![0]);
  return names.toSorted((a, b) => numberOf(a) - numberOf(b));
}
