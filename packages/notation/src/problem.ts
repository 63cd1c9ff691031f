import type { Point } from '@payoffwiki/messages';

export interface Problem extends Point {
  readonly rule:
    'wrong-answer' | 'bad-block' | 'bad-claim' | 'ambiguous-number' | 'too-large' | 'game-mismatch';
  /** What was found, what was expected, and the fix. */
  readonly message: string;
}
