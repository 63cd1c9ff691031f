import { expect, test } from 'vitest';
import { Detector } from '../src/detector.ts';
import { meaningsOf } from '../src/languages/common-words.ts';
import { PACKS } from '../src/languages/index.ts';

test.each([...PACKS.keys()])('the pack of %s fits the others', (tag) => {
  const english = meaningsOf('en');
  expect([...meaningsOf(tag).keys()].filter((meaning) => !english.has(meaning))).toEqual([]);
  // The patterns of all languages are joined, and a group would shift the numbers of the others.
  const { scales = [], patterns = {} } = PACKS.get(tag)!.numbers ?? {};
  for (const { source } of [...scales.map(([words]) => words), ...Object.values(patterns)])
    expect(new RegExp(`${source}|`, 'u').exec('')).toHaveLength(1);
});

test.each([
  ['en', 'Red wins 30 of the points.'],
  ['es', 'Rojo gana 30 de los puntos.'],
  ['zh', '红方赢得20分。'],
  ['zh', '我们用 PyTorch 和 NumPy 来求解这个博弈。'],
  ['ja', '赤は三十点を獲得します。'],
  ['fr', 'Le joueur rouge gagne dans ce jeu.'],
  ['und', 'Красный игрок выигрывает тридцать очков.'],
  ['und', '3 -1\n-2 1'],
])('%s is detected in %j', (tag, text) => {
  expect(new Detector().languageOf(text)).toBe(tag);
});

test('a detector weighs one candidate against the other', async () => {
  const detector = await new Detector(['en', 'nl']).weigher();
  expect(detector.weigh('the player always wins')).toBeGreaterThan(1);
  expect(detector.weigh('de speler wint altijd')).toBeLessThan(-1);
});
