import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare, readGlossary } from '../src/index.ts';
import { file, findingsAlone, findingsOf, rulesOf } from './markdown.ts';
import { DIRECTIONS, ESSAY } from './parallel.ts';

const tex = String.raw;
const placesOf = (direction: string, source: string[], translation: string[]) =>
  findingsOf(direction, source.join('\n\n'), translation.join('\n\n')).map(
    ({ rule, line }) => `${line} ${rule}`,
  );
const alone = (text: string) => findingsAlone(text, 'en');

describe('math-mismatch', () => {
  const rules = (a: string, b: string) =>
    rulesOf('en:es', `We have $${a}$ here.`, `Aquí tenemos $${b}$.`);

  test.each([
    ['x+y = 1', tex`x + y\,=\,1`],
    [tex`\frac{1}{2}`, tex`\dfrac12`],
    [tex`\frac{20}{7}`, '20/7'],
    ['x_{i}^{2}', 'x^2_i'],
    [tex`\left( a \leq b \right)`, tex`(a \le b),`],
    [tex`x \text{ if } y`, tex`x \text{ siempre que } y`],
    [tex`v_{\text{row}} = 3`, tex`v_{\mathrm{fila}} = 3`],
    [tex`\text{payoff} = 3`, '收益=3'],
    [tex`\max \sin x`, tex`\operatorname{máx} \sen x`],
    ['p = 0.5', 'p = 0{,}5'],
    ['p = 0.50', 'p = 0,5'],
    ['n = 1{,}400', 'n = 1400'],
    ['a, b', 'a$, $b'],
  ])('$%s$ is $%s$', (a, b) => expect(rules(a, b)).toEqual([]));

  test.each([
    ['x + y', 'x - y'],
    ['x_{ij}', 'x_ij'],
    ['x^{12}', 'x^12'],
    ['M', 'N'],
    ['p', 'P'],
    [tex`\frac{a}{b}`, tex`\frac{b}{a}`],
    [tex`a \le b`, 'a < b'],
    ['p = 0.5', 'p = 0.05'],
    ['(1,20)', '(1,2)'],
    [tex`\text{row 1}`, tex`\text{fila 2}`],
  ])('$%s$ is not $%s$', (a, b) => expect(rules(a, b)).toEqual(['math-mismatch']));

  test('a variable may lose its dollar signs, change its place or be repeated, but not go', () => {
    const source = 'Take $N$ rows of $M$.';
    expect(rulesOf('en:zh', source, '取$M$的N行。')).toEqual([]);
    expect(rulesOf('en:zh', source, '取$M$的$N$行，共$N$行。')).toEqual([]);
    expect(findingsOf('en:zh', source, '取矩阵的$N$行。')[0]?.message).toContain(
      'has the formula $M$',
    );
    expect(rulesOf('en:es', 'Take $x$ and $y$ now.', 'Toma $x$ y sigue.')).toEqual([
      'math-mismatch',
    ]);
  });
});

describe('link-mismatch', () => {
  const rules = (a: string, b: string) =>
    rulesOf('en:es', `See [this](${a}).`, `Mira [esto](${b}).`);

  test.each([
    ['./nash.md#mixed', 'nash.md#mixtas'],
    ['/en/nash/', '/es/nash/'],
    ['https://example.org/docs/a', 'https://example.org/es/docs/a'],
    ['https://en.wikipedia.org/wiki/Game', 'https://es.wikipedia.org/wiki/Juego'],
    ['plot.png', 'plot.es.png'],
  ])('%s is %s', (a, b) => expect(rules(a, b)).toEqual([]));

  test.each([
    ['./nash.md', './dominance.md'],
    ['https://example.org/a?t=5', 'https://example.org/a?t=6'],
    ['https://example.org/a#one', 'https://example.org/a#uno'],
    ['https://en.wikipedia.org/wiki/Game', 'https://en.wikipedia.org/wiki/Juego'],
  ])('%s is not %s', (a, b) => expect(rules(a, b)).toEqual(['link-mismatch']));

  test('a link that is dropped', () => {
    expect(rulesOf('en:es', 'See [this](a.md).', 'Mira esto.')).toEqual(['link-mismatch']);
  });
});

