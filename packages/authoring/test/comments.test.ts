import { describe, expect, test } from 'vitest';
import { acceptedWiki, EN, ES, RECORD, SOURCE, TRANSLATION, wikiWith } from './wiki.ts';

const COMMENT = '<!-- expect strategy(Red, High) = 3/7 -->';
const IN_SPANISH = '<!-- expect strategy(Rojo, Alto) = 3/7 -->';

describe.each([
  ['in its paragraph', ' '],
  ['under its paragraph', '\n'],
  ['on its own', '\n\n'],
])('an expect comment %s', (_, gap) => {
  const source = SOURCE.replace('holds.', `holds.${gap}${COMMENT}`);
  const translation = TRANSLATION.replace('cumple.', `cumple.${gap}${IN_SPANISH}`);

  test('is compared by its meaning', () => {
    const wiki = acceptedWiki({ [EN]: source, [ES]: translation });
    expect(wiki.check()).toEqual([]);
    wiki.edit(ES, 'Alto) = 3/7', 'Bajo) = 4/7');
    expect(wiki.check()).toMatchObject([{ rule: 'claim-mismatch' }]);
  });

  test('makes nothing stale when it is added, and --fix and translate copy it', () => {
    for (const command of ['fix', 'translate']) {
      const wiki = acceptedWiki();
      const record = wiki.read(RECORD);
      wiki.write(EN, source);
      expect(wiki.check()).toMatchObject([
        { rule: 'claim-mismatch', message: expect.stringContaining(COMMENT) },
      ]);
      wiki[command]();
      expect(wiki.read(ES)).toBe(TRANSLATION.replace('cumple.', `cumple. ${IN_SPANISH}`));
      expect([wiki.check(), wiki.read(RECORD)]).toEqual([[], record]);
    }
  });

  test('gets its new answer from --fix', () => {
    const wiki = acceptedWiki({ [EN]: source, [ES]: translation });
    wiki.write(EN, source.replace('| 3 ', '| 4 ').replace('1/7', '1/4').replace('3/7', '3/8'));
    wiki.fix();
    expect(wiki.read(ES)).toBe(translation.replace('1/7', '1/4').replace('3/7', '3/8'));
    expect(wiki.check()).toEqual([]);
  });

  test('comes with a new paragraph', () => {
    const wiki = acceptedWiki();
    wiki.edit(EN, 'holds.', `holds.\n\nRed plays High less often than Low.${gap}${COMMENT}`);
    wiki.translate();
    expect(wiki.read(ES)).toContain(`than Low.${gap}${COMMENT}\n\n- Mezclar`);
  });

  test('never reaches an engine', () => {
    const wiki = wikiWith({ [EN]: source });
    wiki.translate(EN, 'es', (text) => {
      expect(text).not.toContain('expect');
      return text.toUpperCase();
    });
    expect(wiki.read(ES)).toContain(`HOLDS.${gap}${COMMENT}`);
    expect(wiki.errors()).toEqual([]);
  });
});

test('a translation may have the comment beside another paragraph, but not in the place of a claim', () => {
  const wiki = acceptedWiki({
    [EN]: SOURCE.replace('holds.', `holds. ${COMMENT}`),
    [ES]: TRANSLATION.replace('duda.', `duda. ${IN_SPANISH}`),
  });
  expect([wiki.check(), wiki.fix()]).toEqual([[], []]);
  wiki.edit(ES, '`payoff: value = 1/7`', 'algo <!-- expect value = 1/7 -->');
  expect(wiki.linesOf('claim-mismatch')).toHaveLength(1);
});
