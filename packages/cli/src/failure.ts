import { CallError, ContentError, word, type Message } from '@payoffwiki/messages';
import { formatIssue, note } from './print.ts';

const SYSTEM_CAUSES: Readonly<Record<string, Message>> = {
  ENOENT: { key: 'system.noSuchPath' },
  EISDIR: { key: 'system.isFolder' },
  ENOTDIR: { key: 'system.notFolder' },
  EACCES: { key: 'system.denied' },
  EPERM: { key: 'system.denied' },
  EROFS: { key: 'system.readOnly' },
  ENOSPC: { key: 'system.diskFull' },
  EFBIG: { key: 'system.fileTooBig' },
  ENAMETOOLONG: { key: 'system.nameTooLong' },
  ELOOP: { key: 'system.linkLoop' },
};

/** Words an error without its stack, and gives the exit status. */
export function reportFailure(thrown: unknown, language: string): 1 | 2 {
  if (thrown instanceof ContentError) {
    note(thrown.issues.map((issue) => formatIssue(issue, language)).join('\n\n'));
    return 1;
  }
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  note(`payoff: ${describe(error, language)}`);
  return 2;
}

function describe(error: NodeJS.ErrnoException, language: string): string {
  if (error instanceof CallError) return word(error.reason, language);
  const { syscall: operation, code = '', path } = error;
  if (operation) {
    const cause = SYSTEM_CAUSES[code] ?? { key: 'system.other', values: { operation, code } };
    return path ? `${path}: ${word(cause, language)}` : word(cause, language);
  }
  const heading = word({ key: 'system.internal', values: { text: error.message } }, language);
  const advice = word({ key: 'system.reportBug' }, language);
  return `${heading}\n${process.env['PAYOFF_DEBUG'] ? error.stack : advice}`;
}
