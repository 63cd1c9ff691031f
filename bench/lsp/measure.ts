import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, type PublishDiagnosticsParams } from 'vscode-languageserver/node';

export interface Measurement {
  /** From the start of the process. */
  readonly firstMs: number;
  /** From each key to the diagnostics of that very text, sorted. */
  readonly keyMs: readonly number[];
  /** The most that the process held, with its threads, after any key. */
  readonly memoryBytes: number;
}

/** It holds a wrong claim, so a server that does no work is found out. */
const TYPED =
  'A patient buyer who mixes well can be sure of `payoff ga: maximin(Red) = 99` in each round, ' +
  'whatever the seller does, and so she should take no less than `payoff: security(Red)`.';
/** A fast typist. */
const PAUSE_MS = 100;

/** Starts a server, opens a file and types a sentence at its end, one key at a time. */
export async function measure(
  args: readonly string[],
  path: string,
  expectedRule?: string,
): Promise<Measurement> {
  const [uri, text] = [pathToFileURL(path).href, `${readFileSync(path, 'utf8')}\n`];
  const start = performance.now();
  const env = { PATH: process.env['PATH'] };
  const server = spawn(process.execPath, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  let onDiagnostics = (_params: PublishDiagnosticsParams): void => {};
  connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) =>
    onDiagnostics(params),
  );
  connection.listen();
  const diagnosed = (method: string, params: object, version: number) =>
    new Promise<PublishDiagnosticsParams>((resolve) => {
      onDiagnostics = (found) => {
        if (found.uri === uri && found.version === version) resolve(found);
      };
      void connection.sendNotification(`textDocument/${method}`, params);
    });

  try {
    await connection.sendRequest('initialize', {
      processId: null,
      rootUri: null,
      capabilities: {},
    });
    await connection.sendNotification('initialized', {});
    const textDocument = { uri, languageId: 'markdown', version: 1, text };
    let last = await diagnosed('didOpen', { textDocument }, 1);
    const firstMs = performance.now() - start;
    const [keyMs, line] = [[] as number[], text.split('\n').length - 1];
    let memoryBytes = 0;
    for (const [character, key] of TYPED.split('').entries()) {
      await setTimeout(PAUSE_MS);
      const [version, at] = [character + 2, { line, character }];
      const contentChanges = [{ range: { start: at, end: at }, text: key }];
      const pressed = performance.now();
      last = await diagnosed(
        'didChange',
        { textDocument: { uri, version }, contentChanges },
        version,
      );
      keyMs.push(performance.now() - pressed);
      memoryBytes = Math.max(memoryBytes, residentBytes(server.pid!));
    }
    if (expectedRule && !last.diagnostics.some(({ code }) => code === expectedRule))
      throw new Error(`Expected ${expectedRule}, and got ${JSON.stringify(last.diagnostics)}`);
    return { firstMs, keyMs: keyMs.sort((a, b) => a - b), memoryBytes };
  } finally {
    connection.dispose();
    server.kill();
  }
}

function residentBytes(pid: number): number {
  return 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' }));
}
