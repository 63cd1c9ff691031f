import { isUtf8 } from 'node:buffer';
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Message } from '@payoffwiki/messages';
import type { Reply } from '../translate/engine/reply.ts';

export interface Engine {
  /** A shell command. The text reaches it on standard input alone. */
  readonly command: string;
  /** How long one run may take. */
  readonly seconds: number;
  /** A language model, which gets an instruction with several texts. */
  readonly isModel?: boolean;
}

const MOST_GROWTH = 50;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

// Node's streams are sockets, which cannot be opened as /dev/stdin, as Apertium does. So each gets
// a real pipe, and the engine's status, which a pipeline would lose, comes out on descriptor 3.
const THROUGH_PIPES = `exec 4>&1
exit $({ { cat | { /bin/sh -c "$1" 3>&- 4>&-; echo $? >&3; } | cat >&4; } 2>&1 | cat >&2; } 3>&1)`;

export function runEngine(
  { command, seconds }: Engine,
  text: string,
  variables: Readonly<Record<string, string>>,
): Promise<Reply> {
  const child = start(command, { ...process.env, ...variables });
  const onSignal = (signal: NodeJS.Signals): void => {
    stop(child);
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  let timer: NodeJS.Timeout | undefined;
  const hang = new Promise<Reply>((resolve) => {
    const failure: Message = { key: 'engine.timeout', values: { seconds } };
    timer = setTimeout(resolve, Math.min(seconds * 1000, LONGEST_TIMER_MS), { failure });
  });
  return Promise.race([replyOf(child, text), hang]).finally(() => {
    clearTimeout(timer);
    for (const signal of SIGNALS) process.off(signal, onSignal);
    if (!child.stdout.readableEnded || !child.stderr.readableEnded) stop(child);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  });
}

function start(command: string, env: NodeJS.ProcessEnv): ChildProcessWithoutNullStreams {
  if (process.platform === 'win32') return spawn(command, { shell: true, env });
  // In a process group of its own, so that a whole pipeline can be stopped.
  return spawn('/bin/sh', ['-c', THROUGH_PIPES, 'sh', command], { detached: true, env });
}

function replyOf(child: ChildProcessWithoutNullStreams, text: string): Promise<Reply> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let [room, complaint] = [MOST_GROWTH * (text.length + 1000), ''];
    child.stdout.on('data', (chunk: Buffer) => {
      room -= chunk.length;
      if (room < 0) resolve({ failure: { key: 'engine.tooMuch' } });
      else chunks.push(chunk);
    });
    child.stderr.on(
      'data',
      (chunk: Buffer) => (complaint = (complaint + String(chunk)).slice(-300)),
    );
    child.on('error', ({ message }) =>
      resolve({ failure: { key: 'engine.notStarted', values: { cause: message } } }),
    );
    child.on('close', (status, signal) => {
      const answer = Buffer.concat(chunks);
      if (status !== 0) resolve({ failure: failureOf(status, signal, complaint) });
      else if (isUtf8(answer)) resolve({ text: String(answer) });
      else resolve({ failure: { key: 'engine.notUtf8' } });
    });
    // An engine that exits without reading is judged by its status.
    child.stdin.on('error', () => undefined).end(`${text}\n`);
  });
}

function failureOf(status: number | null, signal: string | null, complaint: string): Message {
  const output = complaint.trim() && ` (${complaint.trim().replace(/\s+/g, ' ')})`;
  return signal
    ? { key: 'engine.signal', values: { signal, output } }
    : { key: 'engine.status', values: { status: status!, output } };
}

function stop(child: ChildProcessWithoutNullStreams): void {
  try {
    if (process.platform === 'win32') child.kill();
    else if (child.pid) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}
