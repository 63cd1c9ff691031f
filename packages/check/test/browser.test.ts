import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { build } from 'tsdown';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, repository } from '../../../test/support/command.ts';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { SOURCE, WIKI } from './samples.ts';

const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');
const built = (path: string) => JSON.stringify(join(repository, 'packages', path));

const PROGRAM = `
  import { accept } from ${built('authoring/dist/internal.js')};
  import { Checker } from ${built('check/dist/internal.js')};
  import { diagnosticOf } from ${built('messages/dist/index.js')};
  import { MemoryFiles, select, Workspace } from ${built('workspace/dist/index.js')};

  window.edit = async (files, source) => {
    const workspace = new Workspace(new MemoryFiles(files));
    const checker = new Checker(workspace);
    const check = async () => {
      const { issues } = await checker.verdict(select(workspace, ['content']));
      return issues.map((issue) => diagnosticOf(issue, 'zh'));
    };
    const { edits } = accept(workspace, ['content/zh/game.md'], {});
    for (const { path, after } of edits) workspace.change(path, after);
    const before = await check();
    workspace.change('content/en/game.md', source);
    return { written: edits.map(({ path }) => path), before, after: await check() };
  };`;

describeWith('Chromium', executablePath, 'a wiki held in memory', () => {
  test('is accepted, checked and checked again after an edit', async () => {
    const cwd = folderWith({ 'page.js': PROGRAM, 'package.json': '{"type":"module"}' });
    await build({
      cwd,
      config: false,
      entry: 'page.js',
      platform: 'browser',
      logLevel: 'silent',
      deps: { alwaysBundle: (id) => !isBuiltin(id), onlyBundle: false },
    });
    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const failures: Error[] = [];
    page.on('pageerror', (error) => failures.push(error));
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      if (!pathname.endsWith('.js'))
        return route.fulfill({
          contentType: 'text/html',
          body: '<!doctype html><script type="module" src="/page.js"></script>',
        });
      return route.fulfill({
        contentType: 'text/javascript',
        body: readFileSync(join(cwd, 'dist', pathname)),
      });
    });
    await page.goto('http://localhost/');
    expect(failures).toEqual([]);

    const edited = SOURCE.replace('-20', '-30').replace('Saddle point', 'No saddle');
    const { written, before, after } = await page.evaluate(
      ([files, source]) => window.edit(files, source),
      [WIKI, edited],
    );
    expect({ written, before }).toEqual({ written: ['content/zh/game.sync.json'], before: [] });
    expect(after.map(({ file, line, rule }) => `${file}:${line} ${rule}`)).toEqual([
      'content/en/game.md:17 wrong-answer',
      'content/zh/game.md:6 stale',
      'content/zh/game.md:13 wrong-answer',
    ]);
    expect(after[1].message).toContain('原文已改动');
  });
});
