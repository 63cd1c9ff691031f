import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser, PATIENCE } from './support/browser.ts';
import { realSite } from './support/built-sites.ts';

const hasTooltip = (answer: Locator) =>
  answer.evaluate((node) => {
    const { content, display } = getComputedStyle(node, '::before');
    return content !== 'none' && display !== 'none';
  });

const twoFrames = () =>
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

describeInBrowser('tooltips and print', realSite, (open) => {
  test('Escape and scrolling close a tooltip, and it is never printed', async () => {
    const page = await open('/en/dominance/');
    const answer = page.locator('.payoff-answer').last();
    // The focus scrolls the page to the answer, which must not close it.
    await answer.focus();
    await page.evaluate(twoFrames);
    expect(await hasTooltip(answer)).toBe(true);
    await page.keyboard.press('Escape');
    expect(await hasTooltip(answer)).toBe(false);

    await answer.click();
    await page.evaluate(twoFrames);
    expect(await hasTooltip(answer)).toBe(true);
    await page.mouse.wheel(0, -200);
    await expect.poll(() => hasTooltip(answer), PATIENCE).toBe(false);

    await answer.click();
    await page.emulateMedia({ media: 'print' });
    expect(await hasTooltip(answer)).toBe(false);
  });

  test.for(['/en/many-players/', '/zh/glossary/', '/en/parallel/es/saddle-points/'])(
    'on paper, %s has no space after its last line to start an empty page',
    async (path) => {
      const page = await open(path);
      await page.emulateMedia({ media: 'print' });
      const space = await page.evaluate(() => {
        const bottomOf = (selector: string) =>
          document.querySelector(selector)!.getBoundingClientRect().bottom;
        return bottomOf('html') - bottomOf('.sl-markdown-content');
      });
      expect(space).toBe(0);
    },
  );

  test('code prints dark from dark mode', async () => {
    const page = await open('/en/gallery/', { colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    const channels = await page
      .locator('.expressive-code code span')
      .evaluateAll((spans) => spans.flatMap((span) => getComputedStyle(span).color.match(/\d+/g)!));
    expect(channels.length).toBeGreaterThan(0);
    expect(Math.max(...channels.map(Number))).toBeLessThan(80);
  });
});
