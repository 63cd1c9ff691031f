import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser, overflowOf, PATIENCE, PHONE, violations } from './support/browser.ts';
import { realSite } from './support/built-sites.ts';

/** As version 1 wrote it. Readers' browsers hold such records, so never edit this one. */
const SAVED = {
  key: 'payoff-progress:/:dominance#b2x8wg',
  text: '{"version":1,"seed":0,"games":{"0":{"numbers":"b2x8wg","solved":true,"answers":{"strike":{"given":["1 1","0 2","0 0","1 2"],"checked":"given"},"cells":{"given":["3"],"checked":"given"},"value":{"given":["3"],"checked":"given"},"mix 0":{"given":["","1",""],"checked":"given"},"mix 1":{"given":["1","",""],"checked":"given"},"ask pp5og2":{"given":["true"],"checked":"given"},"ask 14i4ckp":{"given":["false"],"checked":"given"},"ask 1ku2tqq":{"given":["true"],"checked":"given"},"ask rlnguz":{"given":["true"],"checked":"given"}}}}}',
};

const exerciseOf = (page: Page) => page.locator('.payoff-exercise').first();
const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name }).first().click();
const go = (page: Page, path: string) => page.goto(new URL(path, page.url()).href);
const cellsOf = (page: Page) => page.locator('.payoff-board [data-cell]').allTextContents();
const tallyOf = (page: Page) => page.locator('.payoff-tally').first().textContent();
const seedOf = (page: Page) => page.locator('.payoff-seed input').first().inputValue();
const started = (page: Page) => page.locator('.payoff-tally').first().waitFor();

async function start(page: Page): Promise<void> {
  await page.locator('.payoff-start').first().click();
  await started(page);
}

async function type(page: Page, numbers: readonly string[]): Promise<void> {
  const fields = exerciseOf(page).locator('form input');
  for (const [index, number] of numbers.entries()) await fields.nth(index).fill(number);
  await fields.first().press('Enter');
}

/** All that the reader has entered, and what was said of it, without the words. */
async function workOn(page: Page): Promise<unknown> {
  await started(page);
  return exerciseOf(page).evaluate((exercise) =>
    [...exercise.querySelectorAll<HTMLInputElement>('input, [aria-pressed], [data-verdict]')].map(
      (each) =>
        each.ariaPressed ??
        each.dataset['verdict'] ??
        (each.type === 'radio' ? each.checked : each.value),
    ),
  );
}

async function solveDominance(page: Page): Promise<void> {
  const moves = ['Column’s move B', 'Row’s move 3', 'Row’s move 1', 'Column’s move C'];
  for (const name of [...moves, 'Nothing more', '(2, A)', 'Check the cells'])
    await press(page, name);
  await type(page, ['3', '', '1', '', '1']);
  for (const [index, answer] of ['True', 'False', 'True', 'True'].entries()) {
    await press(page.locator(`[data-ask="${index}"]`), answer);
  }
}

