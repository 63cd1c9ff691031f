import { readFileSync, statSync } from 'node:fs';
import { readGame } from '@payoffwiki/notation';
import { checkExpects } from '@payoffwiki/claims';
import { decodeTextSync as decodeText, LIMITS } from '@payoffwiki/notation/internal';
import { viewProblems } from '@payoffwiki/render';
import { analyse } from '@payoffwiki/solver';
import { errorAt, type Diagnostic } from '../diagnostic.ts';
import type { FileReport } from './report.ts';

export function checkGameFile(path: string, budget: number | undefined): FileReport {
  const report = { path, games: 1, claims: 0, links: [] };
  if (statSync(path).size > LIMITS.fileBytes) {
    const message = 'This game file is larger than 50 MB, which is the limit.';
    return { ...report, diagnostics: [errorAt(path, 1, 'too-large', message)] };
  }
  const reading = readGame(decodeText(readFileSync(path)), { format: 'payoff' });
  const { example } = reading;
  let { problems } = reading;
  if (example) {
    const analysis = analyse(example.game, { budget });
    problems = problems.concat(viewProblems(example, analysis), checkExpects(example, analysis));
  }
  const diagnostics = problems.map(({ line, column, rule, message }): Diagnostic => {
    return { file: path, line, column, rule, severity: 'error', message };
  });
  return { ...report, claims: example?.expects.length ?? 0, diagnostics };
}
