import { button, create, replaceContent } from '../../interactive/dom.ts';
import type { Finding } from '../jobs.ts';
import type { Say } from './context.ts';
import type { Field } from './field.ts';

/** The findings of one field, or of none, in words and with their fixes as buttons. */
export class FindingList {
  readonly element: HTMLElement;
  readonly #say: Say;
  readonly #field: Field | undefined;
  readonly #hasLines: boolean;
  #shown = '[]';
  /** The text that the findings' offsets count in. */
  #checked: string | undefined;

  constructor(say: Say, field?: Field, { hasLines = false }: { hasLines?: boolean } = {}) {
    this.element = create('ul', { class: 'payoff-findings', 'aria-live': 'polite' });
    this.#say = say;
    this.#field = field;
    this.#hasLines = hasLines;
  }

  /** They must be for the field's text as it is now. */
  show(findings: readonly Finding[]): void {
    const shown = JSON.stringify(findings);
    if (findings.length > 0 || shown !== this.#shown) this.#field?.mark(findings);
    this.#checked = this.#field?.text;
    if (shown === this.#shown) return;
    this.#shown = shown;
    replaceContent(
      this.element,
      findings.map((finding) => this.#item(finding)),
    );
  }

  #item({ severity, rule, message, range, place, fixes }: Finding): HTMLElement {
    const field = this.#field;
    const action = (title: string, act: () => void) =>
      button(title, () => field!.text === this.#checked && act());
    const line = this.#hasLines && range && field!.lineAt(range.start);
    return create(
      'li',
      { 'data-severity': severity },
      create(
        'p',
        {},
        create('strong', {}, this.#say(`editor.${severity}`)),
        ' ',
        place && [create('bdi', {}, place), ' '],
        message,
        ' ',
        create('code', {}, rule),
      ),
      (Boolean(line) || fixes.length > 0) &&
        create(
          'div',
          { class: 'payoff-actions' },
          line ? action(this.#say('editor.goToLine', { line }), () => field!.focus(range)) : [],
          fixes.map(({ title, edits }) => action(title, () => field!.apply(edits))),
        ),
    );
  }
}
