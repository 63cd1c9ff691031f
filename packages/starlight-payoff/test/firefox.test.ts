// The main journeys in a second browser. Playwright needs a Firefox of its own making, so Puppeteer
// drives this one.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch, type Browser, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { PATIENCE, PHONE, serve } from './support/browser.ts';
import { realSite } from './support/built-sites.ts';

const executablePath = findProgram('firefox-esr', 'firefox');

async function shows(page: Page, selector: string, text: string): Promise<void> {
  const texts = () => page.$$eval(selector, (all) => all.map((each) => each.textContent).join());
  await expect.poll(texts, PATIENCE).toContain(text);
}

async function withControl(page: Page, key: 'a' | 'k'): Promise<void> {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

describeWith('firefox', executablePath, 'in Firefox', () => {
  const downloads = mkdtempSync(join(tmpdir(), 'payoff-firefox-'));
  let browser: Browser;
  let origin: string;

  beforeAll(async () => {
    const server = await serve(await realSite());
    origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const extraPrefsFirefox = {
      'intl.accept_languages': 'es-MX',
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
    };
    browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox, timeout: 0 });
    return async () => {
      await browser.close();
      server.close();
    };
  });
  afterAll(() => rmSync(downloads, { recursive: true, force: true }));

  async function open(path: string, viewport = { width: 1280, height: 800 }): Promise<Page> {
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    onTestFinished(async () => {
      await page.close();
      // Firefox also reports a font that was still loading when the reader left the page.
      expect(errors.filter((error) => !error.includes('status=2152398850'))).toEqual([]);
    });
    page.setDefaultTimeout(PATIENCE.timeout);
    await page.setViewport(viewport);
    await page.goto(origin + path);
    return page;
  }

  test('a reader arrives in their language, and searches', async () => {
    const page = await open('/');
    await expect.poll(() => page.url(), PATIENCE).toBe(`${origin}/es/`);
    await page.waitForSelector('.pagefind-ui__search-input');
    await withControl(page, 'k');
    await page.keyboard.type('porteros');
    await page.waitForSelector('.pagefind-ui__result a[href^="/es/penalty-kicks/"]');
  });

  test('a term shows its names in the other languages', async () => {
    const page = await open('/en/graphical-method/');
    await page.locator('a[data-term][href$="#mixed-strategy"]').hover();
    await shows(page, '[role=tooltip]', '混合策略');
  });

  test('a step keeps its place, side by side and in another language', async () => {
    const page = await open('/en/linear-programming/', PHONE.viewport);
    const steps = (lang: string) =>
      `[lang^=${lang}]:not(html, main:has(.payoff-parallel)) [data-view=simplex] caption`;
    await page.$$eval(steps('en'), (all) => all[2].scrollIntoView());
    for (const [path, lang] of [
      ['/en/parallel/zh/linear-programming/', 'en'],
      ['/es/linear-programming/', 'es'],
    ]) {
      await page.click(`.payoff-languages [href*="${path}"]`);
      await expect.poll(() => page.url(), PATIENCE).toContain(`${path}#_`);
      const distance = () =>
        page.$$eval(steps(lang), (all) => {
          const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
          return Math.abs(all[2].getBoundingClientRect().top - top);
        });
      await expect.poll(distance, PATIENCE).toBeLessThan(30);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(361);
    }
  });

  test('an exercise judges an answer, and keeps it over a reload', async () => {
    const page = await open('/es/zero-sum-games/');
    await page.locator('.payoff-start').click();
    await page.locator('.payoff-exercise form input').fill('0,8');
    await page.keyboard.press('Enter');
    await shows(page, '[data-verdict]', 'Correcto.');
    await page.reload();
    await shows(page, '[data-verdict]', 'Correcto.');
  });

  test('the playground solves a typed game, and its link brings the game back', async () => {
    const page = await open('/en/playground/');
    const output = '[data-state=solved] [data-part=output]';
    await shows(page, output, 'The value');
    await page.focus('[data-part=text]');
    await withControl(page, 'a');
    await page.keyboard.type('9 77\n1 2');
    await shows(page, output, 'The value of the game is 9.');
    await expect.poll(() => page.evaluate(() => location.hash), PATIENCE).toContain('77');
    const other = await open(`/zh/playground/${await page.evaluate(() => location.hash)}`);
    await shows(other, output, '77');
  });

  test('a translator sees a finding, keeps a draft, and gets a patch', async () => {
    const page = await open('/es/edit/#dominance');
    await page.waitForSelector('[data-check=done]');
    await page.locator('.payoff-row [contenteditable=true], .payoff-row [role=textbox]').click();
    await page.keyboard.press('End');
    await page.keyboard.type(' en 987 pasos');
    await shows(page, '.payoff-findings', 'number-mismatch');
    await page.reload();
    await shows(page, '.payoff-findings', 'number-mismatch');
    await page.locator('.payoff-toolbar .payoff-primary').click();
    const patch = () => readFileSync(join(downloads, 'es-dominance.patch'), 'utf8');
    await vi.waitFor(() => expect(patch()).toMatch(/^\+.*en 987 pasos/m), PATIENCE);
  });
});
