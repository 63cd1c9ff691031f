import type { AnyExample } from '@payoffwiki/notation';
import { writeLabelsBlock } from '@payoffwiki/notation/internal';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import { blockOf } from '@payoffwiki/workspace';
import type { Translation } from '../translation.ts';

export interface LabelField {
  /** `rest` holds the block's lines that are not labels, such as its own claims. */
  readonly role: 'title' | 'player' | 'move' | 'rest';
  readonly original: string;
  /** Whose move it is. Absent for a move of chance. */
  readonly player?: string | undefined;
  readonly value: string;
}

export interface LabelForm {
  readonly fields: readonly LabelField[];
  /** The block for one value in each field. An empty label is the source's. */
  readonly write: (values: readonly string[]) => string;
}

type Setting = 'id' | 'title' | 'players' | 'moves';

/**
 * The labels of a pair of blocks as fields. `text` is the translated block, or a copy to start from.
 * There is no form if fields cannot say all that the block says.
 */
export function labelForm(
  pair: TrackedPair,
  both: Translation,
  text: string,
): LabelForm | undefined {
  const source = blockOf(both.source, pair.source)?.solved?.example;
  const block = blockOf(both.document, pair.translation);
  const own = pair.translation.length > 0 ? block?.solved?.example : source;
  const isOneBlock = pair.source.length === 1 && pair.translation.length <= 1;
  if (!source || !own || !isOneBlock || block?.reading.translates?.copy) return undefined;
  const lines = text.split('\n');
  const isCopy = pair.state === 'missing' || pair.state === 'untranslated';
  const stated = new Set(isCopy ? ['id'] : lines.map(settingOf));
  const statesLabels = stated.has('players') || stated.has('moves');
  const slots = slotsOf(source, own, statesLabels);
  const shown = slots.filter(({ isShown }) => isShown);
  const isHiddenRenamed = slots.some((slot) => !slot.isShown && slot.value !== slot.original);
  if (shown.length === 0 || (statesLabels && isHiddenRenamed)) return undefined;

  const rest = lines.filter((line) => !settingOf(line)).join('\n');
  const restField: LabelField = { role: 'rest', original: '', value: rest.trim() };
  const linesFor = (values: readonly string[]): string[] => {
    const typed = new Map(shown.map((slot, at) => [slot, values[at]!.trim() || slot.original]));
    const labels = slots.map((slot) => typed.get(slot) ?? slot.original);
    const take = (names: readonly string[]): string[] => labels.splice(0, names.length);
    const [title] = take(['title']);
    const [players, moves] = [take(source.game.players), source.game.moves.map(take)];
    return writeLabelsBlock(source, { title, players, moves }).trimEnd().split('\n');
  };
  const unchanged = linesFor(shown.map(({ value }) => value));
  return {
    fields: [
      ...shown.map(({ role, original, player, value }) => ({ role, original, player, value })),
      ...(restField.value ? [restField] : []),
    ],
    write(values) {
      // A label that the block does not state may follow another block, and should go on doing so.
      const labels = linesFor(values).filter(
        (line) => stated.has(settingOf(line)) || !unchanged.includes(line),
      );
      const gap = rest.startsWith('\n') ? '\n' : '';
      const block = [...labels, gap + (values[shown.length] ?? '')].join('\n').trimEnd();
      return block || linesFor(values).join('\n');
    },
  };
}

interface Slot extends LabelField {
  readonly isShown: boolean;
}

/** The title, the players, then each one's moves. A borrowed label is translated where it is lent. */
function slotsOf(source: AnyExample, own: AnyExample, statesLabels: boolean): Slot[] {
  const slot = (field: LabelField, isWritten: boolean): Slot => {
    const isBorrowed = source.borrowedLabels?.has(field.original) ?? false;
    const isRenamed = statesLabels && field.value !== field.original;
    return { ...field, isShown: isWritten && (!isBorrowed || isRenamed) };
  };
  const isWord = (label: string): boolean => /\p{L}/u.test(label);
  const { players, moves } = source.game;
  return [
    slot({ role: 'title', original: source.title ?? '', value: own.title ?? '' }, !!own.title),
    ...players.map((original, at) => {
      const value = own.game.players[at]!;
      return slot({ role: 'player', original, value }, source.namedPlayers && isWord(original));
    }),
    ...moves.flatMap((labels, owner) =>
      labels.map((original, at) => {
        const value = own.game.moves[owner]![at]!;
        return slot({ role: 'move', original, player: players[owner], value }, isWord(original));
      }),
    ),
  ];
}

function settingOf(line: string): Setting | undefined {
  const name = /^\s*(id|title|players|rows|columns|moves(?= ))(?:\s*|(?<=moves) .*?)[:：]/i
    .exec(line)?.[1]
    ?.toLowerCase();
  return name === 'rows' || name === 'columns' ? 'moves' : (name as Setting | undefined);
}
