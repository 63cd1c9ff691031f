import { setTimeout } from 'node:timers/promises';
import { word } from '@payoffwiki/messages';
import { DiagnosticSeverity, Range, type TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Checked, Job, Jobs, Reply, Request, ThreadOptions } from '../jobs.ts';
import type { Publisher } from './publisher.ts';
import { Thread } from './thread.ts';

/** A check that has run this long is slow. Waiting for a shorter one costs less than a new thread. */
const SLOW_MS = 400;
const TICK_MS = 50;
const DISK_POLL_MS = 1000;
/** About a hundredth of a second for each claim. */
const QUICK_BUDGET = 5_000_000;

/**
 * Shares the work between two threads. The full one checks, and is ended if an edit arrives during
 * a slow check. Meanwhile the quick one, which gives up on long searches, answers the editor.
 */
export class Scheduler {
  readonly #documents: TextDocuments<TextDocument>;
  readonly #publisher: Publisher;
  readonly #language: string;
  readonly #full: Thread;
  readonly #quick: Thread;
  /** The open files that await a check, the most urgent first. */
  #due: string[] = [];
  #edits = 0;
  /** The checks that are under way. */
  #round: Promise<void> | undefined;
  #mustReread = true;

  constructor(
    documents: TextDocuments<TextDocument>,
    publisher: Publisher,
    file: string | URL,
    options: Omit<ThreadOptions, 'isQuick'>,
  ) {
    this.#documents = documents;
    this.#publisher = publisher;
    this.#language = options.language;
    this.#full = new Thread(file, { ...options, isQuick: false });
    const budget = Math.min(options.budget ?? Infinity, QUICK_BUDGET);
    this.#quick = new Thread(file, { ...options, budget, isQuick: true });
    this.#full.start();
    setInterval(() => {
      // A text that crashed the thread would crash it again, so that waits for an edit.
      if (!this.#round && this.#full.isRunning) this.recheck();
    }, DISK_POLL_MS).unref();
  }

  /** A file was opened, edited or closed. Any other open file may depend on it. */
  edited(uri: string): void {
    this.#edits++;
    this.#due.unshift(uri);
    this.recheck();
  }

  recheck(): void {
    const all = new Set([...this.#due, ...this.#documents.keys()]);
    this.#due = [...all].filter((uri) => this.#documents.get(uri));
    this.#mustReread = true;
    if (this.#due.length > 0) this.#round ??= this.#checkAll();
  }

  /** The full thread has judged all that is open when it rests, so it can answer at once. */
  async ask<Name extends keyof Jobs>(
    uri: string,
    job: Job & { name: Name },
  ): Promise<ReturnType<Jobs[Name]> | undefined> {
    if (this.#round) await Promise.race([this.#round, setTimeout(TICK_MS)]);
    if (!this.#documents.get(uri)) return undefined;
    const request = this.#request(uri, job, true);
    const full = this.#round
      ? undefined
      : await Promise.race([this.#full.run({ ...request, rereads: false }), setTimeout(SLOW_MS)]);
    const reply = full ?? (await this.#quick.run(request));
    if (reply && 'failure' in reply) throw new Error(reply.failure);
    return reply?.result as ReturnType<Jobs[Name]> | undefined;
  }

  async #checkAll(): Promise<void> {
    for (let uri = this.#due.shift(); uri !== undefined; uri = this.#due.shift()) {
      await this.#check(uri);
    }
    this.#round = undefined;
  }

  async #check(uri: string): Promise<void> {
    const edits = this.#edits;
    const request = this.#request(uri, { name: 'check', input: undefined }, this.#mustReread);
    this.#mustReread = false;
    let [isDone, isPreviewed] = [false, false];
    const preview = async (): Promise<void> => {
      isPreviewed = true;
      const checked = this.#checkedFrom(uri, await this.#quick.run({ ...request, rereads: true }));
      if (checked?.isSolving && !isDone && edits === this.#edits)
        this.#publisher.publish(uri, checked.files);
    };
    const watch = setInterval(() => {
      if (this.#full.busyFor < SLOW_MS) return;
      if (edits !== this.#edits) this.#full.cancel();
      else if (!isPreviewed) void preview();
    }, TICK_MS);
    const checked = this.#checkedFrom(uri, await this.#full.run(request));
    isDone = true;
    clearInterval(watch);
    // The edit has made the file due again.
    if (!checked || edits !== this.#edits) return;
    this.#publisher.publish(uri, checked.files);
    if (!checked.isComplete) this.#due.push(uri);
    if (checked.files.size > 0) this.#quick.start();
  }

  #checkedFrom(uri: string, reply: Reply | undefined): Checked | undefined {
    if (!reply || 'result' in reply) return reply?.result as Checked | undefined;
    const message = word({ key: 'lsp.failed', values: { cause: reply.failure } }, this.#language);
    const range = Range.create(0, 0, 0, 0);
    const diagnostic = { range, severity: DiagnosticSeverity.Error, source: 'payoff', message };
    return { files: new Map([[uri, [diagnostic]]]), isComplete: true, isSolving: false };
  }

  #request(uri: string, job: Job, rereads: boolean): Request {
    const texts = this.#documents.all().map((document) => {
      return { uri: document.uri, languageId: document.languageId, text: document.getText() };
    });
    return { job, uri, texts, rereads };
  }
}
