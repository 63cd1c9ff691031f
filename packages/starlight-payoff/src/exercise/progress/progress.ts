import { NO_RECORD, readRecord, type ExerciseRecord, type GameRecord } from './record.ts';
import { storedText, storeText, watchStorage } from './storage.ts';

/** Side by side, a page holds an exercise twice, and `storage` events reach only other pages. */
const SAVED = 'payoff-progress';

/** One exercise's record. Where it cannot be stored, it lasts as long as the page. */
export class Progress {
  record: ExerciseRecord = NO_RECORD;
  /** The browser refused the last change. */
  isUnsaved = false;
  readonly #key: string | undefined;
  /** As last read or written. */
  #text: string | null = null;

  /** An exercise in the playground has no key. */
  constructor(key: string | undefined) {
    this.#key = key;
    this.#load();
  }

  /** Calls the listener when something else has changed or cleared the record. */
  watch(listener: () => void): void {
    if (!this.#key) return;
    const reload = () => {
      if (this.#load()) listener();
    };
    watchStorage(reload);
    addEventListener(SAVED, reload);
  }

  /** Answers that were given for other numbers are dropped. */
  game(seed: number, numbers: string): GameRecord {
    const saved = this.record.games[seed];
    return saved?.numbers === numbers ? saved : { numbers, solved: false, answers: {} };
  }

  /** Makes this the game on show. */
  save(seed: number, game: GameRecord): void {
    this.record = { version: 1, seed, games: { ...this.record.games, [seed]: game } };
    if (!this.#key) return;
    const text = JSON.stringify(this.record);
    this.isUnsaved = readRecord(this.#text) === 'later-version' || !storeText(this.#key, text);
    if (this.isUnsaved) return;
    this.#text = text;
    dispatchEvent(new Event(SAVED));
  }

  /** Whether there was anything new. */
  #load(): boolean {
    const text = this.#key ? storedText(this.#key) : null;
    if (text === this.#text) return false;
    const record = readRecord(text);
    this.#text = text;
    this.record = record === 'later-version' ? NO_RECORD : record;
    return true;
  }
}
