// `payoff check` has its own description of Starlight's front matter. This keeps the two the same.
import { docsSchema } from '@astrojs/starlight/schema';
import { Checker } from '@payoffwiki/check/internal';
import { MemoryFiles, select, Workspace } from '@payoffwiki/workspace';
import { z } from 'astro/zod';
import { expect, test } from 'vitest';
import { Linker } from '../../src/article/links.ts';
import { prepareArticle } from '../../src/article/prepare.ts';
import { entryData } from '../../src/build/entry-data.ts';
import { readLanguages } from '../../src/build/languages.ts';
import { PageDates } from '../../src/build/page-dates.ts';

const schema = docsSchema()({ image: () => z.string() });

/** Front matter that uses every setting, in each of its forms. */
const SAMPLES = [
  { template: 'splash' },
  { editUrl: 'https://example.org/' },
  { pagefind: true },
  { draft: false },
  { lastUpdated: '2024-01-31' },
  { prev: { link: '/a/', label: 'A' } },
  { next: { link: '/a/', label: 'A' } },
  { tableOfContents: { minHeadingLevel: 2, maxHeadingLevel: 3 } },
  { banner: { content: 'A' } },
  { sidebar: { order: 1, label: 'A', hidden: true, attrs: { a: 'b' } } },
  { sidebar: { badge: { text: 'A', variant: 'tip', class: 'a' } } },
  { head: [{ tag: 'script', attrs: { defer: true }, content: 'A' }] },
  { hero: { title: 'A', tagline: 'A', image: { file: 'a.svg', alt: 'A' } } },
  { hero: { image: { dark: 'a.svg', light: 'a.svg' } } },
  { hero: { image: { html: 'A' } } },
  { hero: { actions: [{ text: 'A', link: '/', variant: 'minimal', attrs: { a: 1 } }] } },
];

const TEXTS = ['', 'A', '12', 'true', 'meta', 'doc', 'note', '/a/', 'mailto:a@example.org'];
const DATES = ['2024-01-31T10:00:00Z', '2024-13-45'];
const OTHERS = [undefined, null, true, false, 0, 1, 6, 7, 1.5, [], ['A'], {}, { unknown: 'A' }];

/** The sample with each of its parts replaced by each value in turn. */
function variantsOf(sample) {
  return Object.entries(sample).flatMap(([key, part]) => {
    const inner = typeof part === 'object' ? variantsOf(part) : [];
    return [part, ...TEXTS, ...DATES, ...OTHERS, ...inner].map((value) =>
      Array.isArray(sample) ? sample.with(Number(key), value) : { ...sample, [key]: value },
    );
  });
}

async function verdictsOn(frontMatter) {
  const files = { '/content/en/a.md': `---\n${JSON.stringify(frontMatter)}\n---\n` };
  const workspace = new Workspace(new MemoryFiles(files));
  const wiki = workspace.open('/content');
  const checker = new Checker(workspace);
  const pages = checker.judge(wiki, wiki.articles[0]);
  const { issues } = await checker.verdict(select(workspace, ['/content']));
  const settings = {
    base: '',
    siteUrl: 'http://localhost',
    languages: readLanguages(wiki, {}),
    dates: new PageDates({ contentFolder: '/content', showsDates: false }),
  };
  const linker = new Linker(wiki, '');
  const [page] = prepareArticle(pages, linker, settings, [{ draw() {}, reword() {} }]);
  const written = { title: 'A', ...frontMatter };
  return {
    isAccepted: issues.every(({ rule }) => rule !== 'bad-article'),
    isBuilt: schema.safeParse(entryData(page, page, 'en', linker, settings)).success,
    isRightForStarlight: schema.safeParse(JSON.parse(JSON.stringify(written))).success,
  };
}

test('the samples cover every setting that Starlight has', () => {
  const covered = new Set(['title', 'description', ...SAMPLES.flatMap(Object.keys)]);
  expect(covered).toEqual(new Set(Object.keys(schema.shape)));
});

test.for(SAMPLES)('the check and Starlight agree on %j and its variants', async (sample) => {
  expect(await verdictsOn(sample)).toMatchObject({ isAccepted: true, isBuilt: true });
  for (const variant of variantsOf(sample)) {
    const { isAccepted, isBuilt, isRightForStarlight } = await verdictsOn(variant);
    const name = JSON.stringify(variant);
    if (isAccepted) expect.soft(isBuilt, `the site builds ${name}`).toBe(true);
    else expect.soft(isRightForStarlight, `Starlight takes ${name}`).toBe(false);
  }
});
