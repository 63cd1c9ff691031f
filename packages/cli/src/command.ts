import { existsSync } from 'node:fs';
import { CallError, type List, type Message, type Value } from '@payoffwiki/messages';

export interface Flag {
  readonly help: Message;
  /** The name of the flag's value in the help, such as `FILE`. Without one the flag is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
}

export interface Call {
  readonly operands: readonly string[];
  readonly has: (flag: string) => boolean;
  readonly value: (flag: string) => string | undefined;
  /** The language of what is printed. It never decides how a file is read. */
  readonly language: string;
  /** Puts a message into that language. */
  readonly word: (message: Value) => string;
}

/** 0: fine. 1: the content is wrong. A wrong call throws a `UsageError`. */
export type ExitStatus = 0 | 1;

/** Each file in `commands/` exports one, as `command`. */
export interface Command {
  readonly summary: Message;
  /** As the help shows them: `FILE`, `[DIR]`, `FILE…`, `[PATH…]`. Their count is enforced. */
  readonly operands: readonly string[];
  readonly flags: Readonly<Record<string, Flag>>;
  readonly run: (call: Call) => ExitStatus | Promise<ExitStatus>;
}

/** A wrong call that the command's usage line helps to fix. */
export class UsageError extends CallError {}

/** Every command takes `--lang`. One that reads a file in that language has its own help for it. */
export function flagsOf({ flags }: Command): Command['flags'] {
  return { ...flags, lang: flags['lang'] ?? { value: 'L', help: { key: 'flag.lang' } } };
}

export const ENCODING_FLAG: Flag = { value: 'LABEL', help: { key: 'flag.encoding' } };

export const BUDGET_FLAG: Flag = { value: 'STEPS', help: { key: 'flag.budget' } };

export function budgetOf(call: Call): number | undefined {
  const text = call.value('budget') ?? process.env['PAYOFF_BUDGET'];
  if (text === undefined) return undefined;
  if (Number(text) >= 1) return Math.floor(Number(text));
  throw new UsageError({ key: 'usage.badBudget', values: { text } });
}

export function defaultFolder(): string {
  return process.env['CONTENT_DIR'] || (existsSync('content') ? 'content' : '.');
}

/** A list with commas. It leaves out the items that are absent. */
export function commas(items: readonly (Value | false)[]): List {
  return { join: 'commas', items: items.filter((item) => item !== false) };
}
