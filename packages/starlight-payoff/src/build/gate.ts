import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Checker } from '@payoffwiki/check/internal';
import type { FileIssue } from '@payoffwiki/messages';
import type { AstroIntegrationLogger } from 'astro';
import { failure } from './failure.ts';
import { say } from './say.ts';

export type Verdict = Awaited<ReturnType<Checker['verdict']>>;

const WARNINGS_SHOWN = 10;

/** Stops the build on any error that `payoff check` would report, before anything is written. */
export function gate({ issues }: Verdict): void {
  const count = issues.filter(isError).length;
  if (count > 0) throw failure({ key: 'site.notBuilt', values: { count } });
}

export function logVerdict({ issues, checked }: Verdict, logger: AstroIntegrationLogger): void {
  const warnings = issues.filter((issue) => !isError(issue));
  for (const warning of warnings.slice(0, WARNINGS_SHOWN)) logger.warn(describe(warning));
  if (warnings.length > WARNINGS_SHOWN) {
    logger.warn(say({ key: 'site.moreWarnings', values: { count: warnings.length } }));
  }
  for (const error of issues.filter(isError)) logger.error(describe(error));
  logger.info(say({ key: 'site.checked', values: checked }));
}

export function isError({ severity }: FileIssue): boolean {
  return severity === 'error';
}

/** From where the user stood, unless the file lies outside that folder. */
export function placeOf({ file, line, column }: FileIssue): string {
  const near = relative(process.env['INIT_CWD'] ?? '.', file);
  return `${near.startsWith('..') ? file : near}:${line}:${column}`;
}

function describe(issue: FileIssue): string {
  const { severity, rule, message } = issue;
  const heading = say({ key: `site.${severity}`, values: { place: placeOf(issue), rule } });
  // A CI runner obeys any line that starts with `::`.
  const body = say(message)
    .replace(/^/gm, '  ')
    .replace(/^(\s*):(?=:)/gm, '$1\u2236');
  return stripVTControlCharacters(`${heading}\n${body}`);
}
