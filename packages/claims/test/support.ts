import { word } from '@payoffwiki/messages';
import { readBlocks } from '@payoffwiki/notation';
import { analyse, type SolveOptions } from '@payoffwiki/solver';
import { describe, expect, test } from 'vitest';
import { judgeClaim } from '../src/index.ts';
import { writeStatement } from '../src/write.ts';

export const RED_BLUE = `players: Red, Blue
|   | A   | B   | C   |
| 1 | 30  | -10 | 20  |
| 2 | -10 | 20  | -20 |
`;

export const PRISONERS = `players: Ann, Bob
payoffs: costs
|       | Quiet | Talk |
| Quiet | 1, 1  | 3, 0 |
| Talk  | 0, 3  | 2, 2 |
`;

export const CHICKEN = `players: Ann, Bob
|      | Stop | Go   |
| Stop | 6, 6 | 2, 7 |
| Go   | 7, 2 | 0, 0 |
`;

/** Reads a block, or a translation of one, and gives ways to put claims to it. */
export function block(text: string, options: SolveOptions & { source?: string } = {}) {
  const source = options.source === undefined ? undefined : readBlocks([options.source], {});
  const [reading] = readBlocks([text], { source });
  if (!reading?.example || reading.problems.length > 0)
    throw new Error(JSON.stringify(reading?.problems));
  const { example } = reading;
  const analysis = analyse(example.game, options);
  const context = { example, analysis, decimal: example.decimal };
  const judge = (claim: string) => judgeClaim(claim, context);
  const message = (claim: string, language?: string) => {
    const { issue } = judge(claim);
    return issue && word(issue.message, language);
  };
  return {
    ...context,
    judge,
    message,
    /** `right`, or the rule that the claim breaks. */
    verdict: (claim: string) => judge(claim).issue?.rule ?? 'right',
    shown(claim: string) {
      const judgement = judge(claim);
      if (judgement.status !== 'right') return message(claim);
      return `${judgement.answer.relation} ${writeStatement(judgement.answer, context)}`;
    },
  };
}

type Verdicts = Partial<
  Record<'right' | 'wrong-answer' | 'bad-claim' | 'ambiguous-number' | 'too-large', string[]>
>;

export function describeVerdicts(title: string, text: string, verdicts: Verdicts, source?: string) {
  const cases = Object.entries(verdicts).flatMap(([verdict, claims]) =>
    claims.map((claim) => [claim, verdict] as const),
  );
  describe(title, () => {
    test.each(cases)('%s is %s', (claim, verdict) => {
      const game = block(text, { source });
      expect(game.verdict(claim), game.message(claim)).toBe(verdict);
    });
  });
}

/** A block for three players whose moves are numbered, from each player's payoff at an outcome. */
export function threePlayers(size: number, payoffs: (a: number, b: number, c: number) => number[]) {
  const moves = Array.from({ length: size }, (_, move) => move);
  const tables = moves.map((c) => {
    const rows = moves.map(
      (a) => `| a${a} | ${moves.map((b) => payoffs(a, b, c).join(', ')).join(' | ')} |`,
    );
    return [`when C: c${c}`, `| | ${moves.map((b) => `b${b}`).join(' | ')} |`, ...rows].join('\n');
  });
  return ['players: A, B, C', ...tables].join('\n\n');
}
