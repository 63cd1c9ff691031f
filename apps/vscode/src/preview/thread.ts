import { on } from 'node:events';
import { workerData, type MessagePort } from 'node:worker_threads';
import { drawJob } from './draw-job.ts';
import type { Job } from './job.ts';

const { port, finished } = workerData as { port: MessagePort; finished: Int32Array };

for await (const [job] of on(port, 'message')) {
  port.postMessage(await drawJob(job as Job));
  Atomics.add(finished, 0, 1);
  Atomics.notify(finished, 0);
}
