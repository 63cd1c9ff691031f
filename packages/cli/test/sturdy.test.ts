import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, payoff } from '../../../test/support/command.ts';

const deep = (open: string, close = '') => `${open.repeat(100_000)}1${close.repeat(100_000)}`;
const forty = Array.from({ length: 40 }, (_, player) => `P${player}`);

test.each([
  ['solve', 'braces.tex', `\\begin{pmatrix}${deep('{', '}')}\\end{pmatrix}`],
  ['solve', 'players.payoff', `players: ${forty.join(', ')}\n1 2\n3 4`],
  ['import', 'groups.xlf', `<xliff>${deep('<group>')}`],
])('%s %s is too large', (command, name, text) => {
  const { status, stderr } = payoff([command, name], { cwd: folderWith({ [name]: text }) });
  expect(stderr).toMatch(/error too-large\n.*limit/);
  expect(status).toBe(1);
});

test('an empty path is not the current folder', () => {
  const cwd = folderWith();
  expect(payoff(['init', ''], { cwd }).status).toBe(2);
  expect(readdirSync(cwd)).toEqual([]);
});

const [GLOSSARY, RECORD] = ['content/glossary.yaml', 'content/es/a.sync.json'];
const PAIR = {
  'content/en/a.md': '---\ntitle: Rows\n---\n',
  'content/es/a.md': '---\ntitle: Filas\ntranslatedFrom: en\n---\n',
};

test.each([
  ['lists', GLOSSARY, `version: 1\nterms: ${deep('[', ']')}`],
  ['maps', GLOSSARY, `version: 1\nterms: ${'{a: '.repeat(101)}b${'}'.repeat(101)}`],
  ['dashes', GLOSSARY, `version: 1\nterms:\n  ${deep('- ')}`],
  ['text', GLOSSARY, `version: 1\n${'# a remark\n'.repeat(100_000)}`],
  ['lists', RECORD, `{"version": 1, "entries": ${deep('[', ']')}}`],
  ['open objects', RECORD, deep('{"a\\\\": ')],
])('too much of %s in %s is too large', (_, name, text) => {
  const { status, stdout } = payoff(['check'], { cwd: folderWith({ ...PAIR, [name]: text }) });
  expect(stdout).toMatch(new RegExp(`${name}:.* error too-large\n.*limit`));
  expect(status).toBe(1);
});

test('brackets in a text are no nesting', () => {
  const brackets = '{'.repeat(200);
  const cwd = folderWith({
    ...PAIR,
    [GLOSSARY]: `version: 1\nterms:\n  a:\n    en: { preferred: a, definition: '${brackets}' }`,
    'content/en/a.md': `${PAIR['content/en/a.md']}\nType \`"${brackets}\` now.\n`,
    'content/es/a.md': `${PAIR['content/es/a.md']}\nEscribe \`"${brackets}\` ahora.\n`,
  });
  expect(payoff(['accept', 'content'], { cwd }).status).toBe(0);
  expect(payoff(['check'], { cwd }).stdout).toContain('no problems');
});

test('a glossary in another encoding is refused, not misread', () => {
  const cwd = folderWith(PAIR);
  const text = 'version: 1\nterms:\n  row:\n    es: { preferred: fila, safe: [renglón] }\n';
  writeFileSync(join(cwd, GLOSSARY), text, 'latin1');
  expect(payoff(['check'], { cwd }).stdout).toMatch(/:4:40: error bad-glossary\n.*UTF-8/);
});
