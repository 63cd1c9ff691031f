import type { FileIssue, Issue } from './issue.ts';
import type { Message } from './message.ts';
import { word } from './word.ts';

/** Thrown where a reader cannot go on. Whoever called the reader catches it, and keeps the issue. */
export class IssueError extends Error {
  readonly issue: Issue;

  constructor(issue: Issue) {
    super(issue.message.key);
    this.issue = issue;
  }
}

/** The call is wrong: a missing path, an unknown language, a file that would be overwritten. */
export class CallError extends Error {
  override readonly name = 'CallError';
  readonly reason: Message;

  constructor(reason: Message) {
    super(word(reason));
    this.reason = reason;
  }
}

/** The content is too wrong for the work to go on. */
export class ContentError extends Error {
  override readonly name = 'ContentError';
  readonly issues: readonly FileIssue[];

  constructor(issues: readonly FileIssue[]) {
    super(issues.map(({ file, line, message }) => `${file}:${line}: ${word(message)}`).join('\n'));
    this.issues = issues;
  }
}
