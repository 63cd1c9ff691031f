import { expect, test } from 'vitest';
import { acceptedWiki, EN, ES, SOURCE, TRANSLATION, wikiWith } from './wiki.ts';

const IN_ENGLISH = '$\\payoff{payoff(Red, p, 1-p | Left) = 3p - 2(1-p)}$';
const IN_SPANISH = '$\\payoff{payoff(Rojo, p, 1 - p | Izquierda) = 3p - 2(1 - p)}$';
const source = SOURCE.replace('`payoff: value = 1/7`', IN_ENGLISH);
const translation = TRANSLATION.replace('`payoff: value = 1/7`', IN_SPANISH);

test.each([
  ['p, 1 - p | Izquierda) = 5p - 2', []],
  ['1 - p, p | Izquierda) = 3(1 - p) - 2p', ['claim-mismatch']],
  ['q, 1 - q | Izquierda) = 3q - 2(1 - q)', ['claim-mismatch']],
  ['p, 1 - p | Derecha) = 1 - 2p', ['claim-mismatch']],
])('a translation that claims %s gets %j', (claim, rules) => {
  const wiki = acceptedWiki({ [EN]: source, [ES]: translation });
  wiki.edit(ES, 'p, 1 - p | Izquierda) = 3p - 2(1 - p)', claim);
  expect(wiki.check().map(({ rule }) => rule)).toEqual(rules);
});

test('--fix carries new coefficients over, and the paragraph stays current', () => {
  const wiki = acceptedWiki({ [EN]: source, [ES]: translation });
  wiki.write(EN, source.replace('| 3 ', '| 4 ').replace('3p', '4p'));
  wiki.fix();
  expect(wiki.read(ES)).toContain('Izquierda) = 4p - 2(1-p)}');
  expect(wiki.check()).toEqual([]);
});

test('--fix never gives a claim another mix', () => {
  const wiki = acceptedWiki({ [EN]: source, [ES]: translation });
  wiki.edit(EN, 'p, 1-p | Left) = 3p - 2(1-p)', '1-p, p | Left) = 3(1-p) - 2p');
  wiki.fix();
  expect(wiki.read(ES)).toBe(translation);
});

test('wikitext gets TeX that MediaWiki reads, and no expect comment', async () => {
  const wiki = wikiWith({ [EN]: source.replace('holds.', 'holds. <!-- expect value > 0 -->') });
  const text = await wiki.export(EN, 'wikitext');
  expect(text).toContain('3p - 2(1 - p)');
  expect(text).not.toContain('expect');
});
