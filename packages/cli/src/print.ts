import { diagnosticOf, type Diagnostic, type FileIssue } from '@payoffwiki/messages';

/** A result, on standard output. */
export function print(text: string): void {
  printExactly(endLine(text));
}

export function printExactly(text: string): void {
  process.stdout.write(text);
}

/** Progress, a notice or a failure, on standard error. */
export function note(text: string): void {
  process.stderr.write(endLine(inert(text)));
}

export function printJson(value: unknown): void {
  print(inertJson(JSON.stringify(value, undefined, 2)));
}

/**
 * Keeps users' text from driving a terminal or a CI runner. Control characters become their pictures.
 * GitHub obeys `::` at the start of a line and `##[` anywhere, so those get a sign that looks alike.
 */
export function inert(text: string): string {
  return text
    .replace(/[^\P{Cc}\n\t]/gu, pictureOf)
    .replace(/^([\p{Zs}\t]*):(?=:)/gmu, '$1\u2236')
    .replaceAll('##[', '#\u266f[');
}

/** The same JSON value, spelt without `##[`. */
export function inertJson(json: string): string {
  return json.replaceAll('##[', '#\\u0023[');
}

function pictureOf(control: string): string {
  return control < ' ' ? String.fromCharCode(0x2400 + control.charCodeAt(0)) : '\ufffd';
}

/** `file:line:column`, which terminals and editors turn into a link. */
export function placeOf({
  file,
  line,
  column,
}: Pick<Diagnostic, 'file' | 'line' | 'column'>): string {
  return `${file.replaceAll('\n', pictureOf)}:${line}:${column}`;
}

export function formatDiagnostic(diagnostic: Diagnostic): string {
  const { severity, rule, message } = diagnostic;
  return inert(`${placeOf(diagnostic)}: ${severity} ${rule}\n${message.replace(/^/gm, '  ')}`);
}

export function formatIssue(issue: FileIssue, language: string): string {
  return formatDiagnostic(diagnosticOf(issue, language));
}

function endLine(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`;
}
