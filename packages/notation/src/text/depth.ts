import { Fault } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import type { Span } from './span.ts';

const OPENERS = new RegExp(`(?<![([{]\\s?)(?:[([{]\\s?){${LIMITS.depth}}(?=[([{])`);

export function tooDeep(at: number): Fault {
  return new Fault(at, { key: 'text.tooDeep', values: { limit: LIMITS.depth } }, 'too-large');
}

/** Where a grammar nests nothing, such a run would pass for a label or a slip of syntax. */
export function checkOpeners({ text, at }: Span): void {
  const run = OPENERS.exec(text);
  if (run) throw tooDeep(at + run.index + run[0].length);
}
