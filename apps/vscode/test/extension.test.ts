// The packed extension in code-server, which is VS Code in a browser.
// With SCREENSHOTS set to a folder, each test leaves a picture there.
import { execFileSync } from 'node:child_process';
import { cpSync, globSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { repository, writeFiles } from '../../../test/support/command.ts';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { startCodeServer } from './code-server.ts';
import { Workbench } from './workbench.ts';

const program = findProgram('code-server');
const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');
const fixture = join(import.meta.dirname, 'fixtures/project');

describeWith('code-server and chromium', program && executablePath, 'the extension', () => {
  let home: string;
  let server: Awaited<ReturnType<typeof startCodeServer>>;
  let browser: Browser;
  let page: Page;
  let code: Workbench;
  const stored = (path: string) => readFileSync(join(home, path), 'utf8');

  beforeAll(async () => {
    home = realpathSync(mkdtempSync(join(tmpdir(), 'payoff-')));
    cpSync(fixture, join(home, 'project'), { recursive: true });
    const vsix = join(home, 'payoff.vsix');
    execFileSync('pnpm', ['-C', join(repository, 'apps/vscode'), 'run', 'vsix', vsix]);
    server = await startCodeServer(program!, home, vsix);
    const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
    browser = await chromium.launch({ executablePath, args });
    page = await browser.newPage({ viewport: { width: 1400, height: 1000 } });
    code = new Workbench(page, join(home, 'project'));
    await code.start(server.address);
  });

  afterEach(async ({ task }) => {
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${task.name}.png`) });
    await code.closeAll();
  });

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
    rmSync(home, { recursive: true, force: true });
  });

  test('carries the licences of what it bundles', () => {
    const [path] = globSync('extensions/*/dist/bundled-licences.txt', { cwd: home });
    for (const name of ['katex', 'vscode-languageclient', 'vscode-languageserver'])
      expect(stored(path)).toContain(`# ${name} `);
  });

  test('colours an article, and shows its games and answers', async () => {
    await code.preview('content/en/duel.md');
    await code.shows('.payoff table', /Red[^]*30/);
    await code.shows('svg.payoff-tree', /Fight/);
    await code.shows('p > .payoff-answer', /20\/7/);
    await code.shows('.payoff-answer .katex annotation', /\\E.*\{20\}\{7\}/);
    await code.shows('aside', /Tip\s*A ticket costs \$5 or \$6/);
    await code.shows('.payoff-numbered', /Theorem 1/);
    await code.shows('.payoff-references', /Nash.*1950/);
    await code.shows('.hljs-keyword', /const/);
    expect(await code.page.locator('.payoff-error, .katex-error').count()).toBe(0);
    const words = ['wins', 'players', 'expect', '30', 'strategy'];
    const colours = () => Promise.all(words.map((word) => code.colourOf(word)));
    await code.until(async () => new Set(await colours()).size).toBe(words.length);
    await code.hasFormulaFont();
  });

  test('reports a wrong answer as it is typed, and fixes it', async () => {
    await code.preview('lone.md');
    await code.shows('.payoff-answer', /1\/12/);
    await code.append('Or `payoff: value = 3`');
    await code.shows('.payoff-error', /wrong-answer.*-1\/12/);
    await code.hasProblems(1);
    await page.keyboard.press('ArrowLeft');
    await code.quickFix(/-1\/12/);
    await code.shows('.payoff-answer ~ .payoff-answer', /1\/12/);
    await code.hasProblems(0);
  });

  test('draws a translation with inherited and borrowed games, in a dark theme', async () => {
    await code.preview('content/zh/duel.md');
    await code.shows('.payoff table', /红方[^]*30/);
    await code.shows('.payoff table', /正面/);
    const player = code.page.locator('.payoff-p1').first();
    const colour = () => player.evaluate((element) => getComputedStyle(element).color);
    const light = await colour();
    await page.emulateMedia({ colorScheme: 'dark' });
    await code.until(colour).not.toBe(light);
    const source = 'project/content/en/coins.md';
    writeFiles(home, { [source]: stored(source).replace('| 1 ', '| 77') });
    await code.shows('.payoff table', /正面[^]*77/);
    await code.hasFormulaFont();
  });

  test('accepts a translated paragraph', async () => {
    await code.open('content/zh/coins.md');
    await page.keyboard.press('Control+End');
    await page.keyboard.press('ArrowUp');
    await code.quickFix(/Accept/);
    await code
      .until(() => globSync('project/content/zh/coins.sync.json', { cwd: home }))
      .toHaveLength(1);
  });

  test('checks and colours a game file', async () => {
    await code.open('game.payoff');
    await code.hasProblems(1);
    const colours = () => Promise.all(['expect', 'Up'].map((word) => code.colourOf(word)));
    await code.until(async () => new Set(await colours()).size).toBe(2);
  });

  test('goes on while a claim is slow', async () => {
    let seed = 1;
    const payoff = () => (seed = (seed * 48271) % 2147483647) % 100;
    const row = () => Array.from({ length: 45 }, () => `${payoff()}, ${payoff()}`).join(' | ');
    const table = Array.from({ length: 45 }, row).join('\n');
    const block = `~~~payoff\nshow: table\n${table}\nexpect equilibria = 3\n~~~\n\n`;
    // Solving these would outlast the test.
    writeFiles(home, { 'project/slow.md': block.repeat(50) });
    await code.preview('slow.md');
    await code.shows('.payoff-notice', /Solving/);
    await page.keyboard.press('Control+A');
    await page.keyboard.insertText('~~~payoff\n7 8\n~~~\n\n`payoff: value`');
    await code.shows('.payoff-answer', /7/);
    expect(await code.page.locator('.payoff-notice').count()).toBe(0);
  });

  test('leaves other Markdown alone', async () => {
    await code.preview('README.md');
    await code.shows('code', /payoff check/);
    // The README was opened first, so its problems would be counted with this one.
    await code.open('game.payoff');
    await code.hasProblems(1);
    await code.shows('code', /payoff check/);
    expect(await code.page.locator('[class*="payoff-"]').count()).toBe(0);
  });
});
