import { addStyles, button, create, replaceContent } from '../../interactive/dom.ts';
import { fill } from '../../reading/strings.ts';
import styles from './overview.css?inline';
import { readRecord } from './record.ts';
import { storedKeys, storedText, storeText, watchStorage } from './storage.ts';

interface Lesson {
  readonly href: string;
  readonly title: string;
  readonly lang: string;
  /** The storage key of each of its exercises. */
  readonly keys: readonly string[];
}

export interface Course {
  readonly prefix: string;
  readonly lessons: readonly Lesson[];
  readonly words: Readonly<
    Record<'count' | 'done' | 'partly' | 'started' | 'clear' | 'cleared' | 'undo', string>
  >;
}

/** Says how many exercises are done, and marks each lesson in the page's lists. It is hidden until one is started. */
export function showOverview(panel: HTMLElement): void {
  const course = JSON.parse(panel.dataset['course']!) as Course;
  const { prefix, lessons, words } = course;
  const keys = lessons.flatMap((lesson) => lesson.keys);
  const status = create('span', { role: 'status' });
  const meter = create('progress', { max: keys.length, 'aria-hidden': 'true' });
  const unlisted = create('ul');
  /** What was cleared, until the reader leaves or works on. */
  let cleared: (readonly [key: string, text: string])[] = [];

  const toggle = button('', () => {
    for (const [key, text] of cleared) storeText(key, text);
    // This also takes the records of exercises that the course no longer has.
    cleared = cleared.length > 0 ? [] : storedKeys(prefix).map((key) => [key, storedText(key)!]);
    for (const [key] of cleared) localStorage.removeItem(key);
    draw();
  });

  function draw(): void {
    const hasRecords = storedKeys(prefix).length > 0;
    if (hasRecords) cleared = [];
    const done = keys.filter(isSolved).length;
    panel.hidden = !hasRecords && cleared.length === 0;
    status.textContent = hasRecords
      ? fill(words.count, { done, total: keys.length })
      : words.cleared;
    toggle.textContent = hasRecords ? words.clear : words.undo;
    meter.value = done;
    markLessons(course, unlisted);
  }

  addStyles(styles);
  panel.append(create('div', {}, status, toggle), meter, unlisted);
  watchStorage(draw);
  draw();
}

function isSolved(key: string): boolean {
  const record = readRecord(storedText(key));
  return record !== 'later-version' && Object.values(record.games).some(({ solved }) => solved);
}

/** A lesson that no list of the page links to gets a line in `unlisted`. */
function markLessons({ lessons, words }: Course, unlisted: HTMLElement): void {
  unlisted.replaceChildren();
  for (const mark of document.querySelectorAll('.payoff-lesson-state')) mark.remove();
  const links = [...document.querySelectorAll<HTMLAnchorElement>('.sl-markdown-content li a')];
  const begun = lessons.filter(({ keys }) => keys.some((key) => storedText(key) !== null));
  const items = begun.map(({ href, title, lang, keys }) => {
    const [done, total] = [keys.filter(isSolved).length, keys.length];
    const state = done === total ? 'done' : done > 0 ? 'partly' : 'started';
    const attributes = { class: 'payoff-lesson-state', 'data-state': state };
    const mark = create('span', attributes, fill(words[state], { done, total }));
    const listed = links.find((link) => link.getAttribute('href') === href);
    if (!listed) return create('li', {}, create('a', { href, lang }, title), mark);
    listed.after(mark);
    return undefined;
  });
  replaceContent(unlisted, items);
}
