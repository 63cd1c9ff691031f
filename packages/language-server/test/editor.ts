import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createMessageConnection } from 'vscode-languageserver/node';
import { bin } from '../../../test/support/command.ts';

const CAPABLE = {
  textDocument: {
    hover: { contentFormat: ['markdown'] },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } },
  },
  workspace: { applyEdit: true },
};

/** An editor that runs the built `payoff lsp`. A name is a path in `folder`, or a URI. */
export async function startEditor(folder: string, options = {}) {
  const { args = [], env = {}, locale, capabilities = CAPABLE } = options;
  const server = spawn(process.execPath, [bin, 'lsp', ...args], {
    cwd: folder,
    env: { ...process.env, PAYOFF_LANG: '', ...env },
  });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const [documents, published, shown] = [new Map(), new Map(), []];
  let stderr = '';
  let wake = () => {};
  server.stderr.on('data', (chunk) => (stderr += chunk));
  const uriOf = (name) => (/^\w+:/.test(name) ? name : pathToFileURL(join(folder, name)).href);
  const documentOf = (name) => documents.get(uriOf(name));
  const textDocument = (name) => ({ uri: uriOf(name) });

  function change(name, contentChanges) {
    const version = documentOf(name).version + 1;
    TextDocument.update(documentOf(name), contentChanges, version);
    const params = { textDocument: { uri: uriOf(name), version }, contentChanges };
    void connection.sendNotification('textDocument/didChange', params);
  }
  const applyEdits = (name, edits) =>
    change(name, [{ text: TextDocument.applyEdits(documentOf(name), edits) }]);
  function apply({ changes }) {
    for (const [uri, edits] of Object.entries(changes)) applyEdits(uri, edits);
    return { applied: true };
  }
  /** The place of `‸` in a piece of the text, or else the piece's start. */
  function positionOf(name, piece) {
    const at = documentOf(name).getText().indexOf(piece.replace('‸', ''));
    if (at < 0) throw new Error(`${name} has no ${piece}`);
    return documentOf(name).positionAt(at + Math.max(0, piece.indexOf('‸')));
  }
  const askAt = (method) => (name, piece) =>
    connection.sendRequest(`textDocument/${method}`, {
      textDocument: textDocument(name),
      position: positionOf(name, piece),
    });

  connection.onNotification('textDocument/publishDiagnostics', (params) => {
    published.set(params.uri, params);
    wake();
  });
  connection.onNotification('window/showMessage', ({ message }) => void shown.push(message));
  connection.onRequest('workspace/applyEdit', ({ edit }) => apply(edit));
  connection.listen();
  const initialize = { processId: null, rootUri: null, locale, capabilities };
  await connection.sendRequest('initialize', initialize);
  await connection.sendNotification('initialized', {});

  const editor = {
    uriOf,
    published,
    shown,
    applyEdits,
    text: (name) => documentOf(name).getText(),
    under: (name, { range }) => documentOf(name).getText(range),
    open(name, text, languageId = name.endsWith('.payoff') ? 'payoff' : 'markdown') {
      if (documentOf(name)) return change(name, [{ text }]);
      const uri = uriOf(name);
      published.delete(uri);
      documents.set(uri, TextDocument.create(uri, languageId, 1, text));
      const params = { textDocument: { uri, languageId, version: 1, text } };
      void connection.sendNotification('textDocument/didOpen', params);
    },
    close(name) {
      documents.delete(uriOf(name));
      const params = { textDocument: textDocument(name) };
      void connection.sendNotification('textDocument/didClose', params);
    },
    replace(name, old, text) {
      const start = positionOf(name, old);
      const end = documentOf(name).positionAt(documentOf(name).offsetAt(start) + old.length);
      change(name, [{ range: { start, end }, text }]);
    },
    /** Waits for diagnostics of the text as it is now, and for them to pass a test. */
    async diagnostics(name, isReady = (_found) => true) {
      for (;;) {
        const { version, diagnostics } = published.get(uriOf(name)) ?? {};
        const isCurrent = version === documentOf(name)?.version;
        if (diagnostics && isCurrent && isReady(diagnostics)) return diagnostics;
        await new Promise((resolve) => (wake = resolve));
      }
    },
    codes: async (name) => (await editor.diagnostics(name)).map(({ code }) => code),
    complete: askAt('completion'),
    define: askAt('definition'),
    hover: async (name, piece) => (await askAt('hover')(name, piece))?.contents.value,
    actions(name, piece) {
      const start = positionOf(name, piece);
      const range = { start, end: start };
      const params = { textDocument: textDocument(name), range, context: { diagnostics: [] } };
      return connection.sendRequest('textDocument/codeAction', params);
    },
    async run(action) {
      if (action.edit) return void apply(action.edit);
      const command = typeof action.command === 'string' ? action : action.command;
      await connection.sendRequest('workspace/executeCommand', command);
    },
    async format(name) {
      const params = { textDocument: textDocument(name), options: { tabSize: 2 } };
      const edits = await connection.sendRequest('textDocument/formatting', params);
      applyEdits(name, edits);
      return edits;
    },
    async quit({ abruptly = false } = {}) {
      const exit = once(server, 'exit');
      if (abruptly) server.stdin.end();
      else {
        await connection.sendRequest('shutdown');
        await connection.sendNotification('exit');
      }
      const [status] = await exit;
      connection.dispose();
      return { status, stderr };
    },
    kill: () => void server.kill(),
  };
  return editor;
}
