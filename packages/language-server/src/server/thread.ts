import { Worker } from 'node:worker_threads';
import { word } from '@payoffwiki/messages';
import type { Reply, Request, ThreadOptions } from '../jobs.ts';

/** V8 collects garbage sooner under lower limits. With its own, two threads grow past 500 MB. */
const resourceLimits = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1536 };

interface Task {
  readonly request: Request;
  readonly settle: (reply: Reply | undefined) => void;
}

/** A worker that does one job at a time. After it has ended, the next job starts another. */
export class Thread {
  readonly #file: string | URL;
  readonly #options: ThreadOptions;
  readonly #tasks: Task[] = [];
  #worker: Worker | undefined;
  #isReady = false;
  /** When the first task was handed to the worker. */
  #since = 0;

  constructor(file: string | URL, options: ThreadOptions) {
    this.#file = file;
    this.#options = options;
  }

  get isRunning(): boolean {
    return this.#worker !== undefined;
  }

  /** How many milliseconds the current job has taken. Starting the worker does not count. */
  get busyFor(): number {
    return this.#isReady && this.#tasks.length > 0 ? performance.now() - this.#since : 0;
  }

  /** The reply is undefined if the job was cancelled. */
  run(request: Request): Promise<Reply | undefined> {
    return new Promise((settle) => {
      this.#tasks.push({ request, settle });
      this.start();
      if (this.#tasks.length === 1) this.#next();
    });
  }

  start(): void {
    if (this.#worker) return;
    // The host's own flags may not suit a thread, and standard output belongs to the protocol.
    const options = { workerData: this.#options, execArgv: [], stdout: true, resourceLimits };
    const worker = (this.#worker = new Worker(this.#file, options));
    worker.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const outOfMemory = word({ key: 'lsp.outOfMemory' }, this.#options.language);
      this.#end(worker, { failure: code === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory : message });
    });
    worker.on('message', (reply: Reply | 'ready') => {
      if (worker !== this.#worker) return;
      if (reply === 'ready') this.#isReady = true;
      else this.#tasks.shift()!.settle(reply);
      this.#next();
    });
  }

  /** The solver never yields, so only the end of its thread stops it. */
  cancel(): void {
    if (this.#worker) this.#end(this.#worker, undefined);
  }

  #end(worker: Worker, reply: Reply | undefined): void {
    if (worker !== this.#worker) return;
    [this.#worker, this.#isReady] = [undefined, false];
    void worker.terminate();
    for (const { settle } of this.#tasks.splice(0)) settle(reply);
  }

  #next(): void {
    if (!this.#isReady || this.#tasks.length === 0) return;
    this.#since = performance.now();
    this.#worker!.postMessage(this.#tasks[0]!.request);
  }
}
