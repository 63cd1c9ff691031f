import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { acceptedWiki, EN, ES, wikiWith } from './wiki.ts';

const HEAD = '---\ntranslatedFrom: en\n---\n\n';

/** Old words are in lower case, and their translation is in capitals. `«…»` is new in the source. */
function update(marked: string) {
  const translated = (text: string) =>
    text.replace(/\b(?:one|two|three)\b/g, (word) => word.toUpperCase());
  const old = marked.replace(/«[^»]*»/g, '');
  const now = marked.replace(/[«»]/g, '');
  const wiki = acceptedWiki({ [EN]: old, [ES]: HEAD + translated(old) });
  wiki.write(EN, now);
  wiki.translate();
  expect(wiki.read(ES)).toBe(HEAD + translated(now));
}

test.each([
  '«# New\n\n»one\n\n«Fresh words\nwrapped.\n\nMore.\n\n»two\n«\nLast.\n»',
  '«- first\n»- one\n«- new\n\n  with more\n»- two\n',
  '- one\n«  - nested\n  - again\n»- two\n',
  '1. one\n\n   two\n«\n   $$\n   x\n   $$\n»\n2. three\n',
  '> one\n«>\n> New and\n> wrapped.\n»\ntwo\n',
  '> - one\n«> - new\n»\ntwo\n',
  '| one | 1 |\n| --- | --- |\n| two | 2 |\n«| new | 3 |\n»',
  '| one | 1 |\n| --- | --- |\n«| new | 3 |\n»| two | 2 |\n',
  ':::note[one]\n«New.\n\n»two\n«\nMore.\n»:::\n«\nOutside.\n»\nthree\n',
  ':::note«[Title]»\none\n:::\n',
  'one\n«\n:::tip[New]\n- a list\n\n```js\nrun();\n```\n:::\n»\ntwo\n',
  'one\n\n---\n\n«New.\n\n»two\n',
  'one\n«\nA note[^n].\n\n[^n]: Small print.\n»',
  'one\n«\nA [link][site].\n\n[site]: https://example.org\n»',
])('new text lands in its place: %j', update);

test('a new title joins the front matter', () => {
  const wiki = wikiWith({ [EN]: '---\ntitle: "A: b"\n---\n\none\n', [ES]: `${HEAD}uno\n` });
  wiki.translate();
  expect(wiki.read(ES)).toBe('---\ntranslatedFrom: en\ntitle: "A: b"\n---\n\nuno\n');
});

const SHAPES = [
  'X',
  '## X',
  '- X',
  '1. X',
  '> X',
  '- a X\n  - b X',
  ':::note[a X]\nb X\n:::',
  '| a X |\n| - |\n| b X |',
];

test('whatever happens to the source, no translated word is lost and a second run changes nothing', async () => {
  const page = fc.uniqueArray(
    fc.tuple(fc.integer({ min: 10, max: 24 }), fc.constantFrom(...SHAPES)),
    {
      minLength: 1,
      maxLength: 8,
      selector: ([number]) => number,
    },
  );
  const write = (blocks: [number, string][], word: string) =>
    `${blocks.map(([number, shape]) => shape.replaceAll('X', `${word}${number} ${number}`)).join('\n\n')}\n`;
  await fc.assert(
    fc.property(page, page, (old, now) => {
      const translation = HEAD + write(old, 'palabra');
      const wiki = acceptedWiki({ [EN]: write(old, 'word'), [ES]: translation });
      wiki.write(EN, write(now, 'word'));
      wiki.translate();
      expect(wiki.read(ES).match(/palabra\d+/g)).toEqual(translation.match(/palabra\d+/g));
      expect(wiki.translate().outcome).toBe('unchanged');
    }),
    { numRuns: 40 },
  );
});
