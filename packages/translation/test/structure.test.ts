import { expect, test } from 'vitest';
import { parseMarkdown } from '../../remark-payoff/src/parse/parse-markdown.ts';
import { compare } from '../src/index.ts';

function findings(source: string, translation: string, language = 'es') {
  const file = (text: string) => ({ text, tree: parseMarkdown(text) });
  const options = { sourceLanguage: 'en', language };
  return compare(file(source), file(translation), options).findings.map(
    ({ rule, message }) => `${rule}: ${message.split('\n')[0]}`,
  );
}

const NOTE = '\n\n[^a]: 1928.';

test.each([
  ['# A short duel', '#Un duelo corto', /a heading, "#", and the translation does not/],
  ['## A short duel', '### Un duelo corto', /"##".*"###"/],
  ['## A duel {#duel}', '## Un duelo {#duelo}', /explicit id, "{#duel}"/],
  ['## A duel {#duel}', '## Un duelo', /explicit id/],
  [
    ':::caution\nShe knows the rules.\n:::',
    ':::cuidado\nElla conoce las reglas.\n:::',
    /":::caution".*":::cuidado"/,
  ],
  [
    ':::tip[Look]\nShe knows the rules.\n:::',
    ':::consejo Mira\nElla conoce las reglas.\n:::',
    /":::tip".*":::consejo"/,
  ],
  [':::tip\nShe knows the rules.\n:::', 'Ella conoce las reglas.', /an aside/],
  ['> [!TIP]\n> She should mix.', '> [!CONSEJO]\n> Ella debe mezclar.', /an alert/],
  [`The duel is old[^a].${NOTE}`, `El duelo es antiguo.${NOTE}`, /footnotes/],
  ['See ![the plot](a.png) here.', 'Mira [el gráfico](a.png) aquí.', /Images/],
  [
    'Run `payoff solve --all` now.',
    'Ejecuta `pago resolver --todo` ahora.',
    /code `payoff solve --all`/,
  ],
  ['```js\nlet a = 1;\nreturn a;\n```', '```js\nlet a = 1;\ndevolver a;\n```', /code `return a;`/],
  ['She knows the rules.', 'Ella conoce ZQ0Z las reglas.', /"ZQ0Z" is a placeholder/],
  ['She knows the rules.', 'Ella conoce %1$s las reglas.', /placeholder/],
])('%j as %j is a structure-mismatch', (source, translation, message) => {
  const found = findings(source, translation).filter((each) =>
    each.startsWith('structure-mismatch'),
  );
  expect(found).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['## Step two {#step-2}', '## Paso dos {#step-2}'],
  [
    ':::tip Look again\nShe knows the rules.\n:::',
    ':::tip[Mira otra vez]\nElla conoce las reglas.\n:::',
  ],
  [
    '```js\n// Greets.\nsay("hello"); /* twice */\n```',
    '```js\n// Saluda.\nsay("hola"); /* dos veces */\n```',
  ],
  [
    "```py\n# Greets.\nsay('hello')  # twice\n```",
    "```py\n# Saluda.\nsay('hola')  # dos veces\n```",
  ],
  ['```text\nhello there\n```', '```text\nhola a todos\n```'],
  ['Run `cat <file>` or `ls` now.', 'Ejecuta `cat <archivo>` o ls ahora.'],
  ["It is stored in 2's complement.", '它以补码存储。', 'zh'],
  ['The product is $a \\cdot b$ or $2 \\cdot x$.', 'El producto es $ab$ o $2x$.'],
  [
    'See [the page](https://example.org/en-US/docs/Reference/Array).',
    'Mira [la página](https://example.org/es/docs/Referencia/Array).',
  ],
  ['See [the page](/en-US/docs/Reference/Array).', 'Mira [la página](/es/docs/Referencia/Array).'],
  [
    "import { Tabs, TabItem } from '@astrojs/starlight/components';",
    "import { Tabs, TabItem } from '@astrojs/starlight/components';",
  ],
  ['See ![the plot](./r.png) here.', 'Mira ![el gráfico](../../en/extra/r.png) aquí.'],
])('%j as %j is right', (source, translation, language?) => {
  expect(findings(source, translation, language)).toEqual([]);
});

test.each([
  ['The product is $2 \\cdot 3$.', 'El producto es $23$.', 'math-mismatch'],
  ['It is a 2-player game.', 'Es un juego de 3 jugadores.', 'number-mismatch'],
  [
    'See [it](https://example.org/en-US/docs/a).',
    'Mira [eso](https://example.com/es/docs/a).',
    'link-mismatch',
  ],
  ['See [it](https://example.org/en/a).', 'Mira [eso](https://example.org/en/b).', 'link-mismatch'],
  ['See ![it](./r.png).', 'Mira ![eso](../../en/extra/s.png).', 'link-mismatch'],
])('%j as %j is still wrong', (source, translation, rule) => {
  expect(findings(source, translation)).toEqual([expect.stringContaining(rule)]);
});
