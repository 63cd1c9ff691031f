import { button, create, replaceContent } from '../../interactive/dom.ts';
import type { Spot } from '../address.ts';
import { entryFor, place, TRANSLATION_DRAFT } from '../drafts/translation-draft.ts';
import type { Entry, Placed, TranslationDraft } from '../drafts/translation-draft.ts';
import type { Answers, Output, Row } from '../jobs.ts';
import type { Context, Desk } from './context.ts';
import { FindingList } from './finding-list.ts';
import { HandOver, type Result } from './hand-over.ts';
import { Keeper } from './keeper.ts';
import { LiveCheck } from './live-check.ts';
import { PreviewFrame } from './preview-frame.ts';
import { RowView } from './row-view.ts';
import { setAsideBox } from './set-aside.ts';
import { toolbar } from './toolbar.ts';

/** A source and its translation, paragraph by paragraph. */
export class TranslationDesk implements Desk {
  readonly element: HTMLElement = create('div', { class: 'payoff-desk' });
  readonly #context: Context;
  readonly #rows: readonly Row[];
  readonly #views: readonly RowView[];
  readonly #edition: string;
  readonly #keeper: Keeper<TranslationDraft>;
  readonly #check: LiveCheck<Output<'translation'>>;
  readonly #handOver: HandOver;
  readonly #findings: FindingList;
  readonly #frame: PreviewFrame;
  readonly #preview = create('details', { class: 'payoff-preview' });
  readonly #summary = create('span', { role: 'status' });
  readonly #homeless = create('div');
  #setAside: Placed['setAside'] = [];
  /** The row that last had the focus. */
  #at = -1;

  constructor(context: Context, rows: readonly Row[]) {
    const { say, article, locale, background } = context;
    const own = article.versions[locale.folder];
    const origin = own?.origin ?? article.source;
    const [writing, sourceWriting] = [context.writingOf(locale.folder), context.writingOf(origin)];
    const [onChange, onNext] = [() => this.#save(), () => this.#next()];
    this.#context = context;
    this.#rows = rows;
    this.#edition = `${article.versions[origin]!.digest} ${own?.digest ?? ''}`;
    this.#views = rows.map((row, at) => {
      const view = new RowView(row, at + 1, say, { writing, sourceWriting, onChange, onNext });
      view.element.addEventListener('focusin', () => (this.#at = at));
      return view;
    });
    this.#keeper = new Keeper(context, TRANSLATION_DRAFT, () => this.#load());
    this.#check = new LiveCheck(
      this.element,
      context,
      () =>
        background.run('translation', {
          answers: this.#answers(),
          wantsPreview: this.#preview.open,
        }),
      (output) => this.#show(output),
    );
    this.#handOver = new HandOver(
      context,
      () => this.#result(),
      () => this.#keeper.discard(),
    );
    this.#findings = new FindingList(say);
    this.#frame = new PreviewFrame(say('editor.preview'), writing);
    this.#preview.append(create('summary', {}, say('editor.preview')), this.#frame.element);
    this.#preview.addEventListener('toggle', () => this.#check.schedule());
    this.element.append(
      toolbar(
        context,
        this.#summary,
        button(say('editor.next'), onNext),
        this.#handOver.patchButton(),
      ),
      this.#findings.element,
      this.#homeless,
      create(
        'ol',
        { class: 'payoff-rows' },
        this.#views.map(({ element }) => element),
      ),
      this.#preview,
      this.#handOver.element,
    );
    this.#handOver.list([]);
    this.#load();
    // What has been published must leave the draft, or it would return after the next change.
    const kept = this.#answers().size + this.#setAside.length;
    if (kept < (this.#keeper.draft?.entries.length ?? 0)) this.#save();
  }

  goTo(spot: Spot | undefined): void {
    if (!spot) return;
    const ends = this.#rows.map((row) => (spot.isInSource ? row.sourceEndLine : row.endLine) ?? 0);
    // Rows are in the translation's order, which need not be the source's.
    const nearest = Math.min(...ends.filter((line) => line >= spot.line));
    this.#views[ends.indexOf(nearest)]?.focus();
  }

  #next(): void {
    const views = [...this.#views.slice(this.#at + 1), ...this.#views.slice(0, this.#at + 1)];
    const next = views.find(({ needsWork }) => needsWork);
    if (next) next.focus();
    else this.#handOver.focus();
  }

  #answers(): Answers {
    return new Map(this.#views.flatMap(({ answer }, at) => (answer ? [[at, answer]] : [])));
  }

  #save(): void {
    const typed = [...this.#answers()].map(([at, answer]) => entryFor(this.#rows, at, answer));
    const entries = [...typed, ...this.#setAside.map(({ entry }) => entry)];
    this.#keeper.save(entries.length > 0 ? { edition: this.#edition, entries } : undefined);
    this.#check.schedule();
  }

  #load(): void {
    const { notices, say } = this.#context;
    const { draft } = this.#keeper;
    const { answers, setAside } = place(draft?.entries ?? [], this.#rows);
    for (const [at, view] of this.#views.entries()) view.answer = answers.get(at);
    this.#showSetAside(setAside);
    const isOld = answers.size > 0 && draft!.edition !== this.#edition;
    if (isOld || setAside.length > 0) {
      const key = setAside.length > 0 ? 'editor.changed.setAside' : 'editor.changed.translation';
      notices.warn('changed', say(key), notices.closeButton('changed', say('editor.close')));
    } else notices.clear('changed');
    this.#check.schedule();
  }

  #showSetAside(setAside: Placed['setAside']): void {
    this.#setAside = setAside;
    const box = (entry: Entry, at: number | undefined): HTMLElement => {
      const view = this.#views[at ?? -1];
      const discard = (): void => {
        this.#showSetAside(setAside.filter((each) => each.entry !== entry));
        this.#save();
        view?.focus();
      };
      const use = (): void => {
        view!.use(entry.values);
        discard();
      };
      const fits = this.#rows[at ?? -1]?.values.length === entry.values.length;
      return setAsideBox(entry, this.#context.say, { use: fits ? use : undefined, discard });
    };
    const boxesAt = (row: number | undefined) =>
      setAside.filter(({ at }) => at === row).map(({ entry, at }) => box(entry, at));
    for (const [at, view] of this.#views.entries()) view.showSetAside(boxesAt(at));
    replaceContent(this.#homeless, boxesAt(undefined));
  }

  #show({ rows, findings, files, html }: Output<'translation'>): void {
    const { say } = this.#context;
    for (const [at, report] of rows.entries()) this.#views[at]!.show(report);
    this.#findings.show(findings);
    this.#handOver.list(files.map(({ name }) => name));
    if (html !== undefined) this.#frame.show(html);
    const count = this.#views.filter(({ needsWork }) => needsWork).length;
    const summary =
      count > 0 ? say('editor.toDo', { count, total: rows.length }) : say('editor.allDone');
    if (summary !== this.#summary.textContent) this.#summary.textContent = summary;
  }

  async #result(): Promise<Result | undefined> {
    const output = await this.#check.result();
    if (!output) return undefined;
    const { rows, files } = output;
    const findings = [output, ...rows].flatMap((each) => each.findings);
    const isPartial = this.#setAside.length > 0 || rows.some(({ refusal }) => refusal);
    const hasErrors = findings.some(({ severity }) => severity === 'error');
    const problem = isPartial ? 'editor.isPartial' : hasErrors && 'editor.hasErrors';
    return { files, caution: problem ? this.#context.say(problem) : undefined };
  }
}
