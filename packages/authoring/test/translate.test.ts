import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { diagnosticOf, word } from '@payoffwiki/messages';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/support/command.ts';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { articleTask } from '../src/translate/translate.ts';
import {
  acceptedWiki,
  diskWiki,
  EN,
  ES,
  RECORD,
  SOURCE,
  translateFile,
  TRANSLATION,
  wikiWith,
} from './wiki.ts';

const TO_SPANISH = ['translate', EN, '--to', 'es'];
const shout = (text: string) => text.toUpperCase();

describe('translate', () => {
  test('starts from a copy with keyed labels, which is not yet a translation', () => {
    const wiki = diskWiki({ [EN]: SOURCE });
    expect(wiki.run(...TO_SPANISH).stdout).toBe(`Started ${ES}: 8 missing.\n`);
    const text = wiki.read(ES);
    expect(text).toContain('translatedFrom: en\n');
    expect(text).toContain('rows: High = High, Low = Low\n');
    expect(text).not.toContain('-2');
    expect(wikiWith({ [EN]: SOURCE, [ES]: text }).errors()).toEqual([]);
    wiki.edit(ES, 'The game', 'El juego');
    expect(wiki.run('accept', ES).stdout).toContain('accepted 1 paragraph, 7 left');
  });

  test('rewrites claims for a file that has no decimal comma', () => {
    const source = SOURCE.replace('players: Red, Blue', 'decimal: comma').replace(
      '= 1/7',
      '≈ 0,14',
    );
    const wiki = wikiWith({ [ES]: source });
    wiki.translate(ES, 'zh');
    expect(wiki.read('content/zh/duel.md')).toContain('`payoff: value ≈ 0.14`');
  });

  test("points at an image that only the source's folder has", () => {
    const wiki = wikiWith({
      [EN]: '![a.png](./a.png) ![](b.png)\n',
      'content/en/a.png': '',
      'content/en/b.png': '',
      'content/es/b.png': '',
    });
    wiki.translate();
    expect(wiki.read(ES)).toContain('![a.png](../en/a.png) ![](b.png)');
  });

  test('adds what is new, marks what is stale, and keeps the rest to the byte', () => {
    const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const wiki = acceptedWiki({ [EN]: SOURCE, [ES]: windows(TRANSLATION) });
    wiki.edit(EN, 'play again', 'stop');
    wiki.edit(EN, '- A fixed', '- Dice make the mixing honest.\n- A fixed');
    expect(wiki.translate().counts).toMatchObject({ current: 7, stale: 1, missing: 1 });
    const added = windows(
      TRANSLATION.replace('- Un hábito', '- Dice make the mixing honest.\n- Un hábito'),
    );
    const marked = wiki.read(ES);
    expect(marked).toMatch(/<!-- payoff-stale \w+: .*\{\+stop\+\}\. -->\r\n\r\nEl ganador/);
    expect(wiki.translate()).toMatchObject({ outcome: 'unchanged', edits: [] });
    expect(wiki.read(ES)).toBe(marked);
    wiki.accept(ES, { all: true });
    expect(wiki.read(ES)).toBe(added);
  });

  test("a stale comment is in the command's language, and is removed in any", () => {
    const wiki = acceptedWiki();
    wiki.edit(EN, 'play again', 'stop');
    const options = { language: 'es', word: (message) => word(message, 'zh') };
    wiki.write(
      ES,
      articleTask(EN, { ...options, stale: 'leave' }).change(wiki.open()).edits[0]!.after,
    );
    expect(wiki.read(ES)).toMatch(/<!-- payoff-stale \w+: 原文/);
    wiki.accept(ES, { all: true });
    expect(wiki.read(ES)).toBe(TRANSLATION);
  });

  test('a copy follows its source, but a translated paragraph outlives it', () => {
    const wiki = wikiWith({
      [EN]: 'First of all, one.\n\nThen comes two.\n\nAt last three.\n\nAnd four.\n',
    });
    wiki.translate();
    wiki.edit(ES, 'And four.', 'Y cuatro.');
    wiki.write(EN, 'First of all, just one.\n\nAt last three.\n');
    wiki.translate();
    expect(wiki.read(ES)).toBe(
      '---\ntranslatedFrom: en\n---\n\nFirst of all, just one.\n\nAt last three.\n\nY cuatro.\n',
    );
  });

  test('refuses a language that is a path or the source, and a folder that leads outside', async () => {
    const wiki = diskWiki({ [EN]: SOURCE });
    const outside = folderWith();
    mkdirSync(join(wiki.folder, 'content/zh'));
    symlinkSync(outside, join(wiki.folder, 'content/es'));
    for (const language of ['../zh', 'en', 'es']) {
      const translating = translateFile(join(wiki.folder, EN), { language, word });
      await expect(translating).rejects.toMatchObject({ name: 'CallError' });
    }
    expect(existsSync(join(outside, 'duel.md'))).toBe(false);
  });
});