describeInBrowser('progress in exercises', realSite, (open) => {
  test('outlasts a reload, Back and another language, and new games are new', async () => {
    const page = await open('/en/penalty-kicks/');
    await start(page);
    await type(page, ['73.33%', '0.33', '0.67']);
    expect(await tallyOf(page)).toBe('Right so far: 2 of 8.');
    const tables = [await cellsOf(page)];
    for (let round = 0; round < 4; round++) {
      await press(page, 'New numbers');
      tables.push(await cellsOf(page));
    }
    expect(tables.flat().filter((cell) => !/^[4-9][05]$/.test(cell))).toEqual([]);
    for (const name of ['Nothing more', 'There are none', 'True']) await press(page, name);
    await type(page, ['60', '1/2', '1/2']);
    const work = await workOn(page);

    for (const step of [
      () => page.reload(),
      () => go(page, '/zh/penalty-kicks/'),
      () => page.goBack(),
    ]) {
      await step();
      expect([await workOn(page), await cellsOf(page)]).toEqual([work, tables[4]]);
    }
    await page.getByLabel('Game number').fill('0');
    await page.getByLabel('Game number').press('Enter');
    expect(await tallyOf(page)).toBe('Right so far: 2 of 8.');
    await press(page, 'New numbers');
    expect(await seedOf(page)).toBe('5');
    expect(tables).not.toContainEqual(await cellsOf(page));
  });

  test.for(['game-trees', 'changing-the-payoffs', 'nash-equilibrium'])(
    'of %s is the same in Spanish',
    async (lesson) => {
      const page = await open(`/en/${lesson}/`);
      await start(page);
      const controls = exerciseOf(page).locator('[type=radio], form button, .payoff-ask button');
      for (const control of await controls.all()) await control.click();
      const work = await workOn(page);
      expect(work).toContain('wrong');
      await go(page, `/es/${lesson}/`);
      expect(await workOn(page)).toEqual(work);
    },
  );

  test('is shared by the two columns side by side, in each one’s decimal mark', async () => {
    const page = await open('/en/parallel/es/graphical-method/');
    await start(page);
    await type(page, ['2.000']);
    await page.locator('.payoff-start').click();
    const spanish = page.locator('.payoff-exercise').last();
    await spanish.locator('[data-verdict]').waitFor();
    expect(await spanish.locator('form input').first().inputValue()).toBe('2,000');
    await press(spanish, 'No hay ninguna');
    expect(await tallyOf(page)).toBe('Right so far: 2 of 7.');
  });

  test('shows on the home page and the list of articles, where it can be cleared', async () => {
    const page = await open('/en/', PHONE);
    const panel = page.locator('.payoff-overview');
    const stateOf = (lesson: string) =>
      page.locator(`main a[href$="/${lesson}/"] + .payoff-lesson-state`).allTextContents();
    expect(await panel.isVisible()).toBe(false);
    const otherWiki = SAVED.key.replace(':/:', ':/games/:');
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [otherWiki, SAVED.text]);
    await go(page, '/en/gallery/');
    await start(page);
    await go(page, '/en/dominance/');
    await start(page);
    await solveDominance(page);
    expect(await tallyOf(page)).toBe('Done: every part is right.');

    for (const path of ['/es/contents/', '/es/']) {
      await go(page, path);
      expect(await panel.getByRole('status').textContent()).toMatch(
        /^Ejercicios hechos: 1 de \d\d$/,
      );
      expect(await Promise.all(['dominance', 'gallery', 'evolution'].map(stateOf))).toEqual([
        ['Hecho'],
        ['Empezado'],
        [],
      ]);
      expect([await overflowOf(page), await violations(page)]).toEqual([0, []]);
    }
    await press(page, 'Borrar mi progreso');
    expect(await stateOf('dominance')).toEqual([]);
    expect(
      await page.evaluate(() =>
        Object.keys(localStorage).filter((key) => key.startsWith('payoff-progress')),
      ),
    ).toEqual([otherWiki]);
    await press(page, 'Deshacer');
    expect(await stateOf('dominance')).toEqual(['Hecho']);
  });

  test('opens a record of version 1, keeps what is whole of a damaged one, and leaves a later one alone', async () => {
    const page = await open('/en/dominance/');
    const reopen = async (text: string) => {
      await page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVED.key, text]);
      await page.reload();
      await started(page);
      return tallyOf(page);
    };
    expect(await reopen(SAVED.text)).toBe('Done: every part is right.');
    expect(await reopen(SAVED.text.replace('["3"]', '7').replace('"0 0"', '"9 9"'))).toMatch(
      /7 of 9/,
    );
    expect(await reopen(SAVED.text.replace('"numbers":"', '$&other'))).toMatch(/0 of 9/);
    expect(await reopen('{"version": 1, "se')).toMatch(/0 of 9/);
    await reopen('{"version":2}');
    await press(page, 'Nothing more');
    expect(await tallyOf(page)).toContain('not saving');
    expect(await page.evaluate((key) => localStorage.getItem(key), SAVED.key)).toBe(
      '{"version":2}',
    );
  });

  test('lasts as long as the page where storage is blocked', async () => {
    const page = await open('/en/dominance/');
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
    );
    await page.reload();
    await start(page);
    for (const name of ['New numbers', 'New numbers', 'Nothing more']) await press(page, name);
    expect([await seedOf(page), await tallyOf(page)]).toEqual([
      '2',
      expect.stringContaining('not saving'),
    ]);
  });
});

describeInBrowser('an exercise on a phone', realSite, (open) => {
  test('shows each verdict, and stays still for new numbers', async () => {
    const page = await open('/en/dominance/', PHONE);
    await start(page);
    const move = page.getByRole('button', { name: 'Row’s move 3' });
    await move.evaluate((button) => button.scrollIntoView({ block: 'end' }));
    await move.click();
    const verdict = (await page.locator('[data-verdict]').boundingBox())!;
    expect(verdict.y + verdict.height).toBeLessThanOrEqual(PHONE.viewport.height);

    const button = page.getByRole('button', { name: 'New numbers' });
    await button.focus();
    const place = await button.boundingBox();
    await page.keyboard.press('Enter');
    await expect.poll(() => seedOf(page), PATIENCE).toBe('1');
    expect(await button.boundingBox()).toEqual(place);
    expect(await button.evaluate((each) => each === document.activeElement)).toBe(true);
  });

  test.for(['en', 'es', 'zh'])(
    'in %s has the working that its lesson asks for',
    async (language) => {
      const page = await open(`/${language}/graphical-method/`);
      expect(await page.locator('.payoff-worked figure').count()).toBe(1);
      expect(await page.locator('.payoff-asks > .payoff-note').textContent()).toMatch(
        /original|原始/,
      );
    },
  );
});
