import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser, overflowOf, PATIENCE, PHONE, violations } from './support/browser.ts';
import { raggedSite } from './support/built-sites.ts';

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;
const languageOf = (locator: Locator) =>
  locator.evaluate((node) => node.closest('[lang]')!.getAttribute('lang'));
const paragraph = (page: Page, text: string) => page.locator('main p:visible', { hasText: text });

async function expectAtTop(locator: Locator): Promise<void> {
  const distance = async () => Math.abs((await boxOf(locator)).y - 100);
  await expect.poll(distance, PATIENCE).toBeLessThan(60);
}

/** Reaches an element with the Tab key alone, and presses Enter on it. */
async function pressByKeyboard(page: Page, target: Locator): Promise<void> {
  const isFocused = () => target.evaluate((node) => node === document.activeElement);
  for (let presses = 0; presses < 60 && !(await isFocused()); presses++)
    await page.keyboard.press('Tab');
  expect(await isFocused()).toBe(true);
  await page.keyboard.press('Enter');
}

describeInBrowser('reading in two languages', raggedSite, (open) => {
  test('the root leads to the reader’s language, or else to the first', async () => {
    await (await open('/', { locale: 'es-MX' })).waitForURL('**/games/es/');
    await (await open('/', { locale: 'de' })).waitForURL('**/games/en/');
    const plain = await open('/', { javaScriptEnabled: false });
    await expect.poll(() => plain.url(), PATIENCE).toMatch(/\/games\/en\/$/);
  });

  test('the language menu keeps the article and the paragraph', async () => {
    const page = await open('/en/saddle/', { viewport: { width: 1280, height: 400 } });
    await paragraph(page, 'Round 4 is').evaluate((node) => node.scrollIntoView());
    await page.locator('header starlight-lang-select select').selectOption({ label: '简体中文' });
    await page.waitForURL('**/games/zh/saddle/#*');
    await expectAtTop(paragraph(page, '第 4 轮的赌注'));
  });

  test('side by side is reached by keyboard, and each paragraph is level with its translation', async () => {
    const page = await open('/en/saddle/');
    await pressByKeyboard(page, page.locator('a[href$="/en/parallel/zh/saddle/"]'));
    await page.waitForURL('**/games/en/parallel/zh/saddle/');
    for (const [left, right] of [
      ['Colin does the same', '小蓝对他的'],
      ['Round 9 is', '第 9 轮的'],
    ] as const) {
      const [first, second] = [
        await boxOf(paragraph(page, left)),
        await boxOf(paragraph(page, right)),
      ];
      expect(second.y).toBeCloseTo(first.y, 0);
      expect(second.x).toBeGreaterThan(first.x + first.width);
    }
    expect(await languageOf(paragraph(page, '第 9 轮的'))).toBe('zh-CN');
  });

  test('two translations pair up through their source, and swapping keeps the place', async () => {
    const page = await open('/es/parallel/zh/saddle/', { viewport: { width: 1280, height: 400 } });
    await paragraph(page, 'La ronda 3 se').evaluate((node) => node.scrollIntoView());
    await expectAtTop(paragraph(page, '第 3 轮的赌注'));
    await page.getByRole('link', { name: 'Cambiar de lado' }).press('Enter');
    await page.waitForURL('**/games/zh/parallel/es/saddle/#*');
    await expectAtTop(paragraph(page, 'La ronda 3 se'));
  });

  test('on a phone and without script, the two languages take turns', async () => {
    const page = await open('/en/parallel/es/saddle/', { ...PHONE, javaScriptEnabled: false });
    const texts = ['Round 1 is', 'La ronda 1 se', 'Round 2 is', 'La ronda 2 se'];
    const tops = await Promise.all(
      texts.map(async (text) => (await boxOf(paragraph(page, text))).y),
    );
    expect(tops).toEqual([...new Set(tops)].sort((a, b) => a - b));
  });

  test('a stale paragraph offers the current source', async () => {
    const page = await open('/zh/saddle/');
    const notice = page.locator('p:has-text("小红查看") + details summary');
    expect(await page.locator('.payoff-stale').count()).toBe(1);
    expect(await paragraph(page, 'takes the least bad').count()).toBe(0);
    await pressByKeyboard(page, notice);
    expect(await languageOf(paragraph(page, 'takes the least bad'))).toBe('en');
  });

  test('what is not translated appears in its place, in the source’s language', async () => {
    const page = await open('/es/saddle/');
    const text = await page.locator('.sl-markdown-content').innerText();
    expect(text).toMatch(
      /Rosa mira[^]*Colin does[^]*ronda 1\.\s+Announcing it[^]*Mezclar[^]*A quick test[^]*Práctica/,
    );
    for (const words of ['Colin does', 'Announcing it', 'Compare the maximin']) {
      expect(await languageOf(page.getByText(words))).toBe('en');
    }
    expect(await languageOf(page.getByText('Mezclar no aporta'))).toBe('es');
  });

  test('a paragraph that was copied and left has the source’s language too', async () => {
    expect(await languageOf(paragraph(await open('/fr/penalty/'), 'Ninguno de los'))).toBe('es');
  });

  test('an untranslated article falls back to its source, and its links stay with the reader', async () => {
    const page = await open('/zh/penalty/');
    expect(await page.locator('html').getAttribute('lang')).toBe('zh-CN');
    expect(await languageOf(paragraph(page, 'El lanzador'))).toBe('es');
    await page.getByRole('link', { name: 'la silla' }).click();
    await page.waitForURL('**/games/zh/saddle/#punto-de-silla');
    await expectAtTop(page.getByRole('heading', { name: '鞍点', level: 2 }).last());
  });

  test.for([
    ['/zh/saddle/', ['本文由语言模型翻译，原文为英语。']],
    ['/fr/penalty/', ['Traduction automatique (espagnol).']],
    ['/en/saddle/', []],
  ] as const)('%s says who translated it', async ([path, notices]) => {
    expect(await (await open(path)).locator('.payoff-translator').allInnerTexts()).toEqual(notices);
  });

  test('the status page leads to each paragraph that needs work', async () => {
    const page = await open('/en/status/');
    expect(
      await page.getByRole('row', { name: 'Saddle points' }).getByRole('cell').allInnerTexts(),
    ).toEqual([
      'Original',
      expect.stringMatching(/^\d+ of \d+ up to date$/),
      expect.stringMatching(/^\d+ of \d+ up to date$/),
      ...Array(3).fill('Not translated'),
    ]);
    const item = page.locator('section', { hasText: '简体中文' }).getByRole('listitem');
    expect(await item.allInnerTexts()).toEqual([
      expect.stringMatching(/^Out of date\s*Rose looks/),
    ]);
    await item.getByRole('link', { name: 'Rose looks' }).click();
    await page.waitForURL('**/games/zh/parallel/en/saddle/#*');
    await expectAtTop(paragraph(page, '小红查看'));
  });

  test('the glossary gives a term in every language, and the nearest definition', async () => {
    const text = await (
      await open('/zh/glossary/')
    )
      .locator('div:has(> #saddle-point)')
      .innerText();
    expect(text).toMatch(/^鞍点\s+A cell that[^]*saddle point[^]*punto de silla/);
  });

  test('Markdown as people write it comes out right', async () => {
    const page = await open('/en/guide/markdown/');
    expect(await paragraph(page, 'She wins').innerText()).toContain(
      'She wins $5 and loses $10 at odds of 3:1, in rounds 1~2 and 3~4.',
    );
    expect(await page.locator('main strong').allInnerTexts()).toEqual(['“鞍点”', '重点：', '粗体']);
    expect(await paragraph(page, '称为').innerText()).toContain('后面的文字和粗体相连。');
    expect(await page.locator('.katex-display').count()).toBe(2);
    expect(await page.locator('td .katex-html').allTextContents()).toEqual(['收益=3', 'senx']);
    expect(
      await page.getByAltText('A dot').evaluate((image: HTMLImageElement) => image.naturalWidth),
    ).toBe(16);
    expect(await page.getByText('Hidden until').isVisible()).toBe(false);
    expect(await page.locator('figcaption').innerText()).toBe('example.js');
  });

  test('a full stop stays on the line of its formula, at any width', async () => {
    const page = await open('/en/guide/markdown/');
    const stranded = await paragraph(page, 'It ends in').evaluate((line) => {
      const stop = new Range();
      stop.selectNode(line.lastChild!);
      const box = [...line.querySelectorAll('.base')].at(-1)!;
      return Array.from({ length: 200 }, (_, at) => 60 + at).filter((width) => {
        line.style.width = `${width}px`;
        return stop.getBoundingClientRect().left < box.getBoundingClientRect().right - 1;
      });
    });
    expect(stranded).toEqual([]);
  });

  test.for([
    '/es/saddle/',
    '/zh/guide/markdown/',
    '/zh/parallel/es/saddle/',
    '/es/parallel/zh/guide/markdown/',
    '/es/status/',
    '/fr/',
  ])('%s fits a phone and passes axe', async (path) => {
    const page = await open(path, PHONE);
    expect(await overflowOf(page)).toBe(0);
    expect(await violations(page)).toEqual([]);
  });
});
