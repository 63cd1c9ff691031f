import { button, create, replaceContent, type Child } from '../../interactive/dom.ts';
import { isSame } from '../drafts/translation-draft.ts';
import type { Answer, Row, RowReport } from '../jobs.ts';
import type { Say } from './context.ts';
import { FindingList } from './finding-list.ts';
import { labelInputs, textInput, type InputOptions, type Inputs } from './inputs.ts';
import { originalOf, termsOf } from './original.ts';

/** The sync record does not follow these, so they are never up to date or out of date. */
const UNTRACKED = new Set<Row['kind']>(['setting', 'comment', 'definition']);

/** One paragraph of the source beside its translation. */
export class RowView {
  readonly element: HTMLElement;
  readonly #row: Row;
  readonly #say: Say;
  readonly #onChange: () => void;
  readonly #inputs: Inputs;
  readonly #findings: FindingList;
  readonly #badge = create('span', { class: 'payoff-state' });
  readonly #refusal = create('p', { class: 'payoff-refusal', 'aria-live': 'polite' });
  readonly #setAside = create('div');
  readonly #confirmed = create('input', { type: 'checkbox' });
  readonly #controls: Record<'confirm' | 'copy' | 'restore' | 'next', HTMLElement>;
  #report: RowReport;

  constructor(row: Row, number: number, say: Say, options: Omit<InputOptions, 'label'>) {
    this.#row = row;
    this.#say = say;
    this.#onChange = () => {
      this.#showControls();
      options.onChange();
    };
    const label = say('editor.translationOf', { number });
    const own = { ...options, label, onChange: this.#onChange };
    this.#inputs = row.labels ? labelInputs(row, own, say) : textInput(row, own);
    this.#findings = new FindingList(say, this.#inputs.field);
    this.#confirmed.addEventListener('change', this.#onChange);
    this.#controls = {
      copy: button(say('editor.copyOriginal'), () => this.use([row.original])),
      confirm: create('label', {}, this.#confirmed, say('editor.confirm')),
      restore: button(say('editor.restore'), () => this.use(row.values)),
      next: button(say('editor.next'), options.onNext),
    };
    const kind = say(`editor.kind.${row.labels ? 'game' : row.kind}`);
    this.element = create(
      'li',
      { class: 'payoff-row', 'data-kind': row.kind },
      create('p', { class: 'payoff-row-head' }, `${number} · ${kind}`, this.#badge),
      create(
        'div',
        {},
        originalOf(row, say, options.sourceWriting),
        termsOf(row, say, options.sourceWriting),
      ),
      create(
        'div',
        {},
        this.#inputs.element,
        create('div', { class: 'payoff-actions' }, Object.values(this.#controls)),
        this.#refusal,
        this.#findings.element,
        this.#setAside,
      ),
    );
    this.#report = { state: row.state, refusal: undefined, findings: [] };
    this.show(this.#report);
  }

  /** Absent while the row is as it was published. */
  get answer(): Answer | undefined {
    const [{ values }, isConfirmed] = [this.#inputs, this.#confirmed.checked];
    return isConfirmed || !isSame(values, this.#row.values) ? { values, isConfirmed } : undefined;
  }

  set answer(answer: Answer | undefined) {
    this.#inputs.values = answer?.values ?? this.#row.values;
    this.#confirmed.checked = answer?.isConfirmed ?? false;
    this.#showControls();
  }

  get needsWork(): boolean {
    const { state, refusal, findings } = this.#report;
    const awaitsChoice = this.#setAside.hasChildNodes();
    // An extra paragraph has a finding, unless it is meant and that was silenced.
    return isOpen(state) || refusal !== undefined || findings.length > 0 || awaitsChoice;
  }

  /** Puts values in, as if they had been typed. */
  use(values: readonly string[]): void {
    this.answer = { values, isConfirmed: false };
    this.#inputs.focus();
    this.#onChange();
  }

  focus(): void {
    this.#inputs.focus();
    this.element.scrollIntoView();
  }

  show(report: RowReport): void {
    this.#report = report;
    const { refusal, findings } = report;
    const isLeftOut = refusal !== undefined && refusal !== 'blank';
    const isWrong = isLeftOut || findings.some(({ severity }) => severity === 'error');
    const state = isWrong ? 'wrong' : report.state;
    this.element.dataset['state'] = this.#badge.dataset['state'] = state;
    this.#badge.textContent = this.#say(state === 'removed' ? 'editor.removed' : `state.${state}`);
    this.#badge.hidden = state === 'current' && UNTRACKED.has(this.#row.kind);
    const reason = refusal ? this.#say(`editor.refusal.${refusal}`) : '';
    if (reason !== this.#refusal.textContent) this.#refusal.textContent = reason;
    this.#findings.show(findings);
    this.#showControls();
  }

  showSetAside(content: Child): void {
    replaceContent(this.#setAside, content);
  }

  #showControls(): void {
    const { copy, confirm, restore, next } = this.#controls;
    const isBlank = !this.#row.labels && this.#inputs.values[0]!.trim() === '';
    const canConfirm = !isBlank && isOpen(this.#report.state);
    copy.hidden = !isBlank || this.#row.original === '' || UNTRACKED.has(this.#row.kind);
    confirm.hidden = !this.#confirmed.checked && !canConfirm && !confirm.matches(':focus-within');
    restore.hidden = !this.answer;
    next.hidden = this.#row.state === 'current' && !this.answer && !this.needsWork;
  }
}

function isOpen(state: RowReport['state']): boolean {
  return state === 'stale' || state === 'missing' || state === 'unaccepted';
}
