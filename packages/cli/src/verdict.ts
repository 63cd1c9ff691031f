import type { Severity, Value } from '@payoffwiki/messages';
import { commas, type Call, type ExitStatus } from './command.ts';

type Problems = readonly { readonly severity: Severity }[];

/** As in "1 error, 2 warnings". */
export function verdictOn(problems: Problems): Value {
  if (problems.length === 0) return { key: 'tally.noProblems' };
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  return commas([
    { key: 'tally.errors', values: { count: errors } },
    { key: 'tally.warnings', values: { count: problems.length - errors } },
  ]);
}

export function exitStatusFor(problems: Problems, call: Call): ExitStatus {
  return problems.some(({ severity }) => severity === 'error' || call.has('strict')) ? 1 : 0;
}
