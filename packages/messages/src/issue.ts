import { Lines, type Place } from './lines.ts';
import type { Message } from './message.ts';
import { RULES, type RuleId, type Severity } from './rules.ts';
import { word } from './word.ts';

/** Offsets in the text that was read, in UTF-16 units. `end` is just past the last character. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Range {
  readonly text: string;
}

/** One problem in a text. Every reader and rule reports in this shape. */
export interface Issue extends Range {
  readonly rule: RuleId;
  readonly message: Message;
  /** Present only where the repair is certain. */
  readonly fix?: readonly Edit[] | undefined;
  /** Where it is not certain, repairs for the author to choose from. Each edit is one repair. */
  readonly guesses?: readonly Edit[] | undefined;
}

/** An issue that can be shown without its text, which is how the cache keeps it. */
export interface FileIssue extends Issue, Place {
  readonly file: string;
  readonly severity: Severity;
}

/** An issue in words, as `payoff check --json` prints it. */
export interface Diagnostic extends Place {
  readonly file: string;
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
}

export function inFile(issues: readonly Issue[], file: string, text: string): FileIssue[] {
  const lines = new Lines(text);
  return issues.map((issue) => {
    return { ...issue, ...lines.placeOf(issue), file, severity: RULES[issue.rule].severity };
  });
}

/** An issue about a file as a whole, such as its size or its name. */
export function aboutFile(file: string, rule: RuleId, message: Message): FileIssue {
  return inFile([{ rule, message, start: 0, end: 0 }], file, '')[0]!;
}

export function diagnosticOf(issue: FileIssue, language?: string): Diagnostic {
  const { file, line, column, endLine, endColumn, rule, severity } = issue;
  const message = word(issue.message, language);
  return { file, line, column, endLine, endColumn, rule, severity, message };
}

/** The same issue in a longer text, in which the text that was read starts at `offset`. */
export function shifted(issue: Issue, offset: number): Issue {
  const move = <Part extends Range>(part: Part): Part => {
    return { ...part, start: part.start + offset, end: part.end + offset };
  };
  const { fix, guesses } = issue;
  return {
    ...move(issue),
    ...(fix && { fix: fix.map(move) }),
    ...(guesses && { guesses: guesses.map(move) }),
  };
}
