import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser } from './support/browser.ts';
import { raggedSite, realSite } from './support/built-sites.ts';

/** Gives the links to the pages that were found in the page's own language. */
async function search(page: Page, words: string): Promise<Locator> {
  await page.locator('.pagefind-ui__search-input').waitFor({ state: 'attached' });
  await page.keyboard.press('Control+k');
  await page.keyboard.insertText(words);
  return page.locator('.pagefind-ui__result-inner > p > a');
}

/** The text that excerpts are cut from, for the page that is open. */
function indexedText(page: Page, words: string): Promise<string> {
  return page.evaluate(`(async () => {
    const base = location.pathname.split('/en/')[0];
    const { results } = await (await import(base + '/pagefind/pagefind.js')).search(${JSON.stringify(words)});
    const pages = await Promise.all(results.map((result) => result.data()));
    return pages.find(({ url }) => url === location.pathname).content;
  })()`);
}

describeInBrowser('search in the course', realSite, (open) => {
  test.for([
    ['en', 'mixed strategy', 'payoff-matrices'],
    ['es', 'mejor respuesta', 'payoff-matrices'],
    ['zh', '安全水平', 'nash-equilibrium'],
  ])('in %s, "%s" puts the lesson that defines it first', async ([language, words, slug]) => {
    const page = await open(`/${language}/contents/`);
    await search(page, words!);
    const first = page.locator('.pagefind-ui__result').first().getByRole('link').first();
    expect(await first.getAttribute('href')).toBe(`/${language}/${slug}/`);
  });

  test('a hit in the glossary lands on its term', async () => {
    const page = await open('/en/contents/');
    const found = await search(page, 'Subgame');
    await page.locator('.pagefind-ui__result-nested a[href="/en/glossary/#subgame"]').waitFor();
    await found.getByText('Glossary').click();
    await page.waitForURL('**/en/glossary/*#subgame');
  });

  test.for([
    ['/404.html', 'porteros', '/es/penalty-kicks/'],
    ['/404.html', '鞍点', '/zh/saddle-points/'],
    ['/en/parallel/zh/dominance/', '线性规划', '/zh/linear-programming/'],
    ['/zh/parallel/es/dominance/', 'porteros', '/es/penalty-kicks/'],
  ])('%s finds "%s"', async ([path, words, address]) => {
    const page = await open(path!);
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await search(page, words!);
    await page.locator(`.payoff-found a[href^="${address}"]`).click();
    await page.waitForURL((url) => url.pathname === address);
    expect(errors).toEqual([]);
  });

  test('an excerpt can quote a question, but not its answer', async () => {
    const page = await open('/en/saddle-points/');
    const text = await indexedText(page, 'saddle');
    expect(text).toContain('Which cells, if any, are saddle points?');
    expect(await page.locator('.payoff-exercise').last().textContent()).toMatch(/True\.|False\./);
    expect(text).not.toMatch(/True\.|False\.|Worked solution/);
  });
});

describeInBrowser('search under a base path', raggedSite, (open) => {
  test('the page for a wrong address finds another language', async () => {
    const page = await open('/404.html');
    await search(page, 'gardien');
    await page.locator('.payoff-found a[href^="/games/fr/penalty/"]').waitFor();
  });

  test('an answer that an author has folded away stays out of excerpts', async () => {
    expect(await indexedText(await open('/en/changes/'), 'cells')).not.toContain('quokka');
  });

  test('any other fold is searched, unless it is in an exercise', async () => {
    const text = await indexedText(await open('/en/folds/'), 'wombat');
    expect(text).toContain('Which animal');
    expect(text).not.toMatch(/numbat|bilby/);
  });
});
