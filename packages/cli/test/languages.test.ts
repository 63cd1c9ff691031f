import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/support/command.ts';
import { run } from './run.ts';

// The files hold no English, so any English in the output is the command's own.
const GAME = 'players: Ana, Luis\n2 -3\n-3 4\n';
const page = (settings: string, body: string) => `---\ntitle: Dedos\n${settings}---\n\n${body}\n`;
const FILES = {
  'juego.payoff': GAME,
  'costes.payoff': `payoffs: costs\n${GAME}`,
  'roto.payoff': '1 2 x\n3 4 5\n6 1/0 7\n',
  'falso.payoff': `${GAME}expect value = 9\n`,
  'viejo.csv': Buffer.from(',Acción,Espera\nSube,1,-2\nBaja,-3,4\n', 'latin1'),
  'jugadas.csv': `Ana,Luis\n${'1,1\n1,2\n2,2\n2,1\n1,1\n'.repeat(9)}`,
  'malas.csv': 'Ana,Luis\n1,7\n',
  'libro.xlsx': Buffer.from('PK\x03\x04\0\0xl/workbook.xml'),
  'apuntes.md':
    '# Uno\n\n| | A | B |\n|-|-|-|\n| A | 1, 1 | 0, 0 |\n| B | 0, 0 | 2, 2 |\n\n| x |\n|-|\n| y |\n',
  'pagina.wiki': `== Juego ==\n{{Aviso}}\n<math>\\rara</math> [[Categoría:Juegos]]\n{{Payoff matrix|UL=2|UR=-3|DL=-3|DR=4}}\nGana {{sfrac|-1|12}}.\n`,
  'hondo.wiki': '{{a|'.repeat(200),
  'ejercicio.md': page('', `\`\`\`payoff\nshow: exercise\n${GAME}\`\`\``),
  'mal/es/otro.md': 'Otro.',
  'roto.po': 'msgid "uno\n',
  'ajeno.po': 'msgid "uno"\nmsgstr "dos"\n',
  'bien/es/dedos.md': page(
    '',
    `\`\`\`payoff\n${GAME}\`\`\`\n\nAna gana 7 puntos.\n\nLuis pierde [todo](#top).`,
  ),
  'bien/zh/dedos.md': page('translatedFrom: es\n', '安娜赢得 8 分。'),
  'mal/es/dedos.md': page(
    '',
    `\`\`\`payoff\n${GAME}\`\`\`\n\n\`payoff: value = 9\` $\\rara$ [otro](nada.md)`,
  ),
};

/** For each command, calls that give a report, and calls that fail. */
const CALLS = {
  accept: [['bien/zh/dedos.md'], ['nada.md', 'libro.xlsx']],
  check: [['bien --no-cache --fix'], ['mal --no-cache', 'nada', 'viejo.csv', '--format x']],
  compare: [['bien/es/dedos.md bien/zh/dedos.md'], ['bien/es/dedos.md nada.md', 'apuntes.md']],
  export: [
    [
      'costes.payoff --out c.nfg',
      'bien/es/dedos.md --out d.wiki',
      'bien --to markdown --out apuntes',
      'bien/es/dedos.md --to html --out d.html',
    ],
    ['juego.payoff', 'juego.payoff --out viejo.csv', 'mal/es/dedos.md --to wikitext'],
  ],
  import: [
    ['viejo.csv --out v.md', 'apuntes.md --out a.md', 'pagina.wiki --out p.md'],
    ['hondo.wiki', 'roto.po', 'ajeno.po', 'libro.xlsx', 'pagina.wiki --split es,es --out dos'],
  ],
  init: [['nueva'], ['juego.payoff', 'una otra']],
  lsp: [[], ['--rara']],
  move: [['mal/es/otro.md mal/es/nuevo.md'], ['bien/es/dedos.md bien/zh/otro.md', 'uno.md dos.md']],
  observe: [['juego.payoff jugadas.csv'], ['juego.payoff malas.csv', '- -']],
  sheet: [
    ['ejercicio.md --variants 2 --out hojas'],
    [
      'bien/es/dedos.md --out hojas',
      'ejercicio.md --variants x --out hojas',
      'nada.md --out hojas',
    ],
  ],
  solve: [
    ['juego.payoff', 'juego.payoff --budget 1'],
    ['roto.payoff', 'falso.payoff', 'apuntes.md', 'nada', 'juego.payoff --show tabla', '--rara'],
  ],
  status: [['bien'], ['nada', '--json=1']],
  translate: [['bien/es/dedos.md --to fr'], ['bien/es/dedos.md', 'nada.md --to fr', '--to']],
};

