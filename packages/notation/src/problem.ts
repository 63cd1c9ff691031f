import { Lines, word, type Point } from '@payoffwiki/messages';
import type { BlockReading } from './reading.ts';

/** An issue in English, at the place where it starts. */
export interface Problem extends Point {
  readonly rule:
    'wrong-answer' | 'bad-block' | 'bad-claim' | 'ambiguous-number' | 'too-large' | 'game-mismatch';
  /** What was found, what was expected, and the fix. */
  readonly message: string;
}

/** The problems are worded when they are first read, so a caller that takes the issues words nothing. */
export function withProblems(text: string, reading: Omit<BlockReading, 'problems'>): BlockReading {
  let problems: readonly Problem[] | undefined;
  return {
    ...reading,
    get problems() {
      const lines = new Lines(text);
      return (problems ??= reading.issues.map(({ start, rule, message }) => ({
        ...lines.pointAt(start),
        rule: rule as Problem['rule'],
        message: word(message),
      })));
    },
  };
}
