import type { Answer } from '@payoffwiki/claims';
import type { Wording } from './wording.ts';

export interface Around {
  readonly before: string;
  readonly after: string;
}

/** Answers that can follow "is", so that "the value is ≠ 3" needs its sign to be true. */
const PREDICATES: readonly string[] = ['number', 'player', 'class', 'type', 'none', 'infinite'];
const SENTENCE_START = /(?:^|[.!?。！？])\s*$/;
/** As in "is not equal to 3", a little may stand between the denial and the answer. */
const FEW_WORDS = /^(?:\s+\p{L}+){0,2}\s*$/u;
const FEW_CHARACTERS = /^\p{L}{0,3}\s*$/u;

/**
 * Whether the sentence does the denying, as in "(Up, Left) is no equilibrium" and "the value is not 3".
 * A sign there would be out of place, or a second denial.
 */
export function deniesInWords(answer: Answer, around: Around | undefined, words: Wording): boolean {
  if (!around || !/\p{L}/u.test(around.before + around.after)) return false;
  if (!PREDICATES.includes(answer.kind)) return true;
  const before = around.before.slice(-100).toLowerCase().replaceAll("'", '’');
  if (SENTENCE_START.test(before)) return true;
  const denials = words.text('answer.denials').split(/\s*,\s*/);
  return denials.some((denial) => {
    const at = before.lastIndexOf(denial);
    if (at < 0 || denial === '') return false;
    const rest = before.slice(at + denial.length);
    if (/\p{sc=Han}/u.test(denial)) return FEW_CHARACTERS.test(rest);
    const startsWord = denial.startsWith('’') || !/\p{L}/u.test(before.charAt(at - 1));
    return startsWord && FEW_WORDS.test(rest);
  });
}
