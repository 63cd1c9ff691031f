import { word, type Edit, type Issue, type Lines } from '@payoffwiki/messages';

/** A warning in English, at its place in the file that was checked. */
export interface Finding {
  readonly rule: string;
  readonly line: number;
  readonly column: number;
  /** The end of the text that it is about, counted as in unist. `compare` always gives it. */
  readonly endLine?: number;
  readonly endColumn?: number;
  readonly message: string;
  /** An edit that is certain to fix it. */
  readonly fix?: Edit;
}

export function findingOf(issue: Issue, lines: Lines): Finding {
  const finding = { rule: issue.rule, ...lines.placeOf(issue), message: word(issue.message) };
  const [fix] = issue.fix ?? [];
  return fix ? { ...finding, fix } : finding;
}
