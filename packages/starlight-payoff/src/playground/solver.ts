import type { Job, Result } from './job.ts';

/** Solves one game at a time in a worker. A solve is stopped by ending its worker. */
export class Solver {
  onResult: (result: Result) => void = () => {};
  onFailure: () => void = () => {};
  #worker: Worker | undefined;
  #state: 'loading' | 'idle' | 'busy' = 'loading';
  #waiting: Job | undefined;

  solve(job: Job): void {
    this.cancel();
    this.#waiting = job;
    this.#worker ??= this.#start();
    this.#send();
  }

  /** Keeps a worker that is not busy, since an edit is followed by another job. */
  cancel(): void {
    this.#waiting = undefined;
    if (this.#state === 'busy') this.stop();
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#state = 'loading';
  }

  #start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Result | 'ready'>) => {
      if (worker !== this.#worker) return;
      this.#state = 'idle';
      if (data === 'ready') this.#send();
      else this.onResult(data);
    });
    worker.addEventListener('error', () => {
      if (worker !== this.#worker) return;
      this.stop();
      this.onFailure();
    });
    return worker;
  }

  #send(): void {
    if (this.#state !== 'idle' || !this.#waiting) return;
    this.#worker!.postMessage(this.#waiting);
    this.#waiting = undefined;
    this.#state = 'busy';
  }
}
