import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/command.ts';
import { run } from './run.ts';

const FILES = {
  'a.md':
    '# The game\n\nThe first player wins 30 points.\nThat is a lot.\n\nWhy is the game of 1928 not fair?\n',
  'b.md': '# El juego\n\nEl primer jugador gana 20 puntos. Eso es mucho.\n',
  'terms.yaml':
    'version: 1\nterms:\n  point:\n    es: { preferred: tanto, discouraged: [punto] }\n',
};

const compare = (args: string[], files: Record<string, string | Uint8Array> = {}) =>
  run(['compare', ...args], { cwd: folderWith({ ...FILES, ...files }) });

test('--json gives the languages, the pairs and the diagnostics', async () => {
  const { status, stdout } = await compare(['a.md', 'b.md', '--json']);
  expect(status).toBe(0);
  const warning = {
    file: 'b.md',
    line: 3,
    endLine: 3,
    severity: 'warning',
    message: expect.any(String),
  };
  expect(JSON.parse(stdout)).toEqual({
    languages: { source: 'en', translation: 'es' },
    pairs: [
      { source: [1, 1], translation: [1, 1] },
      { source: [3, 4], translation: [3, 3] },
      { source: [6, 6], translation: null },
    ],
    diagnostics: [
      { ...warning, column: 1, endColumn: 48, rule: 'missing-text' },
      { ...warning, column: 24, endColumn: 26, rule: 'number-mismatch' },
    ],
  });
});

test('--strict fails on warnings, and --glossary adds terms', async () => {
  const { status, stdout } = await compare([
    'a.md',
    'b.md',
    '--strict',
    '--glossary',
    'terms.yaml',
  ]);
  expect(status).toBe(1);
  expect(stdout).toContain('b.md:3:27: warning term');
  expect(stdout).toContain('Aligned 2 pairs, en to es: 0 errors, 3 warnings.');
});

test('a copied table that differs is an error', async () => {
  const game = (cell: number) => `\`\`\`payoff\nid: g\n1 ${cell}\n3 4\n\`\`\`\n`;
  const { status, stdout } = await compare(['a.md', 'b.md'], { 'a.md': game(2), 'b.md': game(5) });
  expect([status, stdout]).toEqual([1, expect.stringContaining('error game-mismatch')]);
});

test.each([
  [['a.md', 'gone.md'], 2, 'There is no file "gone.md"'],
  [['a.md', '.'], 2, 'is a folder'],
  [['a.md', 'b.md', '--to', 'Spanish!'], 2, 'Give a language tag'],
  [['a.md', 'b.md', '--glossary', 'b.md'], 1, 'bad-glossary'],
  [['a.md', 'latin1.md'], 1, 'not in UTF-8'],
])('%j is refused', async (args, code, message) => {
  const { status, stdout, stderr } = await compare(args, {
    'latin1.md': Uint8Array.of(0x61, 0xf1, 0x6f),
  });
  expect([status, stdout, stderr]).toEqual([code, '', expect.stringContaining(message)]);
});

test('a formula that broke in translation is an error, and a macro of the source is not', async () => {
  const { status, stdout } = await compare(['a.md', 'b.md', '--json'], {
    'a.md': 'The first vector is $\\vect{x}$ here.\n\nThe game has the value $\\frac{a}{b}$ now.\n',
    'b.md':
      'El primer vector es $\\vect x$ aquí.\n\nEl juego tiene el valor $\\frac{a}{b$ ahora.\n',
  });
  const errors = JSON.parse(stdout).diagnostics.filter(
    ({ severity }: { severity: string }) => severity === 'error',
  );
  expect([status, errors]).toMatchObject([1, [{ rule: 'bad-math', line: 3 }]]);
});
