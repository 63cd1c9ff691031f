import type { Root } from 'hast';
import { raw } from 'hast-util-raw';
import { expect, test } from 'vitest';
import { toBlocks } from '../../src/article/blocks.ts';
import { languageBar } from '../../src/reading/language-bar.ts';
import { besideAddress, languagePairs } from '../../src/reading/pairs.ts';
import { Rows } from '../../src/reading/rows.ts';

const language = (folder: string) => ({ folder, tag: folder, label: folder, dir: 'ltr' });
const column = (folder: string, idPrefix: string) => ({
  reader: language(folder),
  shown: language(folder),
  idPrefix,
});
const rows = new Rows([column('en', ''), column('es', 'es:')] as never);
const blocksOf = (value: string) =>
  toBlocks(raw({ type: 'root', children: [{ type: 'raw', value }] }) as Root);
const paired = (left: string, right = left.toUpperCase()) =>
  rows.ofBlocks(blocksOf(left), blocksOf(right));
const textOf = (html: string) => html.replace(/<[^>]*>|\s/g, '');

test('a numbered list is paired item by item, and keeps its numbers and one id', () => {
  const html = paired('<ol id="list" start="4">\n<li>a</li>\n<li>b</li>\n<li>c</li>\n</ol>');
  expect(textOf(html)).toBe('aAbBcC');
  expect(html.match(/(?<=start=")\d/g)!.join('')).toBe('445566');
  expect(html.match(/(?<= id=")[^"]*/g)).toEqual(['list', 'es:LIST']);
});

test('a list with another number of items stays whole', () => {
  expect(textOf(paired('<ol><li>a<li>b<li>c</ol>', '<ol><li>AB<li>C</ol>'))).toBe('abcABC');
});

test('an author’s fold is shared by both languages, and loses no text or id', () => {
  const html = paired('<details id="x" open><summary>s</summary>t<p>a</p>u<p>b</p></details>');
  expect(textOf(html)).toBe('sStTauAUbB');
  expect(html.match(/<details[^>]*>/g)).toEqual([expect.stringContaining(' open')]);
  expect(html).toContain('id="x"');
});

test('a game is cut inside an aside too, and a notice does not upset the count', () => {
  const aside = (a: string, b: string) =>
    `<aside><div class="payoff-view"><p>${a}</p><p>${b}</p></div></aside>`;
  const notice = '<details class="payoff-stale"><summary>!</summary></details>';
  expect(textOf(paired(aside('a', 'b'), aside('A', 'B') + notice))).toBe('aAbB!');
});

test('with `sideBySide: false` there is no page and no link', () => {
  const strings = new Proxy({}, { get: (_, key) => key });
  const languages = ['en', 'es'].map((each) => ({ ...language(each), strings, inEnglish: [] }));
  const article = { slug: 'a', versions: { en: { origin: 'en' }, es: { origin: 'en' } } } as never;
  const site = { base: '', sideBySide: false, languages, articles: [article] } as never;
  expect(languagePairs(site)).toEqual([]);
  expect(besideAddress(site, article, ['es', 'en'])).toBeUndefined();
  expect(languageBar(site, article, 'en').match(/href="[^"]*"/g)).toEqual(['href="/es/a/"']);
});
