import { expect, onTestFinished, test, vi } from 'vitest';
import { Previews } from '../src/preview/previews.ts';
import { Reloader } from '../src/preview/reloader.ts';

const PATIENCE = { timeout: 60_000 };
const GAME = '```payoff ';

function start() {
  const reload = vi.fn();
  const previews = new Previews(new URL('fixtures/thread.js', import.meta.url), reload);
  onTestFinished(() => previews.dispose());
  const show = (text: string, path = '/a.md') =>
    previews.show({ uri: path, path, text, unsaved: {} });
  const drawn = (text: string, path?: string) =>
    expect.poll(() => show(text, path), PATIENCE).toEqual({ html: text, notice: undefined });
  return { previews, reload, show, drawn };
}

test('a page that never ends keeps its last drawing, and holds up no other page', async () => {
  const { show, drawn } = start();
  await drawn(`${GAME}1`);
  expect(show(`${GAME}hang`)).toEqual({ html: `${GAME}1`, notice: { key: 'preview.solving' } });
  await drawn(`${GAME}2`, '/b.md');
});

test('a thread that fails is reported, and the next edit starts another', async () => {
  const { show, drawn } = start();
  const notice = { key: 'preview.failed', values: { cause: 'out of memory' } };
  await expect.poll(() => show(`${GAME}crash`), PATIENCE).toEqual({ html: undefined, notice });
  await drawn(`${GAME}1`);
});

test('only a change to what a page was drawn from reloads it, and only once', async () => {
  const { previews, reload, drawn } = start();
  await drawn(`${GAME}1`);
  reload.mockClear();
  for (const path of ['/a.md', '/other.md']) previews.changed(path);
  expect(reload).not.toHaveBeenCalled();
  for (const path of ['/source.md', '/source.md']) previews.changed(path);
  expect(reload).toHaveBeenCalledOnce();
});

test('a reload that VS Code drops is repeated', async () => {
  const { reload, show } = start();
  // With no fence, the first drawing is not waited for.
  expect(show('payoff').html).toBeUndefined();
  await expect.poll(() => reload.mock.calls.length, PATIENCE).toBeGreaterThan(1);
  expect(show('payoff').html).toBe('payoff');
});

test('an edit that a loading preview may have lost gets a reload when the typing pauses', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const refresh = vi.fn();
  const reloader = new Reloader(refresh);
  const reloadsAfter = (pauses: number[]) => {
    refresh.mockClear();
    for (const pause of pauses) {
      reloader.edited();
      vi.advanceTimersByTime(pause);
    }
    return refresh.mock.calls.length;
  };
  reloader.reload();
  expect(reloadsAfter([1000, 1000, 1000, 1000, 1000])).toBe(0);
  expect(reloadsAfter([3100])).toBe(1);
  // That reload is still loading.
  expect(reloadsAfter([60_000])).toBe(1);
  expect(reloadsAfter([1000, 60_000])).toBe(0);
});
