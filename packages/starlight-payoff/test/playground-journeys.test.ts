import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBlocks, writeBlock } from '@payoffwiki/notation';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { repository } from '../../../test/support/command.ts';
import { describeInBrowser, overflowOf, PHONE, violations } from './support/browser.ts';
import { realSite } from './support/built-sites.ts';

const linked = (game: string, language = 'en') =>
  `/${language}/playground/#game=${encodeURIComponent(game)}`;
const part = (page: Page, name: string) => page.locator(`[data-part="${name}"]`);
const press = (page: Page, name: string) => page.getByRole('button', { name }).click();
const cellsOf = (page: Page) =>
  part(page, 'grid')
    .locator('td:not(.payoff-label) input')
    .evaluateAll((fields: HTMLInputElement[]) => fields.map(({ value }) => value));
const solved = (page: Page, hasText = '') =>
  page.locator('[data-state="solved"] [data-part="output"]', { hasText }).waitFor();

/** Opens each link and adds a row. It runs in the page, where the pauses before solving can be skipped. */
function growEach(page: Page, hashes: readonly string[]) {
  return page.evaluate(async (all) => {
    const find = (name: string) => document.querySelector<HTMLElement>(`[data-part="${name}"]`)!;
    const wait = setTimeout;
    Object.assign(window, { setTimeout: (run, delay) => wait(run, delay < 200 ? 0 : 60_000) });
    const stateAfter = async (action: () => void) => {
      const ended = new Promise<void>((resolve) => {
        const observer = new MutationObserver(() => {
          if (/waiting|solving/.test(find('solution').dataset['state']!)) return;
          observer.disconnect();
          resolve();
        });
        observer.observe(find('solution'), { attributeFilter: ['data-state'] });
      });
      action();
      await ended;
      return {
        status: find('progress').textContent,
        problems: find('problems').textContent,
        rows: find('grid').querySelector('table')!.rows.length,
      };
    };
    const found = [];
    for (const hash of all) {
      const before = await stateAfter(() => (location.hash = hash));
      const after = await stateAfter(() => find('more-0').click());
      found.push({ block: decodeURIComponent(hash), before, after });
    }
    return found;
  }, hashes);
}

const isTable = (hash: string) => !/^tree:/m.test(decodeURIComponent(hash));

