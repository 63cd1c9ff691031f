import { word, type Issue, type Message } from '@payoffwiki/messages';
import type { Example } from '@payoffwiki/notation';
import { sceneOf, Wording, type Scene } from '@payoffwiki/render/internal';
import { analyse } from '@payoffwiki/solver';
import { create } from '../interactive/dom.ts';
import type { Words } from '../interactive/words.ts';
import { draftOf, hasOutline, type Draft, type Source } from './draft.ts';
import { remarksOf, withoutStaleLines } from './stale-lines.ts';

const MOST_UNDONE = 50;

/** The playground's one state. Every panel changes the text, and is redrawn from it. */
export class Editor {
  readonly words: Words;
  readonly wording: Wording;
  draft: Draft;
  /** Of the last table that could be read, if any could. */
  scene: Scene | undefined;
  /** The kind of game that is being edited, also while its text has an error. */
  kind: 'table' | 'tree' = 'table';
  readonly #root: HTMLElement;
  readonly #listeners: (() => void)[] = [];
  readonly #earlier: Source[] = [];
  #lastEditor: HTMLElement | undefined;
  /** The last change came from the grid or another control, so the text may be changed for the reader. */
  #isEdited = false;

  constructor(root: HTMLElement, words: Words, source: Source) {
    this.#root = root;
    this.words = words;
    this.wording = new Wording(this.words);
    this.draft = this.#read(source);
  }

  part<Kind extends HTMLElement = HTMLElement>(name: string): Kind {
    return this.#root.querySelector<Kind>(`[data-part="${name}"]`)!;
  }

  /** A message of the checker, in the page's language if it has that language. */
  worded(message: Message): HTMLElement {
    const lang = this.words.messageLanguage;
    return create('span', { lang, dir: 'auto' }, word(message, lang));
  }

  onPress(name: string, listener: () => void): void {
    this.part(name).addEventListener('click', listener);
  }

  /** Calls the listener now, and after every change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** A change to the open game, by the grid or another control. */
  edit(change: Source, field?: HTMLElement): void {
    const { text, format, block, sheet } = this.draft;
    const isRawFile = block === text && !sheet;
    this.change(
      { ...sourceOf(this.draft), format: isRawFile ? format : undefined, ...change },
      field,
    );
    this.#isEdited = true;
    while (this.dropStale(this.draft.issues));
  }

  /** A change in the text area. Claims that the reader has touched are their own. */
  type(text: string, area: HTMLElement): void {
    const { draft } = this;
    const keeps = (linesOf: (text: string) => string[] | null) =>
      String(linesOf(text)) === String(linesOf(draft.text));
    const isBorrowed = draft.isBorrowed && keeps(remarksOf);
    const withPairs = keeps((each) => each.match(/^\|.*/gm)) ? draft.withPairs : undefined;
    this.change({ text, language: draft.language, isBorrowed, withPairs }, area);
  }

  /** After an edit, drops the borrowed claims and views that these issues are about. Whether there were any. */
  dropStale(issues: readonly Issue[]): boolean {
    if (!this.#isEdited || !this.draft.isBorrowed) return false;
    const text = withoutStaleLines(this.draft.text, issues);
    if (text === this.draft.text) return false;
    this.#show({ ...sourceOf(this.draft), text, isTrimmed: true }, this.#lastEditor);
    return true;
  }

  /** Opens another game. Changes that come in a row from one `field` are undone together. */
  change(source: Source, field?: HTMLElement): void {
    if (!field || field !== this.#lastEditor) {
      this.#earlier.push(sourceOf(this.draft));
      if (this.#earlier.length > MOST_UNDONE) this.#earlier.shift();
    }
    this.#isEdited = false;
    this.#show(source, field);
  }

  undo(): void {
    const source = this.#earlier.pop();
    this.#isEdited = false;
    if (source) this.#show(source, undefined);
  }

  /** Whether the last change came from this field, which must then be left as it was typed. */
  isTyping(field: HTMLElement): boolean {
    return field === this.#lastEditor;
  }

  #show(source: Source, field: HTMLElement | undefined): void {
    this.#lastEditor = field;
    this.draft = this.#read(source);
    for (const listener of this.#listeners) listener();
  }

  #read(source: Source): Draft {
    const draft = draftOf(source, this.words.language);
    if (draft.example) this.scene = this.#sceneOf(draft.example);
    if (draft.example || draft.sheet) this.kind = 'table';
    else if (draft.tree || hasOutline(draft.text)) this.kind = 'tree';
    return draft;
  }

  #sceneOf(example: Example): Scene {
    return sceneOf(example, analyse(example.game), this.words);
  }
}

/** Notices about a file last only until the next change. */
function sourceOf({ text, format, language, isBorrowed, isTrimmed, withPairs }: Draft): Source {
  return { text, format, language, isBorrowed, isTrimmed, withPairs };
}
