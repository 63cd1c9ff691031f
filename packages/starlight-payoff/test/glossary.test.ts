import { expect, test } from 'vitest';
import { describeInBrowser, overflowOf, PHONE, violations } from './support/browser.ts';
import { raggedSite, realSite } from './support/built-sites.ts';

describeInBrowser('terms in a ragged wiki', raggedSite, (open) => {
  test('only the first use in running text is linked, in whatever form it has', async () => {
    const page = await open('/en/changes/', { javaScriptEnabled: false });
    const terms = page.locator('a[data-term]');
    expect(await terms.allInnerTexts()).toEqual(['Saddle Points']);
    await terms.click();
    await page.waitForURL('**/games/en/glossary/#saddle-point');
  });

  test('a card opens on focus, in the reader’s language, and Escape closes it', async () => {
    const page = await open('/es/changes/');
    const [term, card] = [page.locator('a[data-term]'), page.getByRole('tooltip')];
    await term.focus();
    expect(await card.innerText()).toMatch(
      /Una casilla que[^]*saddle point · 鞍点[^]*Puntos de silla/,
    );
    expect(await term.getAttribute('aria-describedby')).toBe(await card.getAttribute('id'));
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    expect(await card.isVisible()).toBe(false);
    await page.keyboard.press('Enter');
    await page.waitForURL('**/games/es/glossary/#saddle-point');
  });
});

describeInBrowser('terms in the course', realSite, (open) => {
  test('a pointer can cross from a term to its card, and on to the lesson', async () => {
    const page = await open('/en/graphical-method/');
    const card = page.getByRole('tooltip');
    await page.locator('a[data-term][href$="#mixed-strategy"]').hover();
    await card.waitFor();
    await page.locator('h1').hover();
    await card.waitFor({ state: 'hidden' });
    await page.locator('a[data-term][href$="#mixed-strategy"]').hover();
    await card.getByRole('link', { name: 'Payoff matrices' }).click();
    await page.waitForURL('**/en/payoff-matrices/#mixed-strategies');
  });

  test('on a phone the first tap opens the card, and the second the glossary', async () => {
    const page = await open('/zh/graphical-method/', { ...PHONE, hasTouch: true, isMobile: true });
    const term = page.locator('a[data-term][href$="#mixed-strategy"]');
    expect(await term.innerText()).toBe('混合策略');
    await term.tap();
    expect(await page.getByRole('tooltip').innerText()).toContain('mixed strategy');
    expect(page.url()).toMatch(/graphical-method\/$/);
    expect(await overflowOf(page)).toBe(0);
    await term.tap();
    await page.waitForURL('**/zh/glossary/#mixed-strategy');
  });

  test('an entry leads to the section that defines it, past lessons that only use it', async () => {
    const page = await open('/es/glossary/');
    const lessonOf = (id: string) =>
      page.locator(`div:has(> #${id}) .payoff-glossary-lesson a`).getAttribute('href');
    expect(await lessonOf('mixed-strategy')).toBe('/es/payoff-matrices/#estrategias-mixtas');
    expect(await lessonOf('saddle-point')).toMatch(/^\/es\/saddle-points\//);
    expect(await lessonOf('nash-equilibrium')).toMatch(/^\/es\/nash-equilibrium\//);
  });
});