describe('translate --engine', () => {
  test('hides all that is not words, and marks the result until it is accepted', () => {
    const paragraph =
      'See [the *notes*](./duel.md#the-game "tip"), [more], `code`, <https://example.org/a>, the $n$th note[^a] and \\* $(touch pwned).';
    const rest =
      '| Move | Gain |\n| --- | --- |\n| high $x$ | 3 |\n\n[more]: https://example.org/b\n\n[^a]: Small print.\n';
    const wiki = diskWiki({ [EN]: `${SOURCE}\n${paragraph}\n\n${rest}` });
    expect(wiki.run(...TO_SPANISH, '--engine', 'tr a-z A-Z')).toMatchObject({
      status: 0,
      stderr: '',
    });
    const text = wiki.read(ES);
    expect(text).toContain('RED WINS `payoff: value = 1/7` IN EACH ROUND, SO $v > 0$ HOLDS.');
    expect(text).toContain(
      'SEE [THE *NOTES*](./duel.md#the-game "tip"), [MORE][more], `code`, <https://example.org/a>, THE $n$TH NOTE[^a] AND \\* $(TOUCH PWNED).',
    );
    expect(text).toContain('| HIGH $x$ | 3 |');
    expect(text).toContain('rows: High = HIGH, Low = LOW');
    expect(text).toContain('translator: machine\n');
    expect(existsSync(join(wiki.folder, 'pwned'))).toBe(false);
    const drafted = wikiWith({ [EN]: wiki.read(EN), [ES]: text, [RECORD]: wiki.read(RECORD) });
    drafted.accept(`${ES}:2`);
    expect(drafted.read(ES)).toBe(text);
    drafted.accept();
    expect(drafted.read(ES)).toBe(text.replace('translator: machine\n', ''));
    expect(drafted.read(RECORD)).not.toContain('machine');
  });

  test("sends only what is new, and leaves a model's credit in place", () => {
    const translation = TRANSLATION.replace('title:', 'translator: model\ntitle:');
    const wiki = acceptedWiki({ [EN]: SOURCE, [ES]: translation });
    wiki.write(EN, `${SOURCE}\nThat is all there is to it.\n`);
    wiki.translate(EN, 'es', shout);
    const drafted = diskWiki(
      Object.fromEntries([EN, ES, RECORD].map((name) => [name, wiki.read(name)])),
    );
    expect(drafted.run('status').stdout).toContain('8 current, 1 unaccepted (1 by machine)');
    wiki.accept();
    expect(wiki.read(ES)).toBe(`${translation}\nTHAT IS ALL THERE IS TO IT.\n`);
  });

  test.each([
    ["sed 's/ZQ0Z//'", 'it lost $x$'],
    ["sed 's/ZQ0Z/& &/'", 'it repeated $x$'],
    ["sed 's/[*]//'", 'it broke or added Markdown markup'],
    ["sed 's/so/<script>/'", 'it broke or added Markdown markup'],
    ['true', 'its answer is empty'],
    ["printf '\\377'", 'not UTF-8'],
    ['echo no licence >&2; exit 3', 'status 3 (no licence)'],
    ['yes', 'far more than it was given'],
    ['sleep 60 | cat', 'no answer in 0.5 s'],
  ])('keeps the source text when the engine is %s', async (command, cause) => {
    const paragraph = 'The gain $x$ is *small*, so wait.\n';
    const wiki = diskWiki({ [EN]: paragraph });
    const engine = { command, seconds: command.startsWith('sleep') ? 0.5 : 30 };
    const { issues } = await translateFile(join(wiki.folder, EN), {
      language: 'es',
      engine,
      word,
    });
    expect(issues.map((issue) => diagnosticOf(issue))).toMatchObject([
      { line: 5, rule: 'engine', message: expect.stringContaining(cause) },
    ]);
    expect(wiki.read(ES)).toBe(`---\ntranslatedFrom: en\n---\n\n${paragraph}`);
  });

  test('keeps the line breaks that mean something', () => {
    const wiki = wikiWith({ [EN]: '> It is\n> $$x = 1$$\n> as seen,\\\n> at last.\n' });
    wiki.translate(EN, 'es', shout);
    expect(wiki.read(ES)).toContain('\n> IT IS\n> $$x = 1$$\n> AS SEEN,\\\n> AT LAST.\n');
  });

  test('gives up on an engine that keeps hanging', () => {
    const wiki = diskWiki({ [EN]: SOURCE });
    const run = wiki.run(...TO_SPANISH, '--engine', 'echo >> calls; sleep 60', '--timeout', '1');
    expect([run.status, run.stdout]).toEqual([1, expect.stringContaining('error engine')]);
    expect(wiki.read('calls')).toBe('\n\n');
  });

  test('one damaged paragraph spoils no other, and is sent again next time', () => {
    const wiki = wikiWith({ [EN]: SOURCE });
    const { counts } = wiki.translate(EN, 'es', (text) => shout(text.replace('ZQ1Z', '')));
    expect(counts).toMatchObject({ missing: 1, unaccepted: 7 });
    wiki.translate(EN, 'es', (text) => text.replace('wins', 'izquierda'));
    expect(wiki.read(ES)).toContain('Red izquierda `payoff');
    expect(wiki.read(ES)).toContain('TWO RIVALS');
  });
});

