import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsOf } from '../../src/reading/rows.ts';
import { grouped, shorten } from '../../src/reading/sidebar.ts';
import en from '@payoffwiki/messages/site/en.json' with { type: 'json' };
import es from '@payoffwiki/messages/site/es.json' with { type: 'json' };
import zh from '@payoffwiki/messages/site/zh.json' with { type: 'json' };

const blocks = fc
  .array(fc.nat(12))
  .map((places) => places.sort((a, b) => a - b).map((place, at) => ({ place, html: `${at}` })));

test('rows lose no block, and blocks of one place share a row', async () => {
  await fc.assert(
    fc.property(blocks, blocks, (left, right) => {
      const rows = rowsOf(left, right);
      expect([rows.flatMap((row) => row[0]), rows.flatMap((row) => row[1])]).toEqual([left, right]);
      const places = rows.flatMap((row) => [...new Set(row.flat().map(({ place }) => place))]);
      expect(places).toEqual([...new Set(places)]);
    }),
  );
});

test('a long sidebar keeps the current page’s neighbours, and a way into other groups', () => {
  const group = (label: string, current = -1) => ({
    type: 'group' as const,
    label,
    collapsed: false,
    badge: undefined,
    entries: Array.from({ length: 1000 }, (_, at) => {
      const href = `/${label}/${at}/`;
      return {
        type: 'link' as const,
        label: `${at}`,
        href,
        isCurrent: at === current,
        badge: undefined,
        attrs: {},
      };
    }),
  });
  const neighbours = Array.from({ length: 25 }, (_, at) => ({ href: `/b/${488 + at}/` }));
  expect(shorten([group('a'), group('b', 500)])).toMatchObject([
    { type: 'link', href: '/a/0/' },
    { type: 'group', entries: neighbours },
  ]);
});

test('a sidebar group gathers its articles under a translated label, and an empty one is left out', () => {
  const [home, a, b, other] = ['', 'a/', 'b/', 'other/'].map((slug) => ({
    type: 'link',
    href: `/w/es/${slug}`,
  }));
  const sidebarGroups = [
    { articles: ['b', 'a'], label: 'Basics', translations: { es: 'Lo básico' } },
    { articles: ['missing'], label: 'Empty' },
  ];
  expect(grouped([home, a, other, b] as never, { sidebarGroups, base: '/w' }, 'es')).toMatchObject([
    home,
    { type: 'group', label: 'Lo básico', entries: [a, b] },
    other,
  ]);
});

test('each built-in language has every string, with the same blanks', () => {
  const blanksOf = (strings: Record<string, string>) =>
    Object.entries(strings).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  expect(blanksOf(es)).toEqual(blanksOf(en));
  expect(blanksOf(zh)).toEqual(blanksOf(en));
});
