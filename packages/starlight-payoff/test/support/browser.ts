import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type Axe from 'axe-core';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { describeWith, findProgram } from '../../../../test/support/programs.ts';
import type { BuiltSite } from './built-sites.ts';

/** For `expect.poll` and waits. It only stops a hang. */
export const PATIENCE = { timeout: 60_000 };
export const PHONE = { viewport: { width: 360, height: 740 } };
export const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Opens a path such as `/en/dominance/` in a fresh browser profile, which ends with the test. */
export type Open = (path: string, options?: BrowserContextOptions) => Promise<Page>;

export function describeInBrowser(
  title: string,
  site: () => Promise<BuiltSite>,
  suite: (open: Open) => void,
): void {
  describeWith('chromium', executablePath, title, () => {
    let browser: Browser | undefined;
    let server: Server | undefined;
    let root = '';
    beforeAll(async () => {
      const built = await site();
      server = await serve(built);
      root = `http://127.0.0.1:${(server.address() as AddressInfo).port}${built.base}`;
      browser = await chromium.launch({ executablePath });
    });
    afterAll(async () => {
      await browser?.close();
      server?.close();
    });
    suite(async (path, options) => {
      const context = await browser!.newContext(options);
      onTestFinished(() => context.close());
      context.setDefaultTimeout(PATIENCE.timeout);
      const page = await context.newPage();
      await page.goto(root + path);
      return page;
    });
  });
}

/** As a static host does it: nothing outside the base path, and no rewriting. */
export async function serve({ dist, base }: BuiltSite): Promise<Server> {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url!, 'http://localhost').pathname);
    const name = path.startsWith(`${base}/`) ? path.slice(base.length) : '/outside-the-base';
    const file = join(dist, name.replace(/\/$/, '/index.html'));
    readFile(file).then(
      (body) => response.setHeader('Content-Type', TYPES[extname(file)] ?? 'text/plain').end(body),
      () => response.writeHead(404).end('Not found'),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** What axe finds, one line for each element. */
export async function violations(page: Page): Promise<string[]> {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  return page.evaluate(async () => {
    const { axe } = window as unknown as { axe: typeof Axe };
    const found = await axe.run({ resultTypes: ['violations'] });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
  });
}

/** By how many pixels the page is wider than the window. */
export function overflowOf(page: Page): Promise<number> {
  return page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
}
