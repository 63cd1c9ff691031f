import { TextDocument } from 'vscode-languageserver-textdocument';
import { CodeActionKind, createConnection, MarkupKind } from 'vscode-languageserver/node';
import { TextDocuments, TextDocumentSyncKind } from 'vscode-languageserver/node';
import type { Connection, ServerCapabilities } from 'vscode-languageserver/node';
import { FIX_COMMAND, offerQuickFixes } from './actions.ts';
import { Publisher } from './publisher.ts';
import { RecordWriter } from './record-writer.ts';
import { Scheduler } from './scheduler.ts';

export interface ServeOptions {
  /** The language of the messages. The default is the editor's. */
  readonly language?: string | undefined;
  /** The most steps that the solver may take on one question. */
  readonly budget?: number | undefined;
  /** For a bundle: where its copy of `@payoffwiki/language-server/worker` is. */
  readonly worker?: string | URL | undefined;
}

/** Serves one editor on standard input and output, and ends the process when that editor leaves. */
export function serve(options: ServeOptions = {}): void {
  const { budget, worker = new URL('worker.js', import.meta.url) } = options;
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const publisher = new Publisher(connection, documents);
  const records = new RecordWriter();

  connection.onInitialize(({ locale, capabilities: { textDocument } }) => {
    const language = options.language ?? locale ?? 'en';
    const takesMarkdown =
      textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? false;
    const takesEdits = textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
    const scheduler = new Scheduler(documents, publisher, worker, {
      budget,
      language,
      takesMarkdown,
    });
    documents.onDidChangeContent(({ document }) => scheduler.edited(document.uri));
    documents.onDidClose(({ document }) => {
      publisher.close(document.uri);
      scheduler.edited(document.uri);
      records.close(document.uri).catch((error: Error) => connection.console.error(error.message));
    });
    connection.onShutdown(() => records.closeAll());
    connection.onDidChangeWatchedFiles(() => scheduler.recheck());
    answerQuestions(connection, scheduler);
    offerQuickFixes({ connection, documents, scheduler, records, language, takesEdits });
    return { capabilities: capabilitiesOf(takesEdits), serverInfo: { name: 'payoff' } };
  });
  documents.listen(connection);
  connection.listen();
}

function answerQuestions(connection: Connection, scheduler: Scheduler): void {
  connection.onCompletion(async ({ textDocument: { uri }, position }) => {
    return (await scheduler.ask(uri, { name: 'complete', input: position })) ?? [];
  });
  connection.onHover(({ textDocument: { uri }, position }) =>
    scheduler.ask(uri, { name: 'hover', input: position }),
  );
  connection.onDefinition(({ textDocument: { uri }, position }) =>
    scheduler.ask(uri, { name: 'define', input: position }),
  );
  connection.onDocumentFormatting(async ({ textDocument: { uri } }) => {
    return (await scheduler.ask(uri, { name: 'format', input: undefined })) ?? [];
  });
}

function capabilitiesOf(takesEdits: boolean): ServerCapabilities {
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    completionProvider: { triggerCharacters: [':', '(', ',', '=', '|', '{', '#', '/'] },
    hoverProvider: true,
    definitionProvider: true,
    documentFormattingProvider: true,
    codeActionProvider: takesEdits ? { codeActionKinds: [CodeActionKind.QuickFix] } : true,
    executeCommandProvider: { commands: [FIX_COMMAND] },
  };
}
