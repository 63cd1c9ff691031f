import { fileURLToPath } from 'node:url';
import type * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { previewPlugin } from './preview/markdown-it.ts';

let client: LanguageClient | undefined;

const documentSelector = [
  ...['markdown', 'mdx', 'payoff'].flatMap((language) => [
    { scheme: 'file', language },
    { scheme: 'untitled', language },
  ]),
  { scheme: 'file', pattern: '**/{glossary.yaml,payoff.yaml,strings.json,*.sync.json,*.bib}' },
];

export function activate(context: vscode.ExtensionContext) {
  const module = fileURLToPath(new URL('server.js', import.meta.url));
  const server = { module, transport: TransportKind.stdio };
  client = new LanguageClient('payoff', 'Payoff Wiki', server, { documentSelector });
  // The preview need not wait for the server, and the client reports a failure to start by itself.
  client.start().catch(() => {});
  return { extendMarkdownIt: previewPlugin(context) };
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