describe('untranslated', () => {
  test.each([
    [
      'en:es',
      'Each entry is less than or equal to the last.',
      'Aquí cada entrada is less than or menor que la última.',
    ],
    ['en:zh', 'Each entry is less than or equal to the last.', '每个元素 is less than 最后一个。'],
    ['es:en', 'Cada entrada es menor que la última.', 'Each entry es menor que the last.'],
    ['zh:en', '每个元素都小于最后一个元素。', 'Each entry 都小于最后一个 entry.'],
    ['en:es', '## The value of a game', '## The value of a game'],
    ['en:zh', '## Examples', '## Examples'],
    ['en:zh', '## Saddle points', '## Saddle points'],
    ['zh:en', '## 鞍点', '## 鞍点'],
    ['en:es', 'The row player\npicks a row.', 'The row player picks\na row.'],
  ])('%s: "%s" as "%s"', (...args) => expect(rulesOf(...args)).toEqual(['untranslated']));

  test.each([
    [
      'en:es',
      'He wrote Theory of Games and Economic Behavior.',
      'Escribió Theory of Games and Economic Behavior.',
    ],
    ['en:zh', 'Read *On the theory of play* first.', '请先读 *On the theory of play*。'],
    ['en:zh', 'It is the battle of the sexes.', '这就是性别之战（battle of the sexes）。'],
    ['en:zh', 'John von Neumann proved it.', 'John von Neumann 证明了它。'],
    ['zh:en', '田忌在赛马中获胜。', 'Tian Ji (田忌) won the horse race.'],
    ['en:es', '## Minimax', '## Minimax'],
    ['en:es', '## John Nash', '## John Nash'],
    ['en:es', 'docs/the-rules/of.html', 'docs/the-rules/of.html'],
    [
      'en:zh',
      '- Doe, J. (1950). On the value of a game. Notes.',
      '- Doe, J. (1950). On the value of a game. Notes.',
    ],
    ['en:es', 'The game is fair.', '<!-- The game is fair. -->\nEl juego es justo.'],
    ['en:es', 'The game is fair.', 'El juego es justo. <!-- The game is 3 -->'],
    ['en-US:en-GB', 'The game is fair to both.', 'The game is fair to both.'],
  ])('%s: "%s" as "%s" is correct', (...args) => expect(rulesOf(...args)).toEqual([]));

  test('a file that is all source, with no language given', () => {
    const text = ESSAY.en.join('\n\n');
    expect(compare(file(text), file(text)).findings.map(({ rule }) => rule)).toEqual(
      ESSAY.en.map(() => 'untranslated'),
    );
  });
});

describe('markup-residue', () => {
  test.each([
    'The value is {sfrac | 20 | 7} here.',
    'The matrix {mvar | M}} is small.',
    '值是{{sfrac|20|7}}。',
    'A stray }} here.',
    '!',
    'Text\n!\nmore',
    '矩阵 ! 的值',
    'The move &9 is best.',
    'The move O?? is best.',
    '|-',
    '{ | class“ wikitable”',
    "A '''bold word.",
    'See [[Nash|the page]].',
    'A ** bold ** word.',
    'See [this] (./nash.md).',
    tex`It is \frac{1}{2} now.`,
    'La soluciÃ³n.',
  ])('%j', (text) => expect(alone(text).map(({ rule }) => rule)).toEqual(['markup-residue']));

  test.each([
    'What a game! Is it fair? Really??',
    'The sets {a, {b, c}} and {x | x > 0} differ.',
    'Q&A, R & D, 5! and `{{code}}` are fine, like $x^{a^{b}}$.',
    'Go to {{ site.url }} or {{site.url}}, {{< note >}}.',
    'So 2**3 is 8.',
    '| a | b |\n|---|---|\n| $5 | 10$ |\n| $a$|$b$ |',
  ])('%j is correct', (text) => expect(alone(text)).toEqual([]));

  test('a bare bar that cuts a formula in a table', () => {
    expect(alone('| a | b |\n|---|---|\n| $P(a|b)$ | 1 |')).toMatchObject([
      { line: 3, column: 3, message: expect.stringContaining(tex`$P(a \mid b)$`) },
    ]);
  });
});

describe.each(DIRECTIONS)('whole paragraphs, %s to %s', (from, to) => {
  const [source, target] = [ESSAY[from], ESSAY[to]];
  const places = (translation: string[]) => placesOf(`${from}:${to}`, source, translation);

  test('correct, split and re-wrapped', () => {
    expect(places(target)).toEqual([]);
    expect(places(target.flatMap((text) => text.split(/(?<=\.) |(?<=。)/)))).toEqual([]);
    expect(places(target.map((text) => text.replace(/, |，/g, '$&\n')))).toEqual([]);
  });

  test('missing, extra and doubled', () => {
    expect(places(target.toSpliced(2, 1))).toEqual(['5 missing-text']);
    expect(places(target.slice(0, -1))).toEqual(['11 missing-text']);
    expect(placesOf(`${from}:${to}`, source.toSpliced(2, 1), target)).toEqual(['5 extra-text']);
    expect(places(target.toSpliced(2, 0, target[2]!))).toEqual(['7 duplicate']);
    expect(places(target.toSpliced(2, 0, source[2]!))).toEqual(['5 duplicate']);
  });

  test('most of a paragraph missing', () => {
    expect(places(target.with(4, target[4]!.split(/(?<=\.) |(?<=。)/)[0]!))).toEqual([
      '9 missing-text',
    ]);
  });
});

