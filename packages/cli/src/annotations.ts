import { relative, sep } from 'node:path';
import type { Diagnostic } from '@payoffwiki/messages';
import { inert, placeOf } from './print.ts';

/**
 * A GitHub workflow command, which puts the message on its line of the pull request. GitHub shows
 * only ten of them there, and its log shows only their messages, so each message repeats its place.
 */
export function annotation(diagnostic: Diagnostic): string {
  const { line, column, severity, rule, message } = diagnostic;
  const file = relative(process.env['GITHUB_WORKSPACE'] ?? '', diagnostic.file).replaceAll(
    sep,
    '/',
  );
  const properties = `file=${escapeProperty(file)},line=${line},col=${column},title=${rule}`;
  const text = `${placeOf({ ...diagnostic, file })}: ${message}`;
  return `::${severity} ${properties}::${escapeData(inert(text))}`;
}

function escapeData(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function escapeProperty(text: string): string {
  return inert(escapeData(text).replace(/[:,]/g, encodeURIComponent));
}
