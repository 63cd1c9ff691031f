import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { folderWith, payoff, repository } from '../../../test/support/command.ts';
import { describeInBrowser, overflowOf, PATIENCE, PHONE, violations } from './support/browser.ts';
import { raggedSite } from './support/built-sites.ts';

const checked = (page: Page) => page.locator('[data-check=done]').waitFor();
const focusedRow = (page: Page) => page.locator('.payoff-row:focus-within');
const notice = (page: Page, text: string) => page.locator('.payoff-notices').getByText(text);

async function retype(page: Page, text: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

/** Applies the editor's patch to a copy of the repository's wiki, and gives that copy. */
async function applied(page: Page): Promise<string> {
  const download = page.waitForEvent('download');
  await page.locator('.payoff-toolbar .payoff-primary').click();
  const content = join((await raggedSite()).dist, '../wiki');
  const cwd = folderWith({});
  const copy = join(cwd, relative(repository, content));
  cpSync(content, copy, { recursive: true });
  execFileSync('git', ['init', '-q'], { cwd });
  execFileSync('git', ['apply', await (await download).path()], { cwd });
  return copy;
}

test('no other page carries the editor or its words', async () => {
  const { dist } = await raggedSite();
  const scripts = readdirSync(join(dist, '_astro')).filter((name) => /\.(?:js|css)$/.test(name));
  const texts = new Map(
    scripts.map((name) => [name, readFileSync(join(dist, '_astro', name), 'utf8')]),
  );
  const own = scripts.filter((name) => /cm-editor|Download the patch/.test(texts.get(name)));
  expect(own).not.toEqual([]);
  for (const name of ['en/saddle/index.html', 'en/playground/index.html', 'en/strings.json']) {
    const text = readFileSync(join(dist, name), 'utf8');
    expect(text).not.toMatch(/cm-editor|Download the patch/);
    expect(own.filter((script) => text.includes(script))).toEqual([]);
  }
  expect(own.filter((name) => texts.get(name).includes('Download the patch'))).toEqual([]);
});

test('side by side, each language leads to its editor', async () => {
  const { dist } = await raggedSite();
  const html = readFileSync(join(dist, 'es/parallel/en/saddle/index.html'), 'utf8');
  expect(html).toMatch(/href="\/games\/es\/edit\/#saddle"[^>]*>Traducir en el navegador/);
  expect(html).toMatch(/href="\/games\/en\/edit\/#saddle"[^>]*>Edit in the browser/);
});

describeInBrowser('the editor', raggedSite, (open) => {
  test('a translator on a phone goes from a stale notice to a patch that passes the check', async () => {
    const page = await open('/es/saddle/', PHONE);
    await page.locator('.payoff-stale summary').click();
    await page.getByRole('link', { name: 'Actualizar esta traducción' }).click();
    await checked(page);
    const row = focusedRow(page);
    expect((await row.locator('ins').allTextContents()).join()).toMatch(/takes.*least bad/);

    await retype(
      page,
      'Rosa mira la peor casilla de cada una de sus 5 filas y toma la menos mala.',
    );
    await row.locator('.payoff-findings', { hasText: /Advertencia:.*number-mismatch/s }).waitFor();
    expect(await row.locator('.cm-lintRange').allTextContents()).toContain('5');
    expect(await violations(page)).toEqual([]);
    expect(await overflowOf(page)).toBe(0);

    for (const text of [
      'Rosa mira la peor casilla de cada una de sus 3 filas y toma la menos mala.',
      'Carlos hace lo mismo con sus 4 columnas, y los dos coinciden en una casilla $a_{ij}$.',
      'Anunciarla primero no cuesta nada en la ronda 2.',
      'Una prueba rápida',
      'Compara el maximin con el minimax en 2 pasos.',
    ]) {
      await retype(page, text);
      await page.keyboard.press('ControlOrMeta+Enter');
    }
    await page.getByText('No queda nada pendiente').waitFor();
    const cwd = await applied(page);
    expect(payoff(['check', '--strict', 'es/saddle.md'], { cwd })).toMatchObject({ status: 0 });
    expect(payoff(['status'], { cwd }).stdout).toMatch(
      /saddle .*\n(?:  .*\n)*?  es: 2\d current\n/,
    );
  });

  test('starts a translation with an input method and a form, and keeps its draft', async () => {
    const page = await open('/zh/penalty/', { colorScheme: 'dark' });
    await page.getByRole('link', { name: '翻译这篇文章' }).click();
    await checked(page);
    await page.locator('.payoff-toolbar').getByRole('button', { name: '下一处' }).click();
    const input = await page.context().newCDPSession(page);
    for (const text of ['d', 'dian', 'dian qiu']) {
      const { length } = text;
      await input.send('Input.imeSetComposition', {
        text,
        selectionStart: length,
        selectionEnd: length,
      });
    }
    await input.send('Input.insertText', { text: '点球' });
    await page.locator('.payoff-row[data-state=current]:focus-within').waitFor();
    await page.keyboard.press('Tab');
    expect(await page.locator('.cm-focused').count()).toBe(0);
    await page
      .locator('.payoff-labels')
      .getByRole('textbox', { name: /Lanzador$/ })
      .first()
      .fill('罚球者');

    const other = await page.context().newPage();
    await other.goto(page.url());
    await checked(other);
    const heading = (tab: Page) => tab.getByRole('textbox', { name: '第 1 段的译文' });
    expect(await heading(other).textContent()).toBe('点球');
    await heading(other).fill('罚点球');
    await expect.poll(() => heading(page).textContent(), PATIENCE).toBe('罚点球');
    await other.close();
    await page.reload();
    await checked(page);
    expect(await violations(page)).toEqual([]);

    const text = readFileSync(join(await applied(page), 'zh/penalty.md'), 'utf8');
    expect(text).toMatch(/translatedFrom: es[^]*# 罚点球\n[^]*Lanzador = 罚球者/);
  });

  test('a source shows its page, fixes an answer, and runs nothing that is pasted', async () => {
    const page = await open('/en/saddle/');
    await page.locator('footer').getByRole('link', { name: 'Edit in the browser' }).click();
    await checked(page);
    expect(await violations(page)).toEqual([]);
    const { origin } = new URL(page.url());
    const foreign: string[] = [];
    await page.route(
      (url) => url.origin !== origin,
      (route) => {
        foreign.push(route.request().url());
        return route.abort();
      },
    );
    const script = 'top.document.title=1';
    const pasted = [
      `<img src="./none.png" onerror="${script}"><script>${script}</script>`,
      `![a](https://example.org/a.png) [b](javascript:${script})`,
      '<p style="background: url(https://example.org/b.png)">c</p><iframe src="https://example.org"></iframe>',
      `\`payoff: <img src=x onerror=${script}>\``,
    ];
    await page.getByRole('textbox', { name: 'Text of the article' }).click();
    await retype(
      page,
      ['```payoff\n4321 2\n1 0\n```', 'It is `payoff: value = 9`.', ...pasted].join('\n\n'),
    );
    const frame = page.frameLocator('iframe');
    await frame.locator('td', { hasText: '4321' }).first().waitFor();
    await frame.getByText('b', { exact: true }).click();
    await page
      .locator('.payoff-findings li', { hasText: 'wrong-answer' })
      .getByRole('button', { name: /Replace/ })
      .click();
    await checked(page);
    expect(await page.locator('.cm-content').textContent()).toContain('value = 2`');
    expect(await page.locator('iframe').getAttribute('sandbox')).toBe('allow-same-origin');
    expect(await page.title()).toContain('Saddle points');
    expect(foreign).toEqual([]);
  });

  test('a slow claim is stopped by the next edit', async () => {
    const page = await open('/en/edit/#saddle?line=1');
    await checked(page);
    let seed = 1;
    const payoffOf = () => (seed = (seed * 48271) % 2147483647) % 99;
    const row = () => Array.from({ length: 30 }, () => `${payoffOf()},${payoffOf()}`).join(' ');
    const table = Array.from({ length: 30 }, row).join('\n');
    const stopped = page.workers()[0].waitForEvent('close');
    await page.evaluate(() => {
      const send = Reflect.get(Worker.prototype, 'postMessage');
      Worker.prototype.postMessage = function (message) {
        document.body.dataset.sent = '';
        send.call(this, message);
      };
    });
    await retype(page, `\`\`\`payoff\n${table}\n\`\`\`\n\n\`payoff: equilibria = 3\``);
    await page.locator('body[data-sent]').waitFor();
    await retype(page, 'Quick again.');
    await page.frameLocator('iframe').getByText('Quick again.').waitFor();
    // The browser takes its own time to end a busy worker.
    await stopped;
    expect(page.workers()).toHaveLength(1);
  });

  test('with a repository, a new file is copied and its editor opens', async () => {
    const page = await open('/en/status/', { permissions: ['clipboard-read', 'clipboard-write'] });
    const branch = new URL('/owner/wiki/edit/main/', page.url()).href;
    await page.route('**/wiki.bin', async (route) => {
      const wiki = JSON.parse(gunzipSync(await (await route.fetch()).body()).toString());
      const changed = { ...wiki, root: 'content/', editUrl: `${branch}content/` };
      await route.fulfill({ body: gzipSync(JSON.stringify(changed)) });
    });
    await page.locator('a[href$="/en/edit/#penalty"]').click();
    await page.getByRole('textbox', { name: 'Translation of paragraph 1' }).fill('The penalty');
    const popup = page.context().waitForEvent('request', (sent) => sent.url().includes('/owner/'));
    await page.getByRole('button', { name: 'Copy and open' }).first().click();
    expect((await popup).url()).toMatch('/owner/wiki/new/main?filename=content/en/penalty.md');
    await page.bringToFront();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('# The penalty\n');
  });

  test('Next stops at text that waits for a choice, and a published draft is forgotten', async () => {
    const page = await open('/es/status/');
    const keep = (folder: string, draft: object) =>
      page.evaluate(
        ([key, text]) => localStorage.setItem(key, text),
        [`payoff-draft:/games/${folder}/saddle`, JSON.stringify({ version: 1, ...draft })],
      );
    const stored = () => page.evaluate(() => Object.values(localStorage).join());
    const entry = (original: string, text: string) => ({ original, was: [''], values: [text] });
    const entries = [
      entry('Practice', 'Práctica '),
      entry('When neither player needs to mix.', 'Sin mezclar.'),
    ];
    await keep('es', { kind: 'translation', edition: '', entries });
    await page.goto(new URL('../edit/#saddle', page.url()).href);
    await checked(page);
    await page.locator('.payoff-toolbar').getByRole('button', { name: 'Siguiente' }).click();
    expect(await focusedRow(page).textContent()).toContain('Sin mezclar.');
    expect(await stored()).toContain('Sin mezclar.');
    expect(await stored()).not.toContain('Práctica');

    const text = readFileSync(join((await raggedSite()).dist, '../wiki/en/saddle.md'), 'utf8');
    await keep('en', { kind: 'source', base: text.replace('least bad', 'best'), text });
    await page.goto(page.url().replace('/es/', '/en/'));
    await checked(page);
    expect(await page.locator('.payoff-notices').textContent()).toBe('');
    expect(await stored()).not.toContain('least bad');
  });

  test('says so when the article has changed, and when the draft cannot be kept', async () => {
    const page = await open('/es/status/');
    const entry = { original: 'Old words.', repeat: 0, was: [''], values: ['Mis palabras.'] };
    const draft = JSON.stringify({
      version: 1,
      kind: 'translation',
      edition: '',
      entries: [entry],
    });
    await page.evaluate(
      (text) => localStorage.setItem('payoff-draft:/games/es/saddle', text),
      draft,
    );
    await page.locator('.payoff-pending a[href*="/es/edit/#saddle"]').nth(1).click();
    await notice(page, 'El artículo publicado ha cambiado').waitFor();
    expect(await focusedRow(page).textContent()).toContain('Colin does the same');
    expect(await page.locator('.payoff-set-aside').textContent()).toContain('Mis palabras.');

    await page.evaluate(() => {
      for (let [size, key] = [2 ** 22, 0]; size >= 1; key++) {
        try {
          localStorage.setItem(String(key), 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await page.keyboard.type('Carlos');
    await notice(page, 'está lleno').waitFor();
    await notice(page, 'El artículo publicado ha cambiado').getByRole('button').press('Enter');
    expect(await page.locator('.payoff-notices:focus').textContent()).not.toContain('ha cambiado');

    const blocked = await page.context().newPage();
    await blocked.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      }),
    );
    await blocked.goto(page.url());
    await notice(blocked, 'bloquea el almacenamiento').waitFor();
  });
});
