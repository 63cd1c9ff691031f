import { MemoryFiles, textbookOf, Workspace } from '@payoffwiki/workspace';
import { toString } from 'hast-util-to-string';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { tableOfContents } from '../../src/article/headings.ts';
import { Linker } from '../../src/article/links.ts';
import { prepareArticle } from '../../src/article/prepare.ts';
import { readLanguages } from '../../src/build/languages.ts';

const FILES = {
  '/content/books.bib': '@book{a, author = {Ann Ash and Bo Birch}, title = {Trees}, year = 2000}',
  '/content/en/a.md': String.raw`## Two results \label{both}

:::theorem{#first}
Some games have no saddle point at all [@a].
:::

:::theorem
Every table with 7 rows and 9 columns has a value, unlike [](#first).
:::
`,
  '/content/es/a.md': String.raw`---
translatedFrom: en
---

## Dos resultados \label{both}

:::theorem
Toda tabla con 7 filas y 9 columnas tiene un valor, a diferencia del [](#first).
:::
`,
};

test("a passage that stands in from the source is numbered and cited in the reader's language", async () => {
  const wiki = new Workspace(new MemoryFiles(FILES)).open('/content');
  const pages = wiki.read(wiki.articles[0]);
  const settings = { base: '', languages: readLanguages(wiki, {}) };
  const textbooks = await Promise.all(pages.map((page) => textbookOf(page, wiki)));
  const [english, spanish] = prepareArticle(pages, new Linker(wiki, ''), settings, textbooks);
  const words = ({ page }) => toString(unified().use(remarkRehype).runSync(page.tree));
  expect(words(english)).toMatch(/Theorem 1.*\(Ash and Birch, 2000\).*Theorem 2.*References/s);
  expect(words(spanish)).toMatch(
    /Teorema 1.*\(Ash y Birch, 2000\).*Teorema 2.*del Teorema 1.*Referencias.*Trees/s,
  );
  expect(tableOfContents(spanish.page.tree).map(({ text }) => text)).toEqual([
    'Dos resultados',
    'Referencias',
  ]);
});
