import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { MessagePort } from 'node:worker_threads';
import type { Drawing, Job } from './job.ts';

/** A new thread takes a while to start, so a job that is in the way gets this long to finish. */
const GRACE_MS = 2000;

interface Thread {
  readonly worker: Worker;
  readonly port: MessagePort;
  /** The thread counts its finished jobs here, which wakes `waitFor`. */
  readonly finished: Int32Array;
}

/** Draws pages on a thread, one at a time, so that a slow claim holds up nothing else. */
export class Painter {
  readonly #file: URL;
  readonly #onDone: (job: Job, result: Drawing | Error) => void;
  /** The newest job of each page, in the order of their turns. */
  readonly #waiting = new Map<string, Job>();
  #running: Job | undefined;
  #thread: Thread | undefined;

  constructor(file: URL, onDone: (job: Job, result: Drawing | Error) => void) {
    this.#file = file;
    this.#onDone = onDone;
  }

  add(job: Job): void {
    this.#waiting.set(job.uri, job);
    const inTheWay = this.#running;
    if (inTheWay) setTimeout(() => this.#interrupt(inTheWay), GRACE_MS).unref();
    else this.#startNext();
  }

  /** Blocks until the job is done, or the time is up. */
  waitFor(job: Job, milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    while (this.#running === job || this.#waiting.get(job.uri) === job) {
      const { port, finished } = this.#thread!;
      const seen = Atomics.load(finished, 0);
      const received = receiveMessageOnPort(port);
      if (received) this.#finish(received.message as Drawing);
      else if (Atomics.wait(finished, 0, seen, deadline - performance.now()) === 'timed-out')
        return;
    }
  }

  dispose(): void {
    this.#waiting.clear();
    this.#running = undefined;
    this.#stopThread();
  }

  #interrupt(job: Job): void {
    if (this.#running !== job) return;
    this.#stopThread();
    if (!this.#waiting.has(job.uri)) this.#waiting.set(job.uri, job);
    this.#startNext();
  }

  #finish(result: Drawing | Error): void {
    const job = this.#running!;
    this.#startNext();
    this.#onDone(job, result);
  }

  #startNext(): void {
    [this.#running] = this.#waiting.values();
    if (!this.#running) return;
    this.#waiting.delete(this.#running.uri);
    (this.#thread ??= this.#startThread()).port.postMessage(this.#running);
  }

  #startThread(): Thread {
    const { port1, port2 } = new MessageChannel();
    const finished = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const workerData = { port: port2, finished };
    const worker = new Worker(this.#file, { workerData, transferList: [port2], execArgv: [] });
    port1.on('message', (drawing: Drawing) => this.#finish(drawing));
    worker.on('error', (error: Error) => {
      if (this.#thread?.worker !== worker) return;
      this.#stopThread();
      if (this.#running) this.#finish(error);
    });
    return { worker, port: port1, finished };
  }

  #stopThread(): void {
    this.#thread?.port.removeAllListeners('message').close();
    void this.#thread?.worker.terminate();
    this.#thread = undefined;
  }
}
