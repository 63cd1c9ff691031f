import { create, textField } from '../../interactive/dom.ts';
import type { Row } from '../jobs.ts';
import type { Say, Writing } from './context.ts';
import { Field } from './field.ts';

/** Where a row's translation is typed. */
export interface Inputs {
  readonly element: HTMLElement;
  /** Absent for a form. */
  readonly field?: Field;
  values: readonly string[];
  focus(): void;
}

export interface InputOptions {
  readonly label: string;
  readonly writing: Writing;
  readonly sourceWriting: Writing;
  readonly onChange: () => void;
  readonly onNext: () => void;
}

export function textInput(row: Row, options: InputOptions): Inputs {
  const field = new Field({ ...options, text: row.values[0]! });
  return {
    element: field.element,
    field,
    get values() {
      return [field.text];
    },
    set values([text]) {
      field.text = text!;
    },
    focus: () => field.focus(),
  };
}

export function labelInputs(row: Row, options: InputOptions, say: Say): Inputs {
  const { label, writing, sourceWriting, onChange, onNext } = options;
  const element = create('div', { class: 'payoff-labels', role: 'group', 'aria-label': label });
  // An existing translation's labels are all filled in, and need no advice.
  if (row.state === 'missing') {
    element.append(create('p', { class: 'payoff-hint' }, say('editor.labelsHint')));
  }
  let heading: string | undefined;
  const inputs = row.labels!.map(({ role, original, player }, at) => {
    const group =
      role === 'move' && player === undefined
        ? say('editor.label.chance')
        : say(`editor.label.${role}`, { player: player ?? '' });
    if (group !== heading) element.append(create('p', { class: 'payoff-hint' }, group));
    heading = group;
    const attributes = { ...writing, 'aria-label': `${group}: ${original}`.replace(/: $/, '') };
    const input =
      role === 'rest'
        ? create('textarea', { ...attributes, rows: 3, spellcheck: 'false' })
        : textField({ ...attributes, placeholder: original, spellcheck: 'true' });
    input.value = row.values[at]!;
    const name = role !== 'rest' && create('span', { ...sourceWriting }, original);
    element.append(create('label', {}, name, input));
    return input;
  });
  element.addEventListener('input', onChange);
  element.addEventListener('keydown', ({ key, ctrlKey, metaKey, isComposing }) => {
    if (key === 'Enter' && (ctrlKey || metaKey) && !isComposing) onNext();
  });
  return {
    element,
    get values() {
      return inputs.map(({ value }) => value);
    },
    set values(values) {
      for (const [at, input] of inputs.entries()) input.value = values[at]!;
    },
    focus: () => inputs[0]!.focus({ preventScroll: true }),
  };
}
