import type { Feedback } from '../tasks/feedback.ts';
import type { Progress } from './progress.ts';
import type { Answer, GameRecord } from './record.ts';

/** A task's answer as it was left, and the way to keep a new one. Give the verdict first. */
export interface Memory extends Answer {
  keep(answer: Answer): void;
}

/** The reader's work on one game of an exercise. */
export class Attempt {
  onSave: () => void = () => {};
  readonly #progress: Progress;
  readonly #seed: number;
  readonly #parts: Feedback[] = [];
  #game: GameRecord;

  constructor(progress: Progress, seed: number, numbers: string) {
    this.#progress = progress;
    this.#seed = seed;
    this.#game = progress.game(seed, numbers);
  }

  /** The game is solved once every task's `feedback` says so. */
  task(name: string, feedback?: Feedback): Memory {
    if (feedback) this.#parts.push(feedback);
    return {
      ...(this.#game.answers[name] ?? { given: [] }),
      keep: (answer) => {
        this.#game = { ...this.#game, answers: { ...this.#game.answers, [name]: answer } };
        this.save();
      },
    };
  }

  get tally(): { right: number; total: number } {
    const right = this.#parts.filter(({ isSettled }) => isSettled).length;
    return { right, total: this.#parts.length };
  }

  save(): void {
    const { right, total } = this.tally;
    if (right === total) this.#game = { ...this.#game, solved: true };
    this.#progress.save(this.#seed, this.#game);
    this.onSave();
  }
}
