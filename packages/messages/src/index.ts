export { CallError, ContentError, IssueError } from './errors.ts';
export { aboutFile, diagnosticOf, inFile, shifted } from './issue.ts';
export type { Diagnostic, Edit, FileIssue, Issue, Range } from './issue.ts';
export { lastAtMost, Lines, type Place, type Point } from './lines.ts';
export { excerpt, sentences, type Key, type List, type Message, type Value } from './message.ts';
export { nearest } from './nearest.ts';
export { isRuleId, RULES, type RuleId, type Severity } from './rules.ts';
export { isSiteString, SITE_STRINGS } from './site-strings.ts';
export { word } from './word.ts';