describeInBrowser('a lesson’s table in the playground', realSite, (open) => {
  test('opens with its solution and grows without an error, throughout the course', async () => {
    const folder = join((await realSite()).dist, 'es');
    const pages = readdirSync(join(repository, 'content/en')).flatMap((name) =>
      name.endsWith('.md') ? join(folder, name.replace(/(?:^index)?\.md$/, ''), 'index.html') : [],
    );
    const links = pages.flatMap((path) => readFileSync(path, 'utf8').match(/#game=[^"]+/g) ?? []);
    const hashes = [...new Set(links)]
      .map((hash) => hash.replaceAll('&#x27;', "'"))
      .filter(isTable);
    expect(hashes.length).toBeGreaterThan(57);
    const page = await open('/es/playground/');
    await solved(page);
    for (const { block, before, after } of await growEach(page, hashes)) {
      expect.soft(before, block).toMatchObject({ status: 'Resuelto', problems: '' });
      expect.soft(after, block).toEqual({ ...before, rows: before.rows + 1 });
    }
  });

  test('from a released link loses the claims that no longer hold, until Undo', async () => {
    const lesson =
      'show: table, best-responses\nobserved: 1, 2 | 3, 4\n1 -1\n-1 1\nexpect saddle = none';
    const [{ example }] = readBlocks([`${lesson}\nask strategy(Row) = 1/2, 1/2\nask value = 0`]);
    const page = await open(linked(writeBlock(example!)));
    await solved(page);
    expect(await part(page, 'progress').textContent()).toBe('');
    await press(page, 'Show the solution');
    await solved(page, 'The value of the game is 0.');
    const text = await part(page, 'text').inputValue();
    await press(page, 'Add a row');
    await solved(page);
    expect(await part(page, 'problems').textContent()).toBe('');
    expect(await part(page, 'trimmed').textContent()).toContain('Undo');
    expect((await part(page, 'text').inputValue()).match(/^[a-z].*/gm)).toEqual([
      'show: table, solution',
      'expect saddle = none',
      'ask value = 0',
    ]);
    await page.getByLabel('Cell (1, 2)').fill('5');
    await solved(page, 'The value of the game is 1.');
    expect(await part(page, 'text').inputValue()).not.toContain('expect');
    for (let step = 0; step < 2; step++) await press(page, 'Undo');
    expect(await part(page, 'text').inputValue()).toBe(text);

    await part(page, 'text').fill(text.replace('ask value', 'expect value'));
    await page.getByLabel('Cell (1, 1)').fill('9');
    await page.getByText('states a wrong answer').waitFor();
  });
});

describeInBrowser('the playground’s controls', realSite, (open) => {
  test('change the decimal mark, and go to zero-sum and back, with nothing lost', async () => {
    const page = await open(linked('3,5; 2\t0; 1\n0; 0\t2; 3'));
    await page.getByLabel('Decimal comma').check();
    const pairs = ['3,5; 2', '0; 1', '0; 0', '2; 3'];
    expect(await cellsOf(page)).toEqual(pairs);
    await page.getByLabel('Zero-sum').check();
    expect(await cellsOf(page)).toEqual(['3,5', '0', '0', '2']);
    await page.getByLabel('Zero-sum').uncheck();
    expect(await cellsOf(page)).toEqual(pairs);

    await part(page, 'text').fill('1 2\n3 0。5');
    await page.getByLabel('Cell (1, 1)').fill('1, 7');
    await page.getByLabel('Zero-sum').uncheck();
    expect(await cellsOf(page)).toEqual(['1, 7', '2, -2', '3, -3', '0.5, -0.5']);
  });

  test('add a third player, with a name and moves, and take them away', async () => {
    const page = await open(linked('3, 3 | 0, 5\n5, 0 | 1, 1', 'es'), PHONE);
    const first = await cellsOf(page);
    await press(page, 'Añadir un jugador');
    await press(page, 'Añadir una jugada al jugador 3');
    await page.getByLabel('Nombre del jugador 3').fill('');
    await page.keyboard.type('Eva, hija');
    await solved(page, 'Eva, hija');
    const copied = first.map((cell) => `${cell}, 0`);
    expect(await cellsOf(page)).toEqual([...copied, ...copied, ...Array(4).fill('0, 0, 0')]);
    expect([await overflowOf(page), await violations(page)]).toEqual([0, []]);
    await press(page, 'Quitar el último jugador');
    expect(await cellsOf(page)).toEqual(first);
    expect(await part(page, 'text').inputValue()).not.toContain('players');
  });

  test('keep the game in the address, past the skip link and into Spanish', async () => {
    const page = await open('/en/playground/');
    await part(page, 'text').fill('1.125 2\n0 4');
    await page.locator('.sl-skip-link').press('Enter');
    await page.waitForURL(/#game=.*1\.125/);
    await page.locator('header starlight-lang-select select').selectOption({ label: 'Español' });
    await solved(page, 'El valor del juego es 1,125');
    const released = await open(linked('3,2 0,0\n0,0 2,3', 'es'));
    await solved(released);
    expect(await cellsOf(released)).toEqual(['3, 2', '0, 0', '0, 0', '2, 3']);
  });

  test('show progress and Cancel on a phone’s screen', async () => {
    const moves = [...Array(28).keys()];
    const rows = moves.map((row) => moves.map((column) => (row === column ? '1,1' : '0,0')));
    const page = await open(linked(rows.map((row) => row.join(' ')).join('\n')), PHONE);
    const cancel = page.getByRole('button', { name: 'Cancel' });
    await cancel.waitFor();
    for (const shown of [cancel, part(page, 'progress')]) {
      expect((await shown.boundingBox())!.y).toBeLessThan(PHONE.viewport.height / 2);
    }
  });
});
