import type { Input, Jobs, Output, Reply, Request, Setup } from '../jobs.ts';

/** A job that is no longer wanted gets this long to end, since a new worker takes time to start. */
const GRACE_MS = 1500;

interface Job {
  readonly request: Request;
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/** Runs one job at a time in a worker. Only the latest job matters, and a slow one is stopped for it. */
export class Background {
  readonly #script: string;
  readonly #setup: Setup;
  #worker: Worker | undefined;
  #isReady = false;
  #running: Job | undefined;
  #waiting: Job | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(script: string, setup: Setup) {
    this.#script = script;
    this.#setup = setup;
  }

  /** Gives nothing if a later job took its place. */
  run<Name extends keyof Jobs>(name: Name, input: Input<Name>): Promise<Output<Name> | undefined> {
    return new Promise((resolve, reject) => {
      this.#waiting?.resolve(undefined);
      this.#running?.resolve(undefined);
      this.#waiting = { request: { name, input }, resolve, reject };
      if (this.#running) this.#deadline ??= setTimeout(() => this.#restart(), GRACE_MS);
      this.#advance();
    });
  }

  #advance(): void {
    this.#worker ??= this.#start();
    if (!this.#isReady || this.#running || !this.#waiting) return;
    [this.#running, this.#waiting] = [this.#waiting, undefined];
    this.#worker.postMessage(this.#running.request);
  }

  #start(): Worker {
    const worker = new Worker(this.#script, { type: 'module' });
    worker.postMessage({ setup: this.#setup } satisfies Request);
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      if (data === 'ready') this.#isReady = true;
      else if ('failure' in data) this.#running!.reject(new Error(data.failure));
      else this.#running!.resolve(data.output);
      this.#endJob();
      this.#advance();
    });
    worker.addEventListener('error', ({ message }) => {
      for (const job of [this.#running, this.#waiting])
        job?.reject(new Error(message ?? this.#script));
      this.#waiting = undefined;
      this.#stop();
    });
    return worker;
  }

  #endJob(): void {
    clearTimeout(this.#deadline);
    this.#running = this.#deadline = undefined;
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
    this.#endJob();
  }

  #restart(): void {
    this.#stop();
    this.#advance();
  }
}
