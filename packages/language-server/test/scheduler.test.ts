import { expect, onTestFinished, test, vi } from 'vitest';
import { Scheduler } from '../src/server/scheduler.ts';

const WORKER = new URL('fixtures/thread.js', import.meta.url);

/** The server's clock stands still until a test moves it, so a busy machine changes nothing. */
function editorWithClock() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const [texts, published] = [new Map(), []];
  const get = (uri) => (texts.has(uri) ? { uri, getText: () => texts.get(uri) } : undefined);
  const documents = { get, keys: () => [...texts.keys()], all: () => [...texts.keys()].map(get) };
  const publisher = { publish: (uri, files) => published.push({ uri, ...files.get(uri)[0] }) };
  const scheduler = new Scheduler(documents, publisher, WORKER, { language: 'es' });
  return {
    published,
    type: (uri, text) => {
      texts.set(uri, text);
      scheduler.edited(uri);
    },
    /** `step` is how far the clock moves each time that the diagnostic is not there yet. */
    shown: async (isWanted, step = 0) => {
      while (!published.some(isWanted)) {
        vi.advanceTimersByTime(step);
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
      return published.find(isWanted);
    },
  };
}

const about = (text) => (found) => found.message === text;

test('an edit keeps a thread that is slow but not searching', async () => {
  const { type, shown } = editorWithClock();
  type('a', 'first');
  const { threadId } = await shown(about('first'));
  type('a', 'long');
  type('a', 'next');
  vi.advanceTimersByTime(900);
  expect(await shown(about('next'))).toMatchObject({ threadId, isQuick: false });
});

test('during a long search, each key gets its diagnostics with no wait', async () => {
  const { type, shown } = editorWithClock();
  type('a', 'search');
  await shown(about('search'), 50);
  type('a', 'search on');
  await shown(about('search on'));
  type('b', 'another file');
  await shown(about('another file'));
  type('a', 'done');
  await shown(({ message, isQuick }) => message === 'done' && !isQuick, 50);
});

test('a file that uses up the memory says so, and is left alone until it is edited', async () => {
  const { type, shown, published } = editorWithClock();
  type('a', 'crash');
  expect((await shown(({ uri }) => uri === 'a')).message).toContain('demasiada memoria');
  type('b', 'one');
  const { threadId } = await shown(about('one'));
  vi.advanceTimersByTime(1000);
  type('b', 'two');
  await shown(about('two'));
  type('b', 'three');
  expect(await shown(about('three'))).toMatchObject({ threadId });
  expect(published.filter(({ uri }) => uri === 'a')).toHaveLength(1);
  type('a', 'shorter');
  await shown(about('shorter'));
});
