// Readers' browsers hold these records, so every later version must read version 1.
// docs/playground.md describes the format.

/** What was entered for one task. Verdicts are not kept: they are judged again, in the page's language. */
export interface Answer {
  readonly given: readonly string[];
  /** The button that was pressed since: the one to check what is given, or "There is none". */
  readonly checked?: 'given' | 'none' | undefined;
  /** Numbers were typed on a page that writes a decimal comma. */
  readonly decimal?: 'comma' | undefined;
}

export interface GameRecord {
  /** The game's fingerprint, in case a later version draws other numbers for its seed. */
  readonly numbers: string;
  /** Every part was right at once. It stays so when an answer is changed later. */
  readonly solved: boolean;
  /** By the name of the task. */
  readonly answers: Readonly<Record<string, Answer>>;
}

export interface ExerciseRecord {
  readonly version: 1;
  /** Of the game on show. */
  readonly seed: number;
  /** Every game that the reader has seen, by seed. */
  readonly games: Readonly<Record<string, GameRecord>>;
}

export const LAST_SEED = 999_999;
export const NO_RECORD: ExerciseRecord = { version: 1, seed: 0, games: {} };

/** Starts the storage key of each of a wiki's exercises. Wikis on one origin differ in their base path. */
export function keyPrefix(base: string): string {
  return `payoff-progress:${base}/:`;
}

/** Keeps each part that is well formed. A record of a later version must be left as it is. */
export function readRecord(text: string | null): ExerciseRecord | 'later-version' {
  const { version, seed, games } = fieldsOf(parsed(text));
  if (version !== 1) return Number(version) > 1 ? 'later-version' : NO_RECORD;
  const isSeed =
    typeof seed === 'number' && Number.isInteger(seed) && seed >= 0 && seed <= LAST_SEED;
  return { version, seed: isSeed ? seed : 0, games: readEach(games, readGameRecord) };
}

function readGameRecord({ numbers, solved, answers }: Fields): GameRecord {
  return {
    numbers: String(numbers),
    solved: solved === true,
    answers: readEach(answers, readAnswer),
  };
}

function readAnswer({ given, checked, decimal }: Fields): Answer {
  return {
    given: Array.isArray(given) ? given.map(String) : [],
    checked: checked === 'given' || checked === 'none' ? checked : undefined,
    decimal: decimal === 'comma' ? decimal : undefined,
  };
}

type Fields = Readonly<Record<string, unknown>>;

function readEach<Item>(all: unknown, read: (fields: Fields) => Item): Record<string, Item> {
  const entries = Object.entries(fieldsOf(all));
  return Object.fromEntries(entries.map(([name, item]) => [name, read(fieldsOf(item))]));
}

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return undefined;
  }
}
