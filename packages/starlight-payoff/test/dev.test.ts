import { once } from 'node:events';
import { renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, writeFiles } from '../../../test/support/command.ts';
import { describeWith } from '../../../test/support/programs.ts';
import { Store } from '../src/reading/store.ts';
import { executablePath, PATIENCE } from './support/browser.ts';
import { appWith, astro } from './support/project.ts';
import { smallWiki, translation } from './support/small-wiki.ts';

async function startServer(project: string, CONTENT_DIR: string): Promise<string> {
  const server = astro(project, ['dev'], { CONTENT_DIR, PORT: '0' });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'close');
  });
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  const address = /http:\/\/127\.0\.0\.1:\d+/;
  await expect.poll(() => output, PATIENCE).toMatch(address);
  return address.exec(output)![0];
}

describeWith('chromium', executablePath, 'the development server', () => {
  test('keeps an open translation in step with the files, errors and all', async () => {
    const content = folderWith(smallWiki(4321));
    const project = appWith();
    const origin = await startServer(project, content);
    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    // The server may reload the open page just then, which cuts a navigation short.
    const visit = (path: string) => vi.waitFor(() => page.goto(origin + path, PATIENCE), PATIENCE);
    await visit('/zh/duel/');
    const shows = (selector: string, text: string) =>
      page.locator(selector, { hasText: text }).first().waitFor(PATIENCE);
    await shows('td', '4321');

    writeFiles(content, { 'en/duel.md': smallWiki(8765)['en/duel.md']! });
    await shows('td', '8765');

    writeFiles(content, {
      'zh/duel.md': translation('值是 `payoff: value = 9`，见[下一课](./next.md)。'),
    });
    await shows('p:has-text("值是") .payoff-error', 'wrong-answer');
    await shows('.payoff-errors', 'broken-link');
    expect(await page.locator('.payoff-errors li').count()).toBe(1);
    for (const box of await page.locator('.payoff-error, .payoff-errors li').all()) {
      expect(await box.textContent()).toMatch(/(?:wrong-answer|broken-link).*\p{Script=Han}{3}/u);
    }

    const status = await (await fetch(`${origin}/en/status/`)).text();
    expect(status).toMatch(/Has an error[^]*值是 9，见下一课。[^]*zh\/duel\.md<\/bdi>, line \d/);

    writeFiles(content, { 'en/next.md': '# The next lesson\n' });
    await shows('nav.sidebar a', 'The next lesson');
    expect(await page.locator('.payoff-errors').count()).toBe(0);
    expect((await fetch(`${origin}/zh/parallel/en/next/`)).status).toBe(200);

    const store = new Store(pathToFileURL(join(project, 'node_modules/.astro/')), true);
    const drawnAt = () => statSync(store.bodyFile('en', 'next')).mtimeMs;
    const before = drawnAt();
    rmSync(join(content, 'zh/duel.md'));
    await shows('main[lang=en] p', 'The value is');
    expect(drawnAt(), 'an article that did not change').toBe(before);

    const lesson = smallWiki(8765)['en/duel.md'];
    writeFiles(content, { 'en/duel.md': `---\ntemplate: wide\n---\n\n${lesson}\n$\\Moves$` });
    await shows('.payoff-errors', 'bad-article');
    await shows('.payoff-error', 'bad-math');
    expect(await page.locator('.payoff-errors li').count()).toBe(1);
    writeFiles(content, { 'payoff.yaml': "macros:\n  \\Moves: '\\Omega'" });
    await shows('.katex-html', 'Ω');
    writeFiles(content, { 'glossary.yaml': '- [' });
    await shows('.payoff-errors', 'bad-glossary');

    await visit('/zh/glossary/');
    await shows('.payoff-errors', 'bad-glossary');
    await visit('/zh/parallel/en/duel/');
    await shows('.payoff-errors', 'bad-article');

    writeFiles(content, {
      'en/duel.md': `---\ntitle: [a: b\n---\n\n${lesson}\nWritten meanwhile.`,
    });
    await shows('.payoff-errors', 'YAML');
    await shows('p', 'Written meanwhile.');
    for (const name of ['en', 'es']) renameSync(join(content, name), join(content, `.${name}`));
    await shows('.payoff-errors', 'holds no articles');
    for (const name of ['en', 'es']) renameSync(join(content, `.${name}`), join(content, name));

    writeFiles(content, { 'en/next.md': '```payoff\nfrom: ./duel.md#duel\n```\n' });
    await visit('/en/next/');
    await shows('td', '8765');
    writeFiles(content, { 'en/duel.md': smallWiki(2468)['en/duel.md']! });
    await shows('td', '2468');

    await visit('/en/playground/');
    await shows('[data-part=output]', 'The value of the game');

    await visit('/en/status/');
    writeFiles(content, { 'fr/duel.md': translation('La valeur est `payoff: value = 2`.') });
    await shows('main', 'Français');
    await visit('/fr/status/');
    writeFiles(content, { 'fr/strings.json': '{ "site": { "status.title": "État" } }' });
    await shows('h1', 'État');
    await visit('/fr/duel/');
    writeFiles(content, { 'fr/duel.md': translation('Le jeu vaut `payoff: value = 2`.') });
    await shows('p', 'Le jeu vaut');
  });
});
