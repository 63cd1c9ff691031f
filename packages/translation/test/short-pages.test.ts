import { describe, expect, test } from 'vitest';
import { compare, readGlossary } from '../src/index.ts';
import { file, findingsOf, rulesOf } from './markdown.ts';

/** No number, formula or name ties these paragraphs to their translations. */
const BEES: Record<string, string[]> = {
  en: [
    'A colony of bees behaves like one animal. No single worker knows the plan.',
    'Scouts fly out at dawn to look for flowers. When they come home they dance, and the angle of the dance points the way for their sisters.',
    'The queen gives no orders. She only lays eggs.',
    'In winter the bees huddle and shiver to stay warm. They live on the honey that they stored in summer.',
    'A keeper must therefore leave them enough. Greed in autumn means an empty hive in spring.',
  ],
  es: [
    'Una colonia de abejas se comporta como un solo animal. Ninguna obrera conoce el plan.',
    'Las exploradoras salen al alba a buscar flores. Al volver bailan, y el ángulo del baile señala el camino a sus hermanas.',
    'La reina no da órdenes. Solo pone huevos.',
    'En invierno las abejas se apiñan y tiritan para calentarse. Viven de la miel que guardaron en verano.',
    'Por eso el apicultor debe dejarles suficiente. La codicia en otoño trae una colmena vacía en primavera.',
  ],
  zh: [
    '一群蜜蜂就像一只动物。没有哪只工蜂知道全盘计划。',
    '侦察蜂黎明时飞出去找花。回巢后它们跳舞，舞蹈的角度为姐妹们指路。',
    '蜂王不发号施令。她只管产卵。',
    '冬天蜜蜂挤成一团，靠颤抖取暖。它们吃夏天储存的蜂蜜。',
    '所以养蜂人必须给它们留够。秋天贪心，春天蜂箱就空了。',
  ],
};

describe.each(['en:es', 'en:zh', 'es:en', 'es:zh', 'zh:en', 'zh:es'])('%s', (direction) => {
  const [source, correct] = direction.split(':').map((tag) => BEES[tag]!) as [string[], string[]];
  const found = (translation: readonly string[]) =>
    findingsOf(direction, source.join('\n\n'), translation.join('\n\n')).map(
      ({ rule, line }) => `${rule} in paragraph ${(line - 1) / 2}`,
    );

  test('the source, pasted on either side of its translation, is the spare one', () => {
    for (const [at, pasted] of source.entries()) {
      for (const place of [at, at + 1]) {
        expect(found(correct.toSpliced(place, 0, pasted))).toEqual([
          `duplicate in paragraph ${place}`,
        ]);
      }
    }
  });

  test('a moved paragraph is no fault', () => {
    for (const [at, moved] of correct.entries()) {
      expect(found([...correct.toSpliced(at, 1), moved])).toEqual([]);
    }
  });

  test.each(['{sfrac | 20 | 7}', '&9', '!'])('%s between sentences is one fault', (debris) => {
    const damaged = correct[2]!.replace(/\. |。/, (stop) => `${stop.trim()} ${debris} `);
    expect(found(correct.with(2, damaged))).toEqual(['markup-residue in paragraph 2']);
  });
});

test('authors with a particle, and their title, may stay in their own script', () => {
  const work = 'von Neumann and Morgenstern, Theory of Games and Economic Behavior (1944)';
  expect(rulesOf('en:zh', `See ${work} for the proof.`, `证明见 ${work}。`)).toEqual([]);
});

test('a number that both sides spell out does not stand for a dropped formula', () => {
  const source = 'They lie between $0$ and $1$, and sum to one.';
  expect(rulesOf('en:es', source, 'Están entre $0$ y , y suman uno.')).toEqual(['math-mismatch']);
  expect(rulesOf('en:es', source, 'Están entre $0$ y uno, y suman uno.')).toEqual([]);
  expect(rulesOf('zh:en', '这是一组数，其和为 $1$。', 'These numbers sum to one.')).toEqual([]);
});

test('words in single quotes may stay, and an apostrophe quotes nothing', () => {
  const error = "You may see 'file is not in the index' here.";
  expect(rulesOf('en:es', error, "Aquí puede salir 'file is not in the index'.")).toEqual([]);
  expect(rulesOf('en:zh', error, '这里可能出现 ‘file is not in the index’。')).toEqual([]);
  const owners = "Red's gain is less than the others' loss.";
  expect(rulesOf('en:es', owners, "La Red's gain is less than the others' pérdida.")).toEqual([
    'untranslated',
  ]);
});

test('an ampersand between numbers is no broken character', () => {
  expect(rulesOf('es:en', 'Mira las notas 5 y 6.', 'See notes 5 & 6.')).toEqual([]);
  expect(rulesOf('es:en', 'Mira las notas.', 'See the & #39; notes.')).toEqual(['markup-residue']);
});

test.each(['Windows', 'Array', 'Service Worker'])('the heading "%s" may stay', (name) => {
  expect(rulesOf('en:zh', `## ${name}`, `## ${name}`)).toEqual([]);
});

test("the glossary's terms tie a moved paragraph to its source", () => {
  const source = [
    'The bank offers loans to farms.',
    'Snow and ice cover the lake.',
    'The judge sent for the police.',
  ];
  const moved = ['冰雪覆盖着湖面。', '法官叫来了警察。', '银行向农场发放贷款。'];
  const glossary = readGlossary(`version: 1
terms:
  bank: { en: bank, zh: 银行 }
  loan: { en: loan, zh: 贷款 }
  farm: { en: farm, zh: 农场 }
  snow: { en: snow, zh: 雪 }
  ice: { en: ice, zh: 冰 }
  lake: { en: lake, zh: 湖 }
  judge: { en: judge, zh: 法官 }
  police: { en: police, zh: 警察 }
`);
  const { pairs } = compare(file(source.join('\n\n'), 'en'), file(moved.join('\n\n'), 'zh'), {
    glossary,
  });
  expect(pairs.map((pair) => pair.source.map(({ index }) => index))).toEqual([[1], [2], [0]]);
});
