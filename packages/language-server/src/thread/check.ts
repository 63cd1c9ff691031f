import type { FileIssue } from '@payoffwiki/messages';
import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver';
import type { Checked } from '../jobs.ts';
import { rangeAt, type OpenFile } from './open-file.ts';
import type { Session } from './session.ts';

interface Verdict {
  readonly paths: readonly string[];
  readonly issues: readonly FileIssue[];
  readonly isComplete: boolean;
}

/** The diagnostics of a file, and of the other files of its article. */
export async function check(file: OpenFile, session: Session): Promise<Checked> {
  const { paths, issues, isComplete } = await verdictOn(file, session);
  const files = new Map<string, Diagnostic[]>(paths.map((path) => [session.uriOf(path), []]));
  for (const issue of issues) {
    const uri = session.uriOf(issue.file);
    if (!files.has(uri)) files.set(uri, []);
    files.get(uri)!.push(diagnosticOf(issue, session));
  }
  return { files, isComplete, isSolving: issues.some((issue) => isUnsolved(issue, session)) };
}

/** The complete verdicts since the last change, by path. Polls and quick fixes ask for them again. */
const known = { revision: 0, verdicts: new Map<string, Verdict>() };

export async function verdictOn(file: OpenFile, session: Session): Promise<Verdict> {
  if (known.revision !== session.revision) known.verdicts.clear();
  known.revision = session.revision;
  const verdict = known.verdicts.get(file.path) ?? (await judge(file, session));
  if (verdict.isComplete) known.verdicts.set(file.path, verdict);
  return verdict;
}

async function judge(file: OpenFile, session: Session): Promise<Verdict> {
  const { workspace, checker } = session;
  const { path, kind } = file;
  if (!session.isOurs(file)) return { paths: [], issues: [], isComplete: true };
  if (kind === 'game') return { paths: [path], ...(await checker.gameVerdict(path)) };
  if (kind === 'data') {
    const isOwn = (issue: FileIssue): boolean => session.uriOf(issue.file) === file.uri;
    const issues = (await checker.sharedVerdict(workspace.wikiOf(path)!)).issues.filter(isOwn);
    // The article's verdict has the issues of its record.
    return { paths: path.endsWith('.sync.json') ? [] : [path], issues, isComplete: true };
  }
  const located = workspace.locate(path);
  const { issues, isComplete } = await checker.articleVerdict(located);
  const needsPlace = ({ message, rule }: FileIssue): boolean =>
    rule === 'broken-link' && message.key === 'link.noFile';
  return {
    paths: located.article.files.map((each) => each.path),
    issues: file.isOnDisk ? issues : issues.filter((issue) => !needsPlace(issue)),
    isComplete,
  };
}

export function diagnosticOf(issue: FileIssue, session: Session): Diagnostic {
  const range = session.openAt(issue.file)?.rangeOf(issue) ?? rangeAt(issue);
  if (isUnsolved(issue, session)) {
    const message = session.word({ key: 'lsp.solving' });
    return { range, severity: DiagnosticSeverity.Information, source: 'payoff', message };
  }
  const severity =
    issue.severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
  const message = session.word(issue.message);
  return { range, severity, code: issue.rule, source: 'payoff', message };
}

/** Only the full budget can tell whether a game is too large. */
export function isUnsolved({ rule }: Pick<FileIssue, 'rule'>, { isQuick }: Session): boolean {
  return isQuick && rule === 'too-large';
}
