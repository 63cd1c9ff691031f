import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page, Response } from 'playwright-core';
import { expect, test } from 'vitest';
import { repository } from '../../../test/support/command.ts';
import { describeInBrowser, overflowOf, PHONE, violations } from './support/browser.ts';
import { realSite } from './support/built-sites.ts';

const LANGUAGES = ['en', 'es', 'zh'];
const LESSONS = readdirSync(join(repository, 'content/en'))
  .filter((name) => name.endsWith('.md') && name !== 'index.md')
  .map((name) => name.replace('.md', '/'));

/** Every script of a page, inline or fetched, and every address that it asked for. */
async function loadsOf(page: Page): Promise<{ scripts: string[]; addresses: string[] }> {
  const addresses: string[] = [];
  const responses: Response[] = [];
  page.on('request', (request) => addresses.push(request.url()));
  page.on('response', (response) => responses.push(response));
  await page.reload({ waitUntil: 'networkidle' });
  // Starlight loads its search when the browser is idle, which a busy machine may put off.
  await page.locator('.pagefind-ui__search-input').waitFor({ state: 'attached' });
  const fetched = responses.filter((response) => response.url().endsWith('.js'));
  const inline = await page.locator('script:not([src])').allTextContents();
  return {
    addresses,
    scripts: [...inline, ...(await Promise.all(fetched.map((each) => each.text())))],
  };
}

describeInBrowser('the course', realSite, (open) => {
  test.for([
    ['en', 'saddle point', 'saddle-points'],
    ['es', 'portero', 'penalty-kicks'],
    ['zh', '鞍点', 'saddle-points'],
    ['zh', '线性规划', 'linear-programming'],
    ['zh', '纳什均衡', 'nash-equilibrium'],
  ] as const)('search in %s finds "%s", by keyboard', async ([language, words, slug]) => {
    const page = await open(`/${language}/dominance/`);
    await page.locator('.pagefind-ui__search-input').waitFor({ state: 'attached' });
    await page.keyboard.press('Control+k');
    await page.keyboard.insertText(words);
    await page.locator(`.pagefind-ui__result-link[href="/${language}/${slug}/"]`).waitFor();
    const found = await page
      .locator('.pagefind-ui__result-link')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')!));
    expect(
      found.filter((href) => !href.startsWith(`/${language}/`) || href.includes('/parallel/')),
    ).toEqual([]);
  });

  test.for(
    LANGUAGES.flatMap((language) =>
      (['light', 'dark'] as const).map((scheme) => [language, scheme] as const),
    ),
  )('axe finds nothing in %s, %s', async ([language, colorScheme]) => {
    const other = language === 'en' ? 'zh' : 'en';
    const page = await open(`/${language}/`, { colorScheme });
    const home = page.url();
    for (const path of [
      '',
      'gallery/',
      'glossary/',
      'status/',
      `parallel/${other}/saddle-points/`,
    ]) {
      if (path) await page.goto(home + path);
      expect(await page.locator('html').getAttribute('data-theme')).toBe(colorScheme);
      expect(await violations(page), path).toEqual([]);
    }
  });

  test.for(LANGUAGES)(
    'without script, every page in %s is whole and fits a phone',
    async (language) => {
      const page = await open(`/${language}/`, { ...PHONE, javaScriptEnabled: false });
      const home = page.url();
      expect(await overflowOf(page)).toBe(0);
      for (const lesson of LESSONS) {
        await page.goto(home + lesson);
        expect(await overflowOf(page), lesson).toBe(0);
        expect(await page.locator('main table:visible').count(), lesson).toBeGreaterThan(0);
        expect(
          await page.locator('.payoff-error, .katex-error, code:text("payoff:")').count(),
          lesson,
        ).toBe(0);
      }
    },
  );

  test('side by side, each lesson leads to its neighbours', async () => {
    const page = await open('/es/parallel/zh/dominance/');
    await page.getByRole('link', { name: 'Siguiente Puntos de silla' }).press('Enter');
    await page.waitForURL('**/es/parallel/zh/saddle-points/');
    await page.getByRole('link', { name: 'Anterior Dominancia' }).press('Enter');
    await page.waitForURL('**/es/parallel/zh/dominance/');
  });

  test.for(LANGUAGES)('a phone shows the status of every language, in %s', async (language) => {
    const table = (await open(`/${language}/status/`, PHONE)).locator('.payoff-status');
    expect(await table.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
  });

  test('a lesson loads little script beyond Starlight’s, and nothing from another host', async () => {
    // The status page is a Starlight page that holds no script of ours.
    const starlight = new Set((await loadsOf(await open('/en/status/'))).scripts);
    const page = await open('/en/zero-sum-games/');
    const { scripts, addresses } = await loadsOf(page);
    const added = scripts.filter((script) => !starlight.has(script));
    expect(added.join()).toContain('data-place');
    expect(added.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThan(10_000);
    const { origin } = new URL(page.url());
    expect(addresses.filter((address) => !address.startsWith(`${origin}/`))).toEqual([]);
  });
});
