import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser, overflowOf, PATIENCE, PHONE, violations } from './support/browser.ts';
import { realSite } from './support/built-sites.ts';

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;
const toTop = (locator: Locator) => locator.evaluate((node) => node.scrollIntoView());
const tableaus = (page: Page, lang: string) =>
  page.locator(`[lang^=${lang}]:not(html, main:has(.payoff-parallel)) [data-view=simplex] caption`);

async function expectAtTop(locator: Locator): Promise<void> {
  const distance = () =>
    locator.evaluate((node) => {
      const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
      return Math.abs(node.getBoundingClientRect().top - top);
    });
  await expect.poll(distance, PATIENCE).toBeLessThan(30);
}

/** Taps a link of the language bar where it stands. Playwright's own click could scroll to it. */
async function tap(page: Page, path: string): Promise<void> {
  const { x, y, width, height } = await boxOf(page.locator(`.payoff-languages [href="${path}"]`));
  expect(y).toBeGreaterThan(0);
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForURL(`**${path}#_*`);
}

describeInBrowser('keeping one’s place', realSite, (open) => {
  test('a step of a derivation survives a change of language', async () => {
    const page = await open('/en/linear-programming/', PHONE);
    await toTop(tableaus(page, 'en').nth(2));
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.locator('nav starlight-lang-select select').selectOption({ label: '简体中文' });
    await page.waitForURL('**/zh/linear-programming/#_*');
    await expectAtTop(tableaus(page, 'zh').nth(2));
  });

  test.for([
    ['phone', PHONE],
    ['desktop', {}],
  ] as const)('on a %s, side by side is entered and left from mid-page', async ([, device]) => {
    const page = await open('/en/linear-programming/', device);
    await toTop(tableaus(page, 'en').nth(2));
    await tap(page, '/en/parallel/zh/linear-programming/');
    await expectAtTop(tableaus(page, 'en').nth(2));

    const arrival = page.url();
    await toTop(tableaus(page, 'zh').nth(3));
    await page.waitForURL((url) => url.href !== arrival);
    const shared = await open(page.url().replace(/^.*?(?=\/en\/)/, ''), device);
    await expectAtTop(tableaus(shared, 'en').nth(3));

    await tap(page, '/es/linear-programming/');
    await expectAtTop(tableaus(page, 'es').nth(3));
  });

  test('open folds stay open, and a step inside one is a place', async () => {
    const fold = (page: Page) => page.locator('main details:has(figure)').first();
    const openCount = (page: Page) => page.locator('main details[open]').count();
    const page = await open('/en/game-trees/');
    await page.locator('.payoff-worked summary').first().click();
    await fold(page).locator('summary').first().click();
    await toTop(fold(page).locator('figure').nth(1));

    await tap(page, '/en/parallel/es/game-trees/');
    await expectAtTop(fold(page).locator('[lang=es] figure').nth(1));
    await tap(page, '/zh/game-trees/');
    await expectAtTop(fold(page).locator('figure').nth(1));
    expect(await openCount(page)).toBe(2);
    await page.reload();
    await expectAtTop(fold(page).locator('figure').nth(1));
    expect(await openCount(page)).toBe(2);
  });

  test('on a phone and without script, the languages take turns step by step', async () => {
    const options = { ...PHONE, javaScriptEnabled: false };
    const page = await open('/en/parallel/zh/linear-programming/', options);
    const tops: number[] = [];
    for (const at of [0, 1, 2, 3]) {
      for (const lang of ['en', 'zh']) tops.push((await boxOf(tableaus(page, lang).nth(at))).y);
    }
    expect(tops).toEqual(tops.toSorted((a, b) => a - b));
    expect(await overflowOf(page)).toBe(0);
  });

  test('every kind of view fits a phone and passes axe when it is cut into steps', async () => {
    const page = await open('/es/parallel/zh/gallery/', PHONE);
    expect(await overflowOf(page)).toBe(0);
    expect(await violations(page)).toEqual([]);
  });

  test('on paper there are two columns', async () => {
    // The width of A4 within its margins, which is less than the two columns of a screen need.
    const viewport = { width: 718, height: 1000 };
    const page = await open('/en/parallel/zh/linear-programming/', { viewport });
    await page.emulateMedia({ media: 'print' });
    const left = await boxOf(tableaus(page, 'en').nth(2));
    const right = await boxOf(tableaus(page, 'zh').nth(2));
    expect(right.y).toBeCloseTo(left.y, 0);
    expect(right.x).toBeGreaterThan(left.x + left.width);
    const overflows = await page
      .locator('.payoff-frame')
      .evaluateAll((frames) => frames.map((each) => each.scrollWidth - each.clientWidth));
    expect(Math.max(...overflows)).toBeLessThanOrEqual(1);
  });

  test('a block’s own address still leads to it, and so does a step that it lacks', async () => {
    for (const fragment of ['#_3', '#_3.99']) {
      const page = await open(`/es/parallel/zh/dominance/${fragment}`);
      await expectAtTop(page.locator('[data-place="3"]').last());
    }
  });

  test('a heading’s address lasts until the reader scrolls away from it', async () => {
    const page = await open('/en/parallel/es/dominance/');
    const anchors = page.locator('[lang=en] > * > .sl-anchor-link');
    await page.clock.install();
    await anchors.first().click();
    await page.clock.runFor(1000);
    expect(new URL(page.url()).hash).toBe(await anchors.first().getAttribute('href'));
    await toTop(anchors.last());
    await page.waitForURL(/#_\d/);
  });

  test('the page’s Markdown is readable from a host that names no encoding', async () => {
    const page = await open('/files/zh/dominance.md');
    expect(await page.evaluate(() => document.characterSet)).toBe('UTF-8');
    expect(await page.locator('body').innerText()).toContain('策略');
  });
});