const ENGLISH =
  /(?<![\p{L}-])(?:the|is|are|was|of|and|or|to|in|for|with|this|that|it|not|has|files?|line|usage)(?![\p{L}-])/giu;
/** Lines that are the same in every language: the head of a diagnostic, a command to type, a table's row. */
const UNWORDED = /^\S+:\d+:\d+: (?:error|warning) [a-z-]+$|^\s*(?:payoff|npm) [a-z]/;
const hasWords = (line: string) => /[a-z]{2} [a-z]{2}/.test(line) && !UNWORDED.test(line);

async function outputOf(args: string[], language: string) {
  const options = { cwd: folderWith(FILES), env: { PAYOFF_LANG: language } };
  const { status, stdout, stderr } = await run(args, options);
  return { status, text: stdout + stderr };
}

describe.each(Object.entries(CALLS))('%s', (name, [reports, failures]) => {
  const calls = ['--help', ...reports, ...failures];
  test.each(calls)('%s has no English in Spanish or Chinese', async (call) => {
    const args = [name, ...call.split(' ')];
    const english = await outputOf(args, 'en');
    expect(english.status > 0, english.text).toBe(failures.includes(call));
    for (const language of ['es', 'zh']) {
      const { status, text } = await outputOf(args, language);
      expect(status).toBe(english.status);
      expect(text).not.toBe(english.text);
      // FILE and LINE, in capitals, name what the user is to type.
      expect(text.replace(/\b[A-Z]{3,}\b/g, '').match(ENGLISH), text).toBeNull();
      const copied = text.split('\n').filter((line) => english.text.split('\n').includes(line));
      expect(copied.filter(hasWords)).toEqual([]);
    }
  });
});

test('those are all the commands, and their list is translated too', async () => {
  const { stdout } = await run(['--lang', 'zh', '--help']);
  expect(stdout.match(/(?<=^ {2})\w+/gm)).toEqual(Object.keys(CALLS));
  expect(stdout.match(ENGLISH)).toBeNull();
});

test.each([
  [['solve', '--lang', 'es'], { PAYOFF_LANG: 'zh' }, 'Falta FILE.'],
  [['--lang=es', 'solve'], {}, 'Falta FILE.'],
  [['solve'], { PAYOFF_LANG: 'zh_CN.UTF-8' }, '缺少 FILE。'],
  [['solve'], { PAYOFF_LANG: 'fr' }, 'FILE is missing.'],
  [['solve'], { PAYOFF_LANG: '' }, 'FILE is missing.'],
  [['resolver', '--lang', 'es'], {}, 'No existe el comando «resolver»'],
  [['solve', '-'], { PAYOFF_LANG: 'Spanish' }, 'PAYOFF_LANG is "Spanish"'],
])('%j with %j says %s', async (args, env, words) => {
  expect(await run(args, { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
});

test('--lang changes how a file is read, and PAYOFF_LANG does not', async () => {
  const input = '58,30  10,20\n12,25  40,50\n';
  const plain = await run(['solve', '-', '--json'], { input });
  expect(plain.status).toBe(0);
  expect(await run(['solve', '-', '--json'], { input, env: { PAYOFF_LANG: 'es' } })).toEqual(plain);
  const { stderr } = await run(['solve', '-', '--lang', 'es'], { input });
  expect(stderr).toContain('<stdin>:1:1: error ambiguous-number');
});

test('the places in a Chinese status stand in one column', async () => {
  const cwd = folderWith({
    'en/a.md': page('', 'There are 11 rows.\n\n## Part 2\n\nThere are 33 columns.'),
    'es/a.md': page('translatedFrom: en\n', 'Hay 11 filas.\n\nHay 33 columnas.\n\n- 44\n- 55'),
  });
  const { stdout } = await run(['status', '.', '--lang', 'zh'], { cwd });
  expect(stdout).toMatch(/^ {4}未翻译 en\/a\.md:\d+$/m);
  expect(stdout).toMatch(/^ {4}多余 {3}es\/a\.md:\d+$/m);
});
