import type { Message } from '@payoffwiki/messages';
import type { Drawing, Job } from './job.ts';
import { Painter } from './painter.ts';
import { Reloader } from './reloader.ts';

/**
 * VS Code asks for a preview and cannot be told to wait. A drawing that comes later needs a reload,
 * which flickers, so a quick one is worth blocking for. This holds up other extensions, never typing.
 */
const PATIENCE_MS = 500;
/** After a drawing that took this long, waiting for the next one is of no use. */
const SLOW_MS = 1000;
const MOST_PAGES = 20;
/** A new file of these kinds may be one that a page has missed. */
const CONTENT = /(?:\.md|\.bib|payoff\.yaml|strings\.json)$/;
/** Only a hint that a first drawing is worth waiting for. The thread decides what is ours. */
const FENCE = /(?:```|~~~) *payoff\b/;

/** What a preview shows now. Without `html`, VS Code draws the page. */
export interface Shown {
  readonly html: string | undefined;
  readonly notice: Message | undefined;
}

interface Preview {
  readonly job: Job;
  /** The result of `job`, or of an earlier one while `isDrawing`. */
  result: Drawing | Error | undefined;
  isDrawing: boolean;
  isOutdated: boolean;
  /** What VS Code was last given. It is absent while VS Code waits for an answer. */
  shown: Shown | undefined;
}

/** The latest drawing of each page that was previewed. `reload` makes VS Code ask for them again. */
export class Previews {
  readonly #pages = new Map<string, Preview>();
  readonly #painter: Painter;
  readonly #reloader: Reloader;

  constructor(thread: URL, reload: () => void) {
    this.#painter = new Painter(thread, (job, result) => this.#take(job, result));
    this.#reloader = new Reloader(reload);
  }

  show(job: Job): Shown {
    const known = this.#pages.get(job.uri);
    if (known?.job.text === job.text && !known.isOutdated) return (known.shown = viewOf(known));
    const result = known?.result;
    const page: Preview = { job, result, isDrawing: true, isOutdated: false, shown: undefined };
    this.#remember(page);
    this.#painter.add(job);
    const wasSlow = (drawingOf(page)?.milliseconds ?? 0) > SLOW_MS;
    if (seemsOurs(page) && !wasSlow) this.#painter.waitFor(job, PATIENCE_MS);
    if (known && known.job.text !== job.text && seemsOurs(page)) this.#reloader.edited();
    return (page.shown = viewOf(page));
  }

  /** Tells of a file that was edited, saved, added or removed. */
  changed(path: string, isNew = false): void {
    for (const page of this.#pages.values()) {
      // VS Code redraws the page that is being edited by itself.
      if (page.job.path === path || page.isOutdated) continue;
      const drawing = drawingOf(page);
      page.isOutdated = (isNew && CONTENT.test(path)) || (drawing?.inputs.includes(path) ?? false);
      if (page.isOutdated && drawing?.html !== undefined) this.#reloader.reload();
    }
  }

  dispose(): void {
    this.#painter.dispose();
    this.#reloader.dispose();
  }

  #remember(page: Preview): void {
    this.#pages.delete(page.job.uri);
    this.#pages.set(page.job.uri, page);
    const [oldest] = this.#pages.keys();
    if (this.#pages.size > MOST_PAGES) this.#pages.delete(oldest!);
  }

  #take(job: Job, result: Drawing | Error): void {
    const page = this.#pages.get(job.uri);
    if (!page) return;
    page.result = result;
    if (page.job !== job) return;
    page.isDrawing = false;
    const { html, notice } = viewOf(page);
    if (page.shown && (page.shown.html !== html || page.shown.notice || notice))
      this.#reloader.reload();
  }
}

function drawingOf({ result }: Preview): Drawing | undefined {
  return result instanceof Error ? undefined : result;
}

function seemsOurs(page: Preview): boolean {
  return drawingOf(page)?.html !== undefined || FENCE.test(page.job.text);
}

function viewOf(page: Preview): Shown {
  const html = drawingOf(page)?.html;
  if (!seemsOurs(page)) return { html, notice: undefined };
  if (page.isDrawing) return { html, notice: { key: 'preview.solving' } };
  if (!(page.result instanceof Error)) return { html, notice: undefined };
  return { html, notice: { key: 'preview.failed', values: { cause: page.result.message } } };
}
