import { renderPage } from '@payoffwiki/render';
import axe from 'axe-core';
import * as fc from 'fast-check';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { fixture, FIXTURES, grid, LANGUAGES, solved } from './support.ts';
import { chain, ENTRY, outlines, POKER, solvedTree } from './tree-support.ts';

const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');

/** Runs in the page: the labels of a figure that overlap another, or leave the figure. */
function misplacedLabels(): string[] {
  return [...document.querySelectorAll('svg')].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll('text')].map((text) => {
      const { left, right, top, bottom, height } = text.getBoundingClientRect();
      // A line's box has room above and below its letters.
      return {
        text: text.textContent,
        left,
        right,
        top: top + height / 6,
        bottom: bottom - height / 6,
      };
    });
    return labels.flatMap((a, index) => {
      if (
        a.left < frame.left - 1 ||
        a.right > frame.right + 1 ||
        a.top < frame.top ||
        a.bottom > frame.bottom
      )
        return `${a.text} is cut off`;
      const overlaps = labels
        .slice(0, index)
        .filter(
          (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        );
      return overlaps.map((b) => `${a.text} overlaps ${b.text}`);
    });
  });
}

/** Runs in the page: the labels of a tree that one of its straight lines runs through. */
function crossedLabels(): string[] {
  return [...document.querySelectorAll('.payoff-tree')].flatMap((svg) => {
    const lines = [...svg.querySelectorAll('path')].flatMap((path) =>
      path.getAttribute('d')!.split('M'),
    );
    const points = lines.flatMap((line) => {
      const corners = line
        .split('L')
        .map((corner) => corner.split(' ').map(Number) as [number, number]);
      return corners.slice(1).flatMap(([x1, y1], index) => {
        const [x0, y0] = corners[index]!;
        const length = Math.hypot(x1 - x0, y1 - y0) / 2;
        return Array.from(
          { length },
          (_, at) => [x0 + ((x1 - x0) * at) / length, y0 + ((y1 - y0) * at) / length] as const,
        );
      });
    });
    return [...svg.querySelectorAll<SVGTextElement>('text:not(.payoff-small)')].flatMap((text) => {
      const { x, y, width, height } = text.getBBox();
      const isCrossed = points.some(
        ([px, py]) => px > x && px < x + width && Math.abs(py - y - height / 2) < height / 3,
      );
      return isCrossed ? text.textContent : [];
    });
  });
}

/** Runs in the page: the sentences that, at some width, leave their last sign alone on a line. */
function strandedStops(): string[] {
  return [...document.querySelectorAll('li')].flatMap((item) => {
    const [stop, range] = [item.lastChild!, document.createRange()];
    if (stop.textContent !== '.') return [];
    range.selectNode(stop);
    for (let width = 150; width < 300; width++) {
      item.style.width = `${width}px`;
      if (range.getBoundingClientRect().left <= item.getBoundingClientRect().left)
        return item.textContent;
    }
    return [];
  });
}

describeWith('chromium', executablePath, 'pages in a browser', () => {
  let browser: Browser;
  let page: Page;

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
    page = await browser.newPage({ viewport: { width: 360, height: 700 } });
  });
  afterAll(() => browser.close());

  async function open(html: string) {
    await page.setContent(html);
    await page.evaluate(() =>
      document.querySelectorAll('details').forEach((fold) => (fold.open = true)),
    );
  }

  const cases = FIXTURES.map((name, index) => [name, LANGUAGES[index % LANGUAGES.length]!]);

  test.each(cases)(
    'every view of %s in %s fits a phone, with no labels overlapping',
    async (name, language) => {
      await open(renderPage(...solved(fixture(name)), { language }));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect(await page.evaluate(misplacedLabels)).toEqual([]);
    },
  );

  test.each([
    ['red-blue', 'en', 'light', solved(fixture('red-blue'))],
    ['chicken', 'es', 'dark', solved(fixture('chicken'))],
    ['three-players', 'zh', 'dark', solved(fixture('three-players'))],
    ['a tree', 'es', 'light', solvedTree(ENTRY, 'exercise')],
    ['poker', 'zh', 'dark', solvedTree(POKER, 'subgames', 'table', 'solution')],
  ] as const)(
    'axe finds nothing in %s, in %s, %s',
    async (_, language, colorScheme, [example, analysis]) => {
      await page.emulateMedia({ colorScheme });
      await open(renderPage(example, analysis, { language }));
      // Axe takes an unpainted page for white, even in the dark.
      await page.addStyleTag({ content: ':root { background: Canvas }' });
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>(
        `axe.run({ resultTypes: ['violations'] })`,
      );
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`)).toEqual([]);
    },
  );

  test('trees of any shape fit a phone, and no label meets another or a line', async () => {
    const blocks = [
      chain(6),
      chain(6).replaceAll('Pass', '把机会留给下一位参与者再说'),
      ...(await fc.sample(outlines, 24)),
    ];
    for (const [index, block] of blocks.entries()) {
      const language = LANGUAGES[index % LANGUAGES.length]!;
      await page.setContent(renderPage(...solvedTree(block, 'tree', 'subgames'), { language }));
      expect(await page.evaluate(() => document.documentElement.scrollWidth), block).toBe(360);
      expect(
        [...(await page.evaluate(misplacedLabels)), ...(await page.evaluate(crossedLabels))],
        block,
      ).toEqual([]);
    }
  });

  test('a stacked fraction still reads as 20/7', async () => {
    await open(renderPage(...solved(fixture('red-blue'), ['solution'])));
    expect(await page.locator('strong').innerText()).toBe('20/7 ≈ 2.86');
    const [top, bottom] = [
      await page.locator('sup').first().boundingBox(),
      await page.locator('sub').first().boundingBox(),
    ];
    expect(bottom!.x).toBe(top!.x);
    expect(bottom!.y).toBeGreaterThan(top!.y);
  });

  test('a caption has the width of the page, however narrow or wide its table', async () => {
    for (const table of ['1 2\n3 4', grid(2, 30, (row, column) => row + column)]) {
      await open(renderPage(...solved(`players: The attacking general, B\n${table}`, ['matrix'])));
      const { x, width, height } = (await page.locator('caption').boundingBox())!;
      expect(height).toBeLessThan(30);
      expect(x + width).toBeLessThan(360);
    }
  });

  test('no line starts with the full stop that follows a fraction', async () => {
    await open(renderPage(...solved(fixture('red-blue'), ['security', 'linear-program'])));
    expect(await page.evaluate(strandedStops)).toEqual([]);
  });

  test('colours follow the theme, and print is light with derivations unfolded', async () => {
    const colour = () =>
      page
        .locator('.payoff-p1')
        .first()
        .evaluate((name) => getComputedStyle(name).color);
    await page.setContent(renderPage(...solved(fixture('chicken'), ['solution', 'exercise'])));
    await page.emulateMedia({ colorScheme: 'light' });
    const light = await colour();
    await page.emulateMedia({ colorScheme: 'dark' });
    const dark = await colour();
    expect(dark).not.toBe(light);
    await page.emulateMedia({ colorScheme: 'light' });
    await page.evaluate(() => (document.documentElement.dataset.theme = 'dark'));
    expect(await colour()).toBe(dark);
    await page.emulateMedia({ media: 'print' });
    expect(await colour()).toBe(light);
    const text = await page.locator('main').innerText();
    expect(text).toContain('Pareto-optimal');
    expect(text).not.toContain('False.');
    await page.emulateMedia({ media: 'screen' });
  });
});