test.each([
  [
    'es',
    'La solución es escoger al azar. Cuando una misma acción significa dos cosas diferentes, el oponente no sabe cuál es la mejor respuesta.',
  ],
  [
    'zh',
    '解决的方法是随机地挑选。若同样的行动可能代表两件不同的事，对手便不知道最好的回应是什么。',
  ],
] as const)('one paragraph translated twice into %s, in different words', (language, again) => {
  expect(placesOf(`en:${language}`, ESSAY.en, ESSAY[language].toSpliced(3, 0, again))).toEqual([
    '7 duplicate',
  ]);
});

test('a source may repeat a short line, but not a paragraph', () => {
  expect(alone('Find the value of this game.\n\n## Next\n\nFind the value of this game.')).toEqual(
    [],
  );
  expect(alone([...ESSAY.en, ESSAY.en[1]].join('\n\n'))).toMatchObject([
    { rule: 'duplicate', line: 15 },
  ]);
});

describe('silencing', () => {
  const source = ['Red wins 30.', 'Blue wins 40.'];
  const places = (...translation: string[]) => placesOf('en:es', source, translation);
  const comment = '<!-- payoff-ignore number-mismatch: in pesos -->';

  test('one rule for one paragraph, from above or within', () => {
    expect(places(`${comment}\nRojo gana 31 }}.`, 'Azul gana 41.')).toEqual([
      '2 markup-residue',
      '4 number-mismatch',
    ]);
    expect(places('Rojo gana 31.', `Azul gana 41. ${comment}`)).toEqual(['1 number-mismatch']);
    expect(places(comment, '<!-- another -->', 'Rojo gana 31.', 'Azul gana 40.')).toEqual([]);
  });

  test('missing text, from where it would be', () => {
    expect(places('<!-- payoff-ignore missing-text -->', 'Azul gana 40.')).toEqual([]);
    expect(places('Rojo gana 30.', '<!-- payoff-ignore missing-text -->')).toEqual([]);
  });

  test('a title, from a YAML comment', () => {
    const matter = (line: string) => `---\n${line}\ntitle: The game\n---`;
    expect(rulesOf('en:es', matter(''), matter(''))).toEqual(['untranslated']);
    expect(rulesOf('en:es', matter(''), matter('# payoff-ignore untranslated'))).toEqual([]);
  });

  test.each([comment, '<!-- payoff-ignore wrong-answer -->', '<!-- payoff-ignore -->'])(
    '%s is reported as unused',
    (idle) => {
      expect(places('Rojo gana 30.', idle, 'Azul gana 40.')).toEqual(['3 unused-ignore']);
    },
  );

  test('a comment inside code is only an example', () => {
    expect(rulesOf('en:es', `\`${comment}\``, `\`${comment}\``)).toEqual([]);
  });
});

test('any two texts give findings inside the file', async () => {
  const glossary = readGlossary(
    'version: 1\nterms:\n  a:\n    es: { preferred: fila, safe: [hilera] }',
  );
  const pieces =
    tex`$ $$ { } \frac \text{ \payoff{ ^ _ | - 1 0 , . / % 万 千 两 分之 点 e9 mil two <b> <!-- --> [ ]( ) ** & # > ½ hilera the 𠀀`.split(
      ' ',
    );
  const text = fc
    .array(fc.constantFrom(...pieces, ' ', '\n', '\n\n', '`', '<!-- payoff-ignore term -->'), {
      maxLength: 40,
      size: 'max',
    })
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(
      text,
      text,
      fc.constantFrom('en:es', 'zh:es', 'es:zh'),
      (source, translation, direction) => {
        const lines = translation.split('\n');
        for (const { line, column, message } of findingsOf(direction, source, translation, {
          glossary,
        })) {
          expect(column).toBeLessThanOrEqual(lines[line - 1]!.length + 1);
          expect(message).not.toMatch(/undefined|NaN|\p{Cs}/u);
        }
      },
    ),
    { numRuns: 500 },
  );
});
