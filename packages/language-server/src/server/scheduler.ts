import { setTimeout } from 'node:timers/promises';
import { word } from '@payoffwiki/messages';
import { DiagnosticSeverity, Range, type TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Checked, Job, Jobs, Reply, Request, ThreadOptions } from '../jobs.ts';
import type { Publisher } from './publisher.ts';
import { Thread } from './thread.ts';

/** Waiting for a check that is shorter than this costs less than a new thread. */
const SLOW_MS = 400;
/** An edit ends a check that has run this long, even if no search is the cause. */
const STUCK_MS = 3000;
const TICK_MS = 50;
const DISK_POLL_MS = 1000;
/** About a hundredth of a second for each claim. */
const QUICK_BUDGET = 5_000_000;

const CHECK = { name: 'check', input: undefined } as const;

/**
 * Shares the work between two threads. The full one checks, and is ended if an edit arrives during
 * a long search. Meanwhile the quick one, which gives up on long searches, answers the editor.
 */
export class Scheduler {
  readonly #documents: TextDocuments<TextDocument>;
  readonly #publisher: Publisher;
  readonly #language: string;
  readonly #full: Thread;
  readonly #quick: Thread;
  /** The open files that await a check, the most urgent first. */
  #due: string[] = [];
  /** The files that the full thread has checked since the last edit. */
  readonly #checked = new Set<string>();
  /** The files with a long search that has not ended yet. */
  readonly #searching = new Set<string>();
  /** These ended their thread and would do so again, so they wait for an edit. */
  readonly #crashed = new Set<string>();
  #edits = 0;
  /** The checks that are under way. */
  #round: Promise<void> | undefined;
  #previews = Promise.resolve();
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
      if (!this.#round) this.recheck();
    }, DISK_POLL_MS).unref();
  }

  /** A file was opened, edited or closed. Any other open file may depend on it. */
  edited(uri: string): void {
    this.#edits++;
    this.#checked.clear();
    this.#crashed.delete(uri);
    this.#due.unshift(uri);
    this.recheck();
    if (this.#searching.size > 0) this.#preview(uri);
  }

  recheck(): void {
    const all = new Set([...this.#due, ...this.#documents.keys()]);
    this.#due = [...all].filter((uri) => this.#canCheck(uri));
    this.#mustReread = true;
    if (this.#due.length > 0) this.#round ??= this.#checkAll();
  }

  /** The full thread has judged all that is open when it rests, so it can answer at once. */
  async ask<Name extends keyof Jobs>(
    uri: string,
    job: Job & { name: Name },
  ): Promise<ReturnType<Jobs[Name]> | undefined> {
    if (this.#round) await Promise.race([this.#round, setTimeout(TICK_MS)]);
    if (!this.#canCheck(uri)) return undefined;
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
    this.#searching.clear();
    this.#round = undefined;
  }

  async #check(uri: string): Promise<void> {
    const edits = this.#edits;
    const request = this.#request(uri, CHECK, this.#mustReread);
    this.#mustReread = false;
    const reply = await this.#runWatched(request);
    if (reply) this.#searching.delete(uri);
    const checked = this.#checkedFrom(uri, reply);
    // The edit has made the file due again.
    if (!checked || edits !== this.#edits) return;
    this.#publisher.publish(uri, checked.files);
    this.#checked.add(uri);
    if (!this.#full.isRunning) this.#crashed.add(uri);
    if (!checked.isComplete) this.#due.push(uri);
    if (checked.files.size > 0) this.#quick.start();
  }

  /**
   * A long file or a busy machine makes a check slow too, and a new thread would only be slower.
   * So the quick thread is asked whether a search is the cause.
   */
  async #runWatched(request: Request): Promise<Reply | undefined> {
    const [{ uri }, edits] = [request, this.#edits];
    let [isDone, isAsked] = [false, false];
    const lookForSearch = async (): Promise<void> => {
      isAsked = true;
      const checked = this.#checkedFrom(uri, await this.#quick.run({ ...request, rereads: true }));
      if (isDone || !checked?.isSolving) return;
      this.#searching.add(uri);
      if (edits === this.#edits) this.#publisher.publish(uri, checked.files);
      else this.#preview(this.#due[0] ?? uri);
    };
    const watch = setInterval(() => {
      const { busyFor } = this.#full;
      if (busyFor < SLOW_MS) return;
      const isWorthEnding = this.#searching.has(uri) || busyFor >= STUCK_MS;
      if (edits !== this.#edits && isWorthEnding) this.#full.cancel();
      else if (!isAsked) void lookForSearch();
    }, TICK_MS);
    const reply = await this.#full.run(request);
    isDone = true;
    clearInterval(watch);
    return reply;
  }

  /** Shows what the quick thread finds, unless an edit or the full thread comes first. */
  #preview(uri: string): void {
    const edits = this.#edits;
    const isWanted = (): boolean =>
      edits === this.#edits && this.#canCheck(uri) && !this.#checked.has(uri);
    this.#previews = this.#previews.then(async () => {
      if (!isWanted()) return;
      const reply = await this.#quick.run(this.#request(uri, CHECK, true));
      const checked = this.#checkedFrom(uri, reply);
      if (checked && isWanted()) this.#publisher.publish(uri, checked.files);
    });
  }

  #canCheck(uri: string): boolean {
    return this.#documents.get(uri) !== undefined && !this.#crashed.has(uri);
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
