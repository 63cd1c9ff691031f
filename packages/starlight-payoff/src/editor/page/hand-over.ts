import { button, create, replaceContent } from '../../interactive/dom.ts';
import type { ChangedFile } from '../jobs.ts';
import { asTyped, patchOf, repositoryAddress } from '../patch.ts';
import type { Context } from './context.ts';

export interface Result {
  readonly files: readonly ChangedFile[];
  /** What whoever gets the files should know is wrong with them. */
  readonly caution?: string | undefined;
}

export function download(name: string, text: string): void {
  // With a type of text, a phone would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  create('a', { href, download: name }).click();
}

/** The ways to take the work away: as a patch, as files, or to the repository's own editor. */
export class HandOver {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #result: () => Promise<Result | undefined>;
  readonly #list = create('ul', { class: 'payoff-files' });
  readonly #byHand = create('div');
  #names: string | undefined;

  constructor(context: Context, result: () => Promise<Result | undefined>, discard: () => void) {
    this.#context = context;
    this.#result = result;
    const { say } = context;
    this.element = create(
      'section',
      { class: 'payoff-hand-over', 'aria-labelledby': 'payoff-hand-over' },
      create('h2', { id: 'payoff-hand-over', tabindex: -1 }, say('editor.handOver')),
      create('p', {}, say('editor.handOverHint')),
      this.patchButton(),
      this.#list,
      this.#byHand,
      button(say('editor.discard'), () => confirm(say('editor.discardQuestion')) && discard()),
    );
  }

  focus(): void {
    this.element.querySelector('h2')!.focus();
  }

  patchButton(): HTMLElement {
    const { say, locale, article, wiki } = this.#context;
    const name = `${locale.folder}-${article.slug.replaceAll('/', '-')}.patch`;
    const element = this.#action(say('editor.patch'), (files) => {
      download(name, patchOf(files, wiki.root));
      return say('editor.patchDone', { name });
    });
    element.classList.add('payoff-primary');
    return element;
  }

  /** `names` are those of the files that have changed. */
  list(names: readonly string[]): void {
    if (names.join() === this.#names) return;
    this.#names = names.join();
    const { say, wiki } = this.#context;
    const items = names.map((name) => {
      const action = (title: string, act: (file: ChangedFile) => string | Promise<string>) =>
        this.#action(title, (files) => {
          const file = files.find((each) => each.name === name);
          return file ? act(file) : say('editor.unchanged');
        });
      const save = action(say('editor.file'), ({ after }) => {
        download(name.split('/').at(-1)!, after);
        return say('editor.fileDone', { name: wiki.root + name });
      });
      const { editUrl } = wiki;
      const open = editUrl && action(say('editor.repository'), (file) => this.#open(file, editUrl));
      const actions = create('div', { class: 'payoff-actions' }, save, open);
      return create('li', {}, create('code', { dir: 'ltr' }, wiki.root + name), actions);
    });
    replaceContent(
      this.#list,
      items.length > 0 ? items : create('li', {}, say('editor.unchanged')),
    );
  }

  /** `act` gives the words that say what it did. */
  #action(title: string, act: (files: readonly ChangedFile[]) => string | Promise<string>) {
    const { notices, say } = this.#context;
    const run = async (): Promise<void> => {
      const result = await this.#result();
      if (!result) return;
      const { files, caution } = result;
      const done = files.length > 0 ? await act(files) : say('editor.unchanged');
      const close = notices.closeButton('result', say('editor.close'));
      if (caution) notices.warn('result', `${done} ${caution}`, close);
      else notices.tell('result', done, close);
    };
    return button(title, () => void run());
  }

  async #open(file: ChangedFile, editUrl: string): Promise<string> {
    const { say, wiki } = this.#context;
    const href = repositoryAddress(file, { editUrl, root: wiki.root });
    const text = asTyped(file.after);
    // A browser may block the new tab, so the link stays on the page too.
    const link = create('a', { href, target: '_blank', rel: 'noopener' }, say('editor.openAgain'));
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      const box = create('textarea', { readonly: true, 'aria-label': file.name }, text);
      replaceContent(this.#byHand, box, link);
      box.focus();
      box.select();
      return say('editor.copyByHand');
    }
    replaceContent(this.#byHand, link);
    link.click();
    return say('editor.copied');
  }
}
