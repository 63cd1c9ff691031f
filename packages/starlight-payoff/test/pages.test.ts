import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { raggedSite, realSite } from './support/built-sites.ts';
import { faultsOf } from './support/link-faults.ts';

async function read(path: string): Promise<string> {
  return readFileSync(join((await raggedSite()).dist, path.replace(/\/$/, '/index.html')), 'utf8');
}

test.for([
  ['the course', realSite],
  ['a ragged wiki under a base path', raggedSite],
] as const)('every link of %s lands, and no id repeats', async ([, site]) => {
  expect(faultsOf(await site())).toEqual([]);
});

test('a page names its other languages, and the sitemap lists each text once', async () => {
  expect(await read('es/saddle/')).toContain(
    '<link rel="alternate" hreflang="zh-CN" href="https://example.org/games/zh/saddle/"',
  );
  const listed = [...(await read('sitemap-0.xml')).matchAll(/<loc>(.*?)</g)].map(([, url]) => url);
  expect(listed).toContain('https://example.org/games/es/penalty/');
  expect(listed).not.toContain('https://example.org/games/en/penalty/');
  expect(listed.join()).not.toContain('parallel');
});

test('with no repository, the edit link gives the Markdown that the page shows', async () => {
  expect(await read('en/penalty/')).toContain('href="/games/files/es/penalty.md"');
  expect(await read('files/es/penalty.md')).toContain('# El penalti');
});

test('a fourth language takes a folder and a file of strings, and no code', async () => {
  const page = await read('fr/penalty/');
  for (const text of [
    '<html lang="fr"',
    'Lire en',
    'État des traductions',
    'Tireur',
    'Sur cette page',
  ]) {
    expect(page).toContain(text);
  }
  expect(page).toMatch(/38,54/);
  expect(await read('zh/parallel/fr/penalty/')).toContain('Le tireur');
  expect(await read('en/saddle/')).toContain('Français');
});

test('a heading stands in for a missing title, and a list of articles for a missing home page', async () => {
  expect((await read('es/penalty/')).match(/<h1[^>]*>[^<]*/g)).toEqual([
    expect.stringContaining('El penalti'),
  ]);
  expect(await read('zh/')).toContain('<a href="/games/zh/saddle/">鞍点</a>');
});

test('the Chinese pages leave none of Starlight’s words in English', async () => {
  const page = await read('zh/saddle/');
  expect(page).toContain('[COUNT] 条结果');
  expect(page).not.toContain('Section titled');
});

test('the page for a wrong address leads home in every language', async () => {
  const page = await read('404.html');
  for (const text of [
    'Page not found',
    'Página no encontrada',
    '页面未找到',
    'href="/games/fr/"',
  ]) {
    expect(page).toContain(text);
  }
});

test('a title stays text, and an author’s comment stays off the page', async () => {
  for (const path of ['en/guide/markdown/', 'en/parallel/es/guide/markdown/', 'en/status/']) {
    expect(await read(path)).not.toMatch(/>[^<>"]*<ends>|for the authors only/);
  }
});

test('a formula is spelt out where only text can stand', async () => {
  const page = await read('en/guide/markdown/');
  expect(page).toMatch(/<title>[^<]* of 2 × n games/);
  expect(page).toMatch(/<h1[^>]*>[^<]* of 2 × n games/);
  expect(page).toContain('content="From $5 to $10, or x²."');
  expect(page).toContain('>The entry aᵢⱼ<');
  expect(page).not.toContain('\\times');
});

test("a heading's id and an aside's bare title are read as other tools read them", async () => {
  const page = await read('en/guide/markdown/');
  expect(page).toMatch(/<h2 id="own-id"[^]*?A heading with an id<\/h2>/);
  expect(page).toMatch(/starlight-aside--tip(?:(?!<\/aside)[^])*A <em>bare<\/em> title/);
  expect(page).not.toMatch(/\{#own-id|:::tip/);
});

test("GitHub's alerts become asides", async () => {
  const page = await read('en/guide/markdown/');
  expect(page).toMatch(/starlight-aside--caution(?:(?!<\/aside)[^])*<p>An alert as GitHub/);
  expect(page).toMatch(/starlight-aside--tip[^]*?starlight-aside__content"><p>Another, after/);
  expect(page.match(/\[!\w+\]/g)).toEqual(['[!UNHEARD]']);
});
