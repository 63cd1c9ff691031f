import { parentPort, workerData } from 'node:worker_threads';
import { CallError, word } from '@payoffwiki/messages';
import type { Reply, Request, ThreadOptions } from './jobs.ts';
import { check } from './thread/check.ts';
import { complete } from './thread/complete.ts';
import { define } from './thread/define.ts';
import { fixes } from './thread/fixes.ts';
import { format } from './thread/format.ts';
import { hover } from './thread/hover.ts';
import { OpenFile } from './thread/open-file.ts';
import { Session } from './thread/session.ts';

const session = new Session(workerData as ThreadOptions);

function run({ job, uri, texts, rereads }: Request): unknown {
  session.update(texts, rereads);
  const file = new OpenFile(texts.find((text) => text.uri === uri)!);
  if (job.name === 'check') return check(file, session);
  if (!session.isOurs(file)) return undefined;
  if (job.name === 'fixes') return fixes(file, job.input, session);
  if (file.kind === 'data') return undefined;
  if (job.name === 'format') return format(file, session);
  return { complete, hover, define }[job.name](file, file.offsetAt(job.input), session);
}

async function replyTo(request: Request): Promise<Reply> {
  try {
    return { result: await run(request) };
  } catch (error) {
    if (error instanceof CallError) return { failure: word(error.reason, session.language) };
    return { failure: (error as Error).message };
  }
}

parentPort!.on('message', (request: Request) => {
  void replyTo(request).then((reply) => parentPort!.postMessage(reply));
});
parentPort!.postMessage('ready');
