import { describe, expect, test } from 'vitest';
import { CATALOGUES } from '../src/catalogues/index.ts';

const entriesOf = (language: string) =>
  CATALOGUES.get(language)!.areas.flatMap((area) => Object.entries(area));
const formsOf = (template) => (typeof template === 'string' ? [template] : Object.values(template));
const namesIn = (template) =>
  [
    ...new Set(
      formsOf(template)
        .join()
        .match(/\{\w+\}/g),
    ),
  ].sort();
const withoutCount = (names: string[]) => names.filter((name) => name !== '{count}');

const english = new Map(entriesOf('en'));

test('no two areas share a key', () => {
  const keys = entriesOf('en').map(([key]) => key);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

describe.each([...CATALOGUES.keys()])('the catalogue of %s', (language) => {
  const entries = entriesOf(language);

  test('has every key', () => {
    expect(entries.map(([key]) => key).sort()).toEqual([...english.keys()].sort());
  });

  test('shows the values that English shows, and no others', () => {
    for (const [key, template] of entries) {
      const source = english.get(key);
      const hasCount = typeof source !== 'string' || source.includes('{count}');
      const compared = hasCount ? withoutCount : (names: string[]) => names;
      expect.soft(compared(namesIn(template)), key).toEqual(compared(namesIn(source)));
      if (typeof template !== 'string') expect.soft(hasCount, `${key} has a count`).toBe(true);
    }
  });

  test('has braces only around the name of a value', () => {
    const stray = entries.filter(([, template]) =>
      formsOf(template).some((form) => /[{}]/.test(form.replace(/\{\w+\}/g, ''))),
    );
    expect(stray).toEqual([]);
  });

  if (language === 'en') return;
  test('has no sentence that is still in English', () => {
    const isSentence = (template) => /[a-z]+ [a-z]+ [a-z]+ [a-z]+/.test(formsOf(template).join());
    const copies = entries.filter(
      ([key, template]) =>
        isSentence(template) && JSON.stringify(template) === JSON.stringify(english.get(key)),
    );
    expect(copies).toEqual([]);
  });
});
