import { defaultKeymap, history, historyKeymap, insertNewline } from '@codemirror/commands';
import { defineLanguageFacet, Language, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { classHighlighter, tagHighlighter, tags } from '@lezer/highlight';
import { parser } from '@lezer/markdown';
import type { Edit, Range } from '@payoffwiki/messages';
import type { Finding } from '../jobs.ts';
import type { Writing } from './context.ts';

/** Without that rule, the end of the front matter would make a heading of it. */
const MARKDOWN = new Language(
  defineLanguageFacet(),
  parser.configure({ remove: ['SetextHeading'] }),
);

/** Marks a change that the user did not make here. */
const FROM_OUTSIDE = Annotation.define<true>();

/** Tab is not among the keys, so it moves on to the next control. */
const COMMON: Extension = [
  history(),
  keymap.of([{ key: 'Enter', run: insertNewline }, ...defaultKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  MARKDOWN,
  syntaxHighlighting(classHighlighter),
  syntaxHighlighting(tagHighlighter([{ tag: tags.monospace, class: 'tok-code' }])),
];

interface FieldOptions {
  readonly text: string;
  readonly label: string;
  readonly writing: Writing;
  readonly onChange: () => void;
  /** For Ctrl+Enter. */
  readonly onNext?: () => void;
  readonly extensions?: Extension;
}

/** A text to type in, with the marks of its findings. */
export class Field {
  readonly #view: EditorView;

  constructor({ text, label, writing, onChange, onNext, extensions = [] }: FieldOptions) {
    const goOn = (): boolean => {
      onNext?.();
      return onNext !== undefined;
    };
    this.#view = new EditorView({
      doc: text,
      extensions: [
        COMMON,
        extensions,
        Prec.high(keymap.of([{ key: 'Mod-Enter', run: goOn }])),
        EditorView.editorAttributes.of({ ...writing }),
        EditorView.contentAttributes.of({ 'aria-label': label, spellcheck: 'true', tabindex: '0' }),
        EditorView.updateListener.of(({ transactions }) => {
          if (transactions.some((each) => each.docChanged && !each.annotation(FROM_OUTSIDE)))
            onChange();
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  set text(text: string) {
    if (text === this.text) return;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: FROM_OUTSIDE.of(true) });
  }

  /** As if it were typed, so it can be undone. */
  apply(edits: readonly Edit[]): void {
    const changes = edits.map(({ start, end, text }) => {
      return { from: start, to: end, insert: text };
    });
    this.#view.dispatch({ changes });
    this.#view.focus();
  }

  /** With no range, the cursor stays where it was. */
  focus(range?: Range): void {
    if (range) {
      this.#view.dispatch({
        selection: { anchor: range.start, head: range.end },
        effects: EditorView.scrollIntoView(range.start, { y: 'center' }),
      });
    }
    this.#view.focus();
  }

  /** By default, the line of the cursor. */
  lineAt(offset: number = this.#view.state.selection.main.head): number {
    return this.#view.state.doc.lineAt(offset).number;
  }

  startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.floor(line), doc.lines)).from;
  }

  mark(findings: readonly Finding[]): void {
    const diagnostics = findings.flatMap(({ range, severity, message }) =>
      range ? { from: range.start, to: range.end, severity, message } : [],
    );
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }
}
