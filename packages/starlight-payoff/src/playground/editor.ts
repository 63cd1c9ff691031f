import { word, type Message } from '@payoffwiki/messages';
import type { Example } from '@payoffwiki/notation';
import { sceneOf, Wording, type Scene } from '@payoffwiki/render/internal';
import { analyse } from '@payoffwiki/solver';
import { create } from '../interactive/dom.ts';
import type { Words } from '../interactive/words.ts';
import { draftOf, hasOutline, type Draft, type Source } from './draft.ts';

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
  #lastEditor: unknown;

  constructor(root: HTMLElement, source: Source) {
    this.#root = root;
    this.words = JSON.parse(root.dataset['words']!) as Words;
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

  /** Changes that come in a row from one `field` are undone together. */
  change(source: Source, field?: HTMLElement): void {
    if (!field || field !== this.#lastEditor) {
      this.#earlier.push({ text: this.draft.text, format: this.draft.format });
      if (this.#earlier.length > MOST_UNDONE) this.#earlier.shift();
    }
    this.#show(source, field);
  }

  undo(): void {
    const source = this.#earlier.pop();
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
