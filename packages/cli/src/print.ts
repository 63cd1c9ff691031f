import { fstatSync, writeSync } from 'node:fs';
import { diagnosticOf, type Diagnostic, type FileIssue } from '@payoffwiki/messages';

/** A result, on standard output. */
export function print(text: string): void {
  printExactly(endLine(text));
}

export function printExactly(text: string): void {
  if (terminalWidth() !== undefined) return void process.stdout.write(text);
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += whenReady(() => writeSync(1, bytes, written));
    } catch (error) {
      // A reader such as `head` may stop early, which changes no verdict.
      if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
      throw error;
    }
  }
}

/** Touches `process.stdout` only for a device: setting up that stream is a tenth of a small solve. */
export function terminalWidth(): number | undefined {
  const isTerminal = fstatSync(1).isCharacterDevice() && process.stdout.isTTY;
  return isTerminal ? process.stdout.columns || 80 : undefined;
}

/** A pipe that another program left non-blocking refuses until its other end catches up. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** Progress, a notice or a failure, on standard error. */
export function note(text: string): void {
  process.stderr.write(endLine(inert(text)));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** Shows control characters as their pictures, so that users' text cannot drive the terminal. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) =>
    control < ' ' ? String.fromCharCode(0x2400 + control.charCodeAt(0)) : '\ufffd',
  );
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** `file:line:column` leads, since terminals and editors make a link of it. */
export function formatDiagnostic({
  file,
  line,
  column,
  severity,
  rule,
  message,
}: Omit<Diagnostic, 'endLine' | 'endColumn'>): string {
  // A CI runner obeys any line that starts with `::`, after spaces too.
  const body = message.replace(/^/gm, '  ').replace(/^(\s*):(?=:)/gm, '$1\u2236');
  return inert(`${file.replace(/\n/g, '\u240a')}:${line}:${column}: ${severity} ${rule}\n${body}`);
}

export function formatIssue(issue: FileIssue, language: string): string {
  return formatDiagnostic(diagnosticOf(issue, language));
}

function endLine(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`;
}
