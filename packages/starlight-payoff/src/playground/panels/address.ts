import type { Editor } from '../editor.ts';
import { linkedGame, linkTo } from '../link.ts';
import { notify } from './toolbar.ts';

/** Milliseconds. Safari allows a page only so many changes of address. */
const PAUSE = 400;

/** Keeps the game in the page's address, so that a reload, a bookmark or another language has it. */
export function connectAddress(editor: Editor): void {
  const { language } = editor.words;
  const first = editor.draft;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const write = () => {
    clearTimeout(timer);
    timer = undefined;
    const address = linkTo(editor.draft, language) ?? location.pathname + location.search;
    history.replaceState(history.state, '', address);
  };
  editor.watch(() => {
    clearTimeout(timer);
    if (editor.draft !== first) timer = setTimeout(write, PAUSE);
  });
  // The reader may be on the way to the menu of languages.
  addEventListener('focusout', () => {
    if (timer) write();
  });
  addEventListener('hashchange', () => {
    const linked = linkedGame(language);
    // A link within the page, such as the skip link, has taken the game's place.
    if (!linked) return write();
    if (location.href === linkTo(editor.draft, language)) return;
    if (linked.source.text !== editor.draft.text) editor.change(linked.source);
    if (linked.isDamaged) notify(editor, 'damagedLink');
  });
}
