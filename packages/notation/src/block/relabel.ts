import type { Labels } from '../example.ts';
import { counted, listed, suggest, tooManyPlayers } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { excerpt } from '@payoffwiki/messages';
import type { Problem } from '../problem.ts';
import { readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { splitList, splitOnce } from '../text/split.ts';
import type { Block } from './block.ts';

export interface Relabelled extends Labels {
  /** Some list of labels went by position rather than by key. */
  readonly positional: boolean;
}

/**
 * Applies `players`, `rows`, `columns` and `moves`. Keys name the `current` labels or, in a
 * translation, those of the `source`.
 */
export function relabel(current: Labels, block: Block, source?: Labels): Relabelled {
  const { draft, faults } = block;
  const rule = source ? 'game-mismatch' : 'bad-block';
  let positional = false;
  const apply = (
    span: Span | undefined,
    labels: readonly string[],
    keys: readonly string[],
    noun: string,
  ) => {
    if (!span) return labels;
    const list = { span, labels, keys, noun, rule } as const;
    const items = splitList(span, block.settings.decimal);
    if (noun === 'player' && items.length > LIMITS.players) throw tooManyPlayers(span.at);
    const keyed = isKeyed(items);
    positional ||= !keyed && noun !== 'player';
    const renamed = keyed ? byKey(items, list, block) : byPosition(items, list, block);
    return renamed && areDistinct(renamed, list, block) ? renamed : labels;
  };
  const keys = source ?? current;
  const players = apply(draft.settings.players, current.players, keys.players, 'player');
  const spans = [draft.settings.rows, draft.settings.columns];
  for (const { player, labels } of draft.moves) {
    const name = readLabel(player.text);
    const index = players.includes(name) ? players.indexOf(name) : keys.players.indexOf(name);
    if (index < 0)
      faults.report(
        player.at,
        `There is no player "${excerpt(name)}". ${suggest(name, players, 'players')}`,
      );
    else if (spans[index])
      faults.report(
        player.at,
        `The moves of "${excerpt(name)}" are labelled twice. Keep one line.`,
      );
    else spans[index] = labels;
  }
  const moves = current.moves.map((labels, player) => {
    return apply(spans[player], labels, keys.moves[player]!, ['row', 'column'][player] ?? 'move');
  });
  return { players, moves, positional };
}

export function isKeyed(items: readonly Span[]): boolean {
  return items.some((item) => splitOnce(item, EQUALS));
}

const EQUALS = /(?<![<>])[=＝]/y;

interface List {
  readonly span: Span;
  readonly labels: readonly string[];
  readonly keys: readonly string[];
  readonly noun: string;
  readonly rule: Problem['rule'];
}

function byPosition(items: readonly Span[], { span, keys, noun, rule }: List, { faults }: Block) {
  const names = items.map(({ text }) => readLabel(text));
  const owner = rule === 'game-mismatch' ? 'the source' : 'the game';
  if (names.length !== keys.length) {
    const message = `This gives ${counted(names.length, 'label')}, but ${owner} has ${counted(keys.length, noun)}: ${listed(keys)}.`;
    faults.report(
      span.at,
      `${message} Give one for each, and put a label that holds a comma in double quotes.`,
      rule,
    );
    return undefined;
  }
  const known = new Set(keys);
  const counting = keys.every((key, index) => key === String(index + 1));
  if (
    counting ||
    !names.every((name) => known.has(name)) ||
    names.every((name, index) => name === keys[index])
  )
    return names;
  const message = `These are the ${noun}s of ${owner} in another order: it has ${listed(keys)}.`;
  faults.report(
    span.at,
    `${message} Labels go by position and move no payoffs, so keep that order.`,
    rule,
  );
  return undefined;
}

function byKey(items: readonly Span[], { labels, keys, noun, rule }: List, { faults }: Block) {
  const indices = new Map(
    [labels, keys].flatMap((names) => names.map((name, index) => [name, index] as const)),
  );
  const [renamed, done] = [[...labels], new Set<number>()];
  for (const item of items) {
    const [key, label] = splitOnce(item, EQUALS)?.map(({ text }) => readLabel(text)) ?? [];
    const index = indices.get(key ?? '');
    if (key === undefined) {
      faults.report(
        item.at,
        `"${excerpt(item.text)}" has no key, as the other labels have. Write "Old = New" for each.`,
      );
    } else if (index === undefined) {
      const hint = `${suggest(key, keys, `${noun}s`)} A label that holds = goes in double quotes.`;
      faults.report(item.at, `There is no ${noun} "${excerpt(key)}". ${hint}`, rule);
    } else if (done.has(index)) {
      faults.report(item.at, `"${excerpt(key)}" is labelled twice. Keep one.`);
    } else {
      renamed[index] = label!;
      done.add(index);
    }
  }
  return renamed;
}

function areDistinct(names: readonly string[], { span, noun }: List, { faults }: Block): boolean {
  const seen = new Set<string>();
  const odd = names.find((name) => name === '' || seen.size === seen.add(name).size);
  if (odd === undefined) return true;
  const fault = odd
    ? `Two ${noun}s are labelled "${excerpt(odd)}".`
    : 'One of these labels is empty.';
  faults.report(span.at, `${fault} Give each ${noun} its own label.`);
  return false;
}
