import { parseMarkdown } from '@payoffwiki/remark-payoff/internal';
import { readGlossary } from '@payoffwiki/translation';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { findUses, lessonsOf } from '../../src/glossary/lessons.ts';
import { linkTerms } from '../../src/glossary/link-terms.ts';

const GLOSSARY = readGlossary(`version: 1
terms:
  value: { en: value, zh: 值 }
  game: { en: game, zh: 对策 }
  zero-sum: { en: zero-sum game, zh: 零和博弈 }
  dominance:
    es: { preferred: dominancia, discouraged: [dominio], accepted: [dominio público, dominación] }
`);

function linksIn(markdown: string, language: string, glossary = GLOSSARY) {
  const tree = parseMarkdown(markdown);
  linkTerms(tree, glossary, language, '');
  const links: [string, unknown][] = [];
  visit(tree, (node) => {
    const file = node.data?.hProperties?.['dataTerm'];
    if (file !== undefined) visit(node, 'text', ({ value }) => void links.push([value, file]));
  });
  return links;
}

test.each([
  ['en', 'Zero-sum games have a value. A game has Values.', ['Zero-sum games', 'value', 'game']],
  ['en', 'A p-value, a non-zero-sum game, a **fair game** and an evaluation.', []],
  ['en', '# Value\n\n[value](a.md) `value` $value$ <a href="b">the *value*</a> Values', ['Values']],
  ['en', ':::note[Value]\nIts **value**.\n:::', ['value']],
  ['en', '[^1]: A value.\n\nSome values.[^1]', ['values']],
  ['es', 'El dominio, el dominio público y la dominación.', ['dominación']],
  ['zh', '针对策略的价值。这个零和博弈的值是零。', ['零和博弈', '值']],
  ['zh-TW', '零和博弈的值', []],
])('in %s, %j links %j', (language, markdown, words) => {
  expect(linksIn(markdown, language).map(([text]) => text)).toEqual(words);
});

test('a link in a large glossary names the one file that holds its card', () => {
  const name = (at: number) => `word${String(at).replace(/\d/g, (digit) => 'abcdefghij'[+digit]!)}`;
  const terms = Array.from({ length: 5000 }, (_, at) => `  t${at}: { en: ${name(at)} }`);
  const glossary = readGlossary(`version: 1\nterms:\n${terms.join('\n')}`);
  expect(linksIn(`${name(199)}, ${name(4999)}`, 'en', glossary)).toEqual([
    [name(199), 0],
    [name(4999), 24],
  ]);
});

test.each([
  [['A game.', 'A *game*.', '## Games'], 2, true],
  [['## Games', 'A **game**.', 'A **game**.'], 1, true],
  [['A **game**.', ':::definition[Game]\nA table.\n:::'], 1, true],
  [['Nothing.', 'A **fair game**.', 'A game.'], 1, false],
])('of %j, article %i is the lesson', (articles, at, defines) => {
  const all = articles.map((markdown, index) => ({
    slug: String(index),
    uses: findUses({ tree: parseMarkdown(markdown), language: 'en', title: 'Title' }, GLOSSARY),
  }));
  expect(lessonsOf(all).get('game')).toMatchObject({ slug: String(at), defines });
});
