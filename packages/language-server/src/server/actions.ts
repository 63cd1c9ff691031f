import { word, type Message } from '@payoffwiki/messages';
import {
  CodeActionKind,
  type CodeAction,
  type Command,
  type Connection,
} from 'vscode-languageserver';
import type { Range, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Fix } from '../jobs.ts';
import type { RecordWriter } from './record-writer.ts';
import type { Scheduler } from './scheduler.ts';

export const FIX_COMMAND = 'payoff.quickFix';

/** Names one fix among those of a range. It is worked out again, since the record may have changed. */
interface Choice {
  readonly uri: string;
  readonly version: number;
  readonly range: Range;
  readonly index: number;
  readonly title: string;
}

interface Context {
  readonly connection: Connection;
  readonly documents: TextDocuments<TextDocument>;
  readonly scheduler: Scheduler;
  readonly records: RecordWriter;
  readonly language: string;
  /** Without this, an editor takes only commands. */
  readonly takesEdits: boolean;
}

export function offerQuickFixes(context: Context): void {
  const { connection, documents, scheduler, takesEdits } = context;
  connection.onCodeAction(async ({ textDocument: { uri }, range, context: { only } }) => {
    const version = documents.get(uri)?.version;
    const isWanted = only?.some((kind) => kind === '' || kind === CodeActionKind.QuickFix) ?? true;
    if (version === undefined || !isWanted) return [];
    const fixes = (await scheduler.ask(uri, { name: 'fixes', input: range })) ?? [];
    return fixes.map((fix, index): CodeAction | Command => {
      const { title } = fix;
      const choice: Choice = { uri, version, range, index, title };
      const command = { title, command: FIX_COMMAND, arguments: [choice] };
      return takesEdits ? actionOf(fix, uri, command) : command;
    });
  });
  connection.onExecuteCommand(async ({ command, arguments: [choice] = [] }) => {
    const failure = command === FIX_COMMAND && choice && (await apply(choice as Choice, context));
    if (!failure) return null;
    const message = word(failure, context.language);
    await connection.sendNotification('window/showMessage', { type: 1, message });
    return null;
  });
}

function actionOf(fix: Fix, uri: string, command: Command): CodeAction {
  const { title, edits, diagnostic, isCertain, record } = fix;
  return {
    title,
    kind: CodeActionKind.QuickFix,
    ...(diagnostic && { diagnostics: [diagnostic] }),
    ...(isCertain && { isPreferred: true }),
    // An edit to the record would leave it unsaved in a buffer that the author never sees.
    ...(record ? { command } : { edit: { changes: { [uri]: edits } } }),
  };
}

/** Gives the reason if it fails. */
async function apply(choice: Choice, context: Context): Promise<Message | undefined> {
  const { connection, documents, scheduler, records } = context;
  const { uri, version, range, index, title } = choice;
  // Another program may have written the record since the last poll.
  scheduler.recheck();
  const fix = (await scheduler.ask(uri, { name: 'fixes', input: range }))?.[index];
  const document = documents.get(uri);
  if (fix?.title !== title || document?.version !== version) return { key: 'lsp.outdatedFix' };
  if (fix.record) {
    const { path, text } = fix.record;
    try {
      await records.write(document, path, text);
    } catch (error) {
      return { key: 'lsp.cannotWrite', values: { path, cause: (error as Error).message } };
    }
    scheduler.edited(uri);
  }
  if (fix.edits.length > 0) await connection.workspace.applyEdit({ changes: { [uri]: fix.edits } });
  return undefined;
}