describeWith('apertium', findProgram('apertium'), 'a real engine', () => {
  test('translates the words and leaves the claims to be checked', () => {
    const wiki = diskWiki({
      [EN]: 'The [value](./duel.md) of the game is $v$.\n\n```payoff\n1 2\n0 3\n```\n\nThe value is `payoff: value`.\n\nIts entry is the **value** of the game.\n',
    });
    expect(wiki.run(...TO_SPANISH, '--engine', 'apertium -u eng-spa').status).toBe(0);
    expect(wiki.read(ES)).toContain('El [valor](./duel.md) del juego es $v$.');
    expect(wiki.read(ES)).toContain('El valor es `payoff: value`.');
    expect(wiki.read(ES)).toContain('el **valor** del juego');
    expect(wiki.run('check', '--strict', '--no-cache').status).toBe(0);
  });
});

test('a picture in raw HTML is redirected to the folder of the source', () => {
  const wiki = wikiWith({ [EN]: 'See <img src="./r.png"> here.\n', 'content/en/r.png': '' });
  wiki.translate();
  expect(wiki.read(ES)).toContain('<img src="../en/r.png">');
});

test('in a folder, an article with an error stops no other', () => {
  const wiki = diskWiki({ 'content/en/a.md': '```payoff\nnonsense\n```\n', [EN]: SOURCE });
  const { status, stderr } = wiki.run('translate', 'content', '--to', 'es');
  expect([status, stderr]).toEqual([1, expect.stringContaining('bad-block')]);
  expect(wiki.read(ES)).toContain('translatedFrom: en');
});
