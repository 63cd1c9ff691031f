import { basename, join } from 'node:path';
import type { FrameLocator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** It only stops a hang. */
const PATIENCE = { timeout: 120_000 };

/** VS Code's window, driven as a user drives it. */
export class Workbench {
  readonly #window: Page;
  readonly #folder: string;
  /** What the Markdown preview shows. */
  readonly page: FrameLocator;

  constructor(window: Page, folder: string) {
    this.#folder = folder;
    this.#window = window;
    this.page = window.frameLocator('iframe.webview').frameLocator('#active-frame');
    window.setDefaultTimeout(PATIENCE.timeout);
  }

  async start(address: string) {
    await this.#window.goto(`${address}?folder=${this.#folder}`);
    await this.#window.getByRole('treeitem', { name: 'README.md' }).waitFor();
  }

  /** The preview's frame is replaced whenever it reloads, so a look at it may fail and is repeated. */
  until<T>(look: () => T | Promise<T>) {
    return expect.poll(look, PATIENCE);
  }

  async open(path: string) {
    await this.#window.keyboard.press('F1');
    await this.#window.locator('.quick-input-box input').fill(join(this.#folder, path));
    const rows = this.#window.locator('.quick-input-list .label-name');
    await rows.getByText(basename(path), { exact: true }).first().click();
    await this.#window.locator(`.monaco-editor.focused[data-uri$="/${path}"]`).waitFor();
  }

  /** Opens a file with its preview beside it, and leaves the keyboard in the file. */
  async preview(path: string) {
    await this.open(path);
    await this.#window.getByRole('button', { name: /^Open Preview to the Side/ }).click();
    await this.page.locator('.markdown-body').waitFor({ state: 'attached' });
    await this.#window.locator('.view-line').first().click();
  }

  async closeAll() {
    const tabs = this.#window.locator('.tabs-container .tab');
    while ((await tabs.count()) > 0) {
      const count = await tabs.count();
      const isUnsaved = (await tabs.last().getAttribute('class'))!.includes('dirty');
      await tabs.last().click({ button: 'middle' });
      if (isUnsaved) await this.#window.getByRole('button', { name: "Don't Save" }).click();
      await this.until(() => tabs.count()).toBeLessThan(count);
    }
  }

  /** A preview does not hear of an edit until its script has loaded. */
  #hasLoaded() {
    const state = () => this.page.locator('body').evaluate(() => document.readyState);
    return this.until(state).toBe('complete');
  }

  async append(text: string) {
    await this.#hasLoaded();
    await this.#window.keyboard.press('Control+End');
    await this.#window.keyboard.insertText(text);
  }

  async quickFix(title: RegExp) {
    const fix = this.#window.locator('.action-widget .monaco-list-row', { hasText: title });
    // The bulb shows that the server has fixes. Asking twice would take the first of them.
    const bulb = this.#window.locator(':is(.lightBulbWidget, [class*="lightbulb"]):visible');
    await bulb.first().waitFor();
    await this.#window.keyboard.press('Control+.');
    // A layer over the list keeps clicks off until the pointer has moved.
    await fix.hover({ force: true });
    if ((await this.#window.locator('iframe.webview:visible').count()) > 0) await this.#hasLoaded();
    await fix.click();
  }

  shows(selector: string, text: RegExp) {
    const texts = () => this.page.locator(selector).allTextContents();
    return this.until(texts).toContainEqual(expect.stringMatching(text));
  }

  hasFormulaFont() {
    const status = () => document.fonts.load('1em KaTeX_Main').then(([face]) => face.status);
    return this.until(() => this.page.locator('body').evaluate(status)).toBe('loaded');
  }

  /** Errors, in all files. */
  hasProblems(count: number) {
    const status = this.#window.locator('[id="status.problems"]');
    return this.until(async () => Number.parseInt(await status.innerText())).toBe(count);
  }

  /** The colour of a word where it first stands in the editor. */
  colourOf(word: string) {
    const token = this.#window.locator('.view-line > span > span', { hasText: word }).first();
    return token.evaluate((element) => getComputedStyle(element).color);
  }
}
