import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser, overflowOf, PHONE, violations } from './support/browser.ts';
import { raggedSite } from './support/built-sites.ts';

/** The characters of an element as they stand on the screen, from left to right. */
function asSeen(locator: Locator): Promise<string> {
  return locator.evaluate((element) => {
    const seen: { sign: string; left: number }[] = [];
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      for (const { 0: sign, index } of node.textContent!.matchAll(/[^\s\u200b]/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        seen.push({ sign, left: range.getBoundingClientRect().left });
      }
    }
    return seen
      .sort((a, b) => a.left - b.left)
      .map(({ sign }) => sign)
      .join('');
  });
}

const markOf = (locator: Locator) =>
  locator.evaluate((node) => {
    return `${node.closest('[lang]')!.getAttribute('lang')} ${getComputedStyle(node).direction}`;
  });

/** On an Arabic page, the texts in Latin letters that are not marked as English. */
function unmarkedEnglish(locator: Locator): Promise<string[]> {
  return locator.evaluate((root) =>
    [...root.querySelectorAll(':not(textarea, code, code *)')]
      .filter((element) => element.closest('[lang]')!.getAttribute('lang') !== 'en')
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && /[a-z]{3}/.test(node.data))
      .map((node) => node.textContent!),
  );
}

describeInBrowser('other languages', raggedSite, (open) => {
  test('on an Arabic page, formulas, answers and tables keep their direction', async () => {
    const page = await open('/ar/directions/');
    expect(await page.locator('html').getAttribute('dir')).toBe('rtl');
    expect(await asSeen(page.locator('.katex-html'))).toBe('v=ad−bc');
    expect(await asSeen(page.locator('.payoff-answer').nth(0))).toBe('(3,2)');
    expect(await asSeen(page.locator('.payoff-answer').nth(1))).toBe('−1');
    expect(await asSeen(page.locator('#settled tbody tr').first())).toBe('12−2−5');
    expect(await asSeen(page.locator('#settled strong').first())).toBe('−1');
    expect(await asSeen(page.locator('table:not(.payoff *) tbody tr'))).toBe('-13,2');
    expect(await asSeen(page.locator('#entry svg text', { hasText: '−3' }))).toBe('−1,−3');
  });

  test('the labels of a figure stand where they would on a left-to-right page', async () => {
    const page = await open('/ar/directions/');
    const places = () =>
      page
        .locator('svg[role=img] text:visible')
        .evaluateAll((labels) => labels.map((label) => (label as SVGTextElement).getBBox().x));
    const before = await places();
    expect(before.length).toBeGreaterThan(10);
    await page.locator('main').evaluate((main) => (main.dir = 'ltr'));
    expect(await places()).toEqual(before);
  });

  test('the playground keeps its numbers in order', async () => {
    const game = encodeURIComponent('-4 -1\n-2 -3');
    const playground = await open(`/ar/playground/#game=${game}`);
    await playground.locator('[data-part=output] table').first().waitFor();
    expect(await asSeen(playground.locator('[data-part=output] tbody tr').first())).toBe('1−4−1');
    expect(await markOf(playground.getByText('Drag a probability'))).toBe('en ltr');
    expect(await asSeen(playground.locator('.payoff-meter').first())).toMatch(/^≈?−\d/);
  });

  test('an exercise keeps its numbers in order', async () => {
    const page = await open('/ar/directions/');
    await page.getByRole('button', { name: 'ابدأ التمرين' }).click();
    const field = page.locator('.payoff-exercise input[type=text]').first();
    await field.fill('-7');
    await field.press('Enter');
    expect(await markOf(field)).toBe('ar ltr');
    const verdict = page.locator('[data-verdict]');
    expect(await markOf(verdict.getByText('ليس تمامًا'))).toBe('ar rtl');
    expect(await markOf(verdict.getByText('can keep the average'))).toBe('en ltr');
    expect(await asSeen(page.locator('.payoff-tally'))).toBe('Rightsofar:0of5.');
    expect(await unmarkedEnglish(page.locator('.payoff-exercise'))).toEqual([]);
  });

  test('the playground marks the English of its state and of its problems', async () => {
    const page = await open(
      `/ar/playground/#game=${encodeURIComponent('| | 1 | 2 |\n| 1 | 3 | ? |')}`,
    );
    const leadIn = (await page.locator('[data-part=problems] button').boundingBox())!;
    const message = (await page.locator('[data-part=problems] p > span').boundingBox())!;
    expect(message.y).toBeGreaterThanOrEqual(leadIn.y + leadIn.height);
    await page.getByRole('button', { name: 'Copy' }).first().click();
    await page.locator('[data-part=notice]:not(:empty)').waitFor();
    expect(await unmarkedEnglish(page.locator('.payoff-playground'))).toEqual([]);
  });

  test('the sidebar gives the language of a title that is not translated', async () => {
    const sidebar = (await open('/ar/directions/')).locator('.sidebar');
    const languageAt = (slug: string) =>
      sidebar
        .locator(`a[href$="/${slug}/"]`)
        .evaluate((link) => link.closest('[lang]')!.getAttribute('lang'));
    const languages = await Promise.all(['directions', 'saddle', 'penalty'].map(languageAt));
    expect(languages).toEqual(['ar', 'en', 'es']);
  });

  test('a sentence with no translation is English as a whole, and says so', async () => {
    const page = await open('/ar/directions/', PHONE);
    expect(await markOf(page.getByText('قيمة اللعبة هي').first())).toBe('ar rtl');
    expect(await markOf(page.getByText('The optimal strategies are:').first())).toBe('en ltr');
    expect(await markOf(page.getByText('Side by side with').first())).toBe('en ltr');
    expect(await overflowOf(page)).toBe(0);
    expect(await violations(page)).toEqual([]);
    const french = await (await open('/fr/penalty/')).locator('.payoff').textContent();
    expect(french).toMatch(/Tireur plays .* and .* with probability/);
  });

  test('Traditional Chinese gets no Simplified words', async () => {
    const page = await open('/zh-TW/tiny/');
    expect(await page.locator('.payoff').innerText()).not.toMatch(/\p{sc=Han}/u);
    expect(await page.locator('site-search').getAttribute('data-translations')).toContain('項結果');
  });

  test.for([
    ['zh-HK', 'zh-TW'],
    ['zh-Hant', 'zh-TW'],
    ['zh-SG', 'zh'],
    ['ar-EG', 'ar'],
  ])('the root sends %s to %s', async ([locale, folder]) => {
    await (await open('/', { locale })).waitForURL(`**/games/${folder}/`);
  });

  test('a stale title and a paragraph whose source is gone have a notice', async () => {
    const page = await open('/es/changes/');
    await page.getByText('El título del original ha cambiado').click();
    expect(await markOf(page.locator('.payoff-stale').getByText('Fresh news'))).toBe('en ltr');
    expect(await page.locator('p:has(+ .payoff-removed)').allInnerTexts()).toEqual([
      expect.stringContaining('17 jugadores'),
    ]);
  });

  test('text that is still in the source’s words has a notice', async () => {
    const page = await open('/fr/changes/');
    expect(await page.getByText(/not translated yet/i).allInnerTexts()).toEqual([
      expect.stringContaining('This page is not translated yet.'),
    ]);
    expect(await markOf(page.locator('main h2').first())).toBe('en ltr');
    expect(await page.locator('.starlight-aside, .katex-display').count()).toBe(2);
    const partly = await open('/fr/penalty/');
    expect(await partly.locator('p:has-text("Ninguno de los")').innerText()).toMatch(/^Not trans/);
    expect(await partly.locator('.payoff-page-notice').count()).toBe(0);
  });

  test.for([
    ['es', 'Noticias viejas'],
    ['zh', 'Fresh news'],
    ['fr', 'Mode d’emploi'],
  ])('in %s a sub-folder is named %s', async ([language, name]) => {
    const groups = (await open(`/${language}/saddle/`)).locator('.sidebar summary');
    expect(await groups.allInnerTexts()).toContain(name);
  });
});
