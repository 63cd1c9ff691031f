import {
  excerpt,
  IssueError,
  Lines,
  nearest,
  type Edit,
  type Issue,
  type Message,
  type Point,
  type Value,
} from '@payoffwiki/messages';
import { LIMITS } from './limits.ts';
import type { Problem } from './problem.ts';
import type { Span } from './text/span.ts';

/** The text that is wrong, or the offset at which something is missing. */
export type Where = Span | number;

/** An issue in a game's text. It is thrown where reading cannot go on. */
export class Fault extends IssueError {
  constructor(
    where: Where,
    message: Message,
    rule: Problem['rule'] = 'bad-block',
    fix?: readonly Edit[],
  ) {
    super({ ...issueAt(where, message, rule), ...(fix && { fix }) });
  }
}

function issueAt(where: Where, message: Message, rule: Issue['rule']): Issue {
  const { at, text } = typeof where === 'number' ? { at: where, text: '' } : where;
  return { rule, message, start: at, end: at + text.length };
}

const MOST_REPORTED = 200;

/** Gathers the faults of one text, so that one run reports them all. */
export class Faults {
  readonly text: string;
  /** Warnings about a reading that may not be the one that was meant. */
  readonly notices: Issue[] = [];
  readonly #issues: Issue[] = [];
  readonly #lines: Lines;

  constructor(text: string) {
    this.text = text;
    this.#lines = new Lines(text);
  }

  get count(): number {
    return this.#issues.length;
  }

  report(where: Where, message: Message, rule?: Problem['rule'], fix?: readonly Edit[]): void {
    this.#issues.push(new Fault(where, message, rule, fix).issue);
    if (this.count < MOST_REPORTED) return;
    throw new Fault(where, { key: 'reading.stopped', values: { count: MOST_REPORTED } });
  }

  notice(where: Where, message: Message): void {
    const { length } = this.notices;
    if (length > MOST_REPORTED) return;
    const more: Message = { key: 'reading.moreNotices', values: { count: MOST_REPORTED } };
    this.notices.push(issueAt(where, length < MOST_REPORTED ? message : more, 'doubtful-reading'));
  }

  /** Runs one step of the reading. If that throws a fault, the next step can still go on. */
  attempt<Result>(step: () => Result): Result | undefined {
    if (this.count > MOST_REPORTED) return undefined;
    try {
      return step();
    } catch (error) {
      if (!(error instanceof IssueError)) throw error;
      this.#issues.push(error.issue);
      return undefined;
    }
  }

  pointAt(offset: number): Point {
    return this.#lines.pointAt(offset);
  }

  /** In the order of the text. */
  issues(): Issue[] {
    return this.#issues.toSorted((a, b) => a.start - b.start);
  }
}

export function tooManyCells(where: Where): Fault {
  const values = { limit: { amount: LIMITS.cells } };
  return new Fault(where, { key: 'reading.tooManyCells', values }, 'too-large');
}

export function tooManyPlayers(where: Where): Fault {
  const values = { limit: LIMITS.players };
  return new Fault(where, { key: 'reading.tooManyPlayers', values }, 'too-large');
}

/** Checks the limits on a game with so many moves for each player. */
export function checkSize(counts: readonly number[], where: Where): void {
  if (counts.length > LIMITS.players) throw tooManyPlayers(where);
  if (cellCount(counts) > LIMITS.cells) throw tooManyCells(where);
}

export function cellCount(counts: readonly number[]): number {
  return counts.reduce((product, count) => product * count, 1);
}

const MOST_LISTED = 20;

/** Users' names as one value of a message. A long list is cut short. */
export function nameList(names: readonly string[]): Value {
  const shown = { join: 'commas', items: names.slice(0, MOST_LISTED).map(excerpt) } as const;
  return names.length > MOST_LISTED
    ? { key: 'reading.moreNames', values: { names: shown } }
    : shown;
}

/** The sentence that follows an unknown name: the nearest one if any is near, or else `otherwise`. */
export function suggestion(name: string, names: readonly string[], otherwise: Message): Message {
  const near = nearest(name, names);
  if (near === undefined) return otherwise;
  return { key: 'common.didYouMean', values: { name: excerpt(near) } };
}

/** The fix that puts `text` in place of a span. There is none without a text. */
export function replacing(span: Span, text: string | undefined): Edit[] | undefined {
  if (text === undefined) return undefined;
  return [{ start: span.at, end: span.at + span.text.length, text }];
}
