import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CallError, ContentError } from '@payoffwiki/messages';
import { describe, expect, test } from 'vitest';
import { bin } from '../../../test/support/command.ts';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { accept } from '../src/internal.ts';
import {
  acceptedDiskWiki,
  acceptedWiki,
  diskWiki,
  EN,
  ES,
  RECORD,
  SOURCE,
  TRANSLATION,
  wikiWith,
} from './wiki.ts';

const inMemory = ({ read }) =>
  wikiWith(Object.fromEntries([EN, ES, RECORD].map((name) => [name, read(name)])));

describe('accept', () => {
  test('returns the record as an edit, and changes nothing itself', () => {
    const wiki = wikiWith();
    expect(accept(wiki.open(), [ES])).toEqual({
      edits: [{ path: RECORD, before: undefined, after: acceptedWiki().read(RECORD) }],
      results: [{ path: ES, accepted: 8, resolved: false, remaining: [] }],
    });
    expect(wiki.has(RECORD)).toBe(false);
    expect(accept(acceptedWiki().open(), [ES]).edits).toEqual([]);
  });

  test('an edit makes one paragraph stale, as a warning that shows the words', () => {
    const wiki = acceptedWiki();
    wiki.edit(EN, 'they play again', 'they stop');
    wiki.edit(ES, 'luego', 'después');
    const found = wiki.check();
    expect(found).toMatchObject([{ file: ES, line: 10, rule: 'stale', severity: 'warning' }]);
    expect(found[0]!.message).toContain('they [-play again-]{+stop+}.');
  });

  test("the source's words, pasted over an accepted paragraph, are not accepted", () => {
    const wiki = acceptedWiki();
    wiki.edit(ES, 'Mezclar mantiene al rival en la duda.', 'Mixing keeps the opponent guessing.');
    expect(wiki.accept().remaining).toMatchObject([{ file: ES, line: 21, rule: 'untranslated' }]);
    expect(wiki.counts()).toMatchObject({ missing: 1 });
  });

  test('a block that cannot be read is neither stale nor recorded', () => {
    const wiki = acceptedWiki();
    const record = wiki.read(RECORD);
    wiki.edit(EN, '| 3 ', '| x ');
    expect(new Set(wiki.check().map(({ rule }) => rule))).toEqual(new Set(['bad-block']));
    expect(() => wiki.accept(ES, { all: true })).toThrow(ContentError);
    expect(wiki.read(RECORD)).toBe(record);
  });

  test('a game is recorded as version 1 spells it', () => {
    const { entries } = JSON.parse(acceptedWiki().read(RECORD));
    expect(entries[4]).toMatchObject({
      source: ['```payoff\nid: duel\nBlue: Left, Right\nRed: High, Low\n```'],
      labels: {
        source: [
          ['Red', 'Blue'],
          ['High', 'Low'],
          ['Left', 'Right'],
        ],
        translation: [
          ['Rojo', 'Azul'],
          ['Alto', 'Bajo'],
          ['Izquierda', 'Derecha'],
        ],
      },
      kind: 'code',
    });
  });

  test('clears what was retranslated, and lists the rest until it is named', () => {
    const wiki = acceptedDiskWiki();
    wiki.edit(EN, 'Two rivals', 'Two friends');
    wiki.edit(EN, 'play again', 'stop');
    wiki.edit(EN, 'fixed habit', 'steady habit');
    wiki.edit(ES, 'Dos rivales', 'Dos amigos');
    wiki.edit(ES, 'El ganador toma', 'El ganador\ntoma');
    const { stdout, status } = wiki.run('accept', ES);
    expect(status).toBe(0);
    expect(stdout.match(/es\/duel\.md:\d+/g)).toEqual(['es/duel.md:10', 'es/duel.md:23']);
    expect(wiki.run('accept', `${ES}:11`).stdout).toContain('accepted 1 paragraph, 1 left');
    wiki.run('accept', ES, '--all');
    expect(inMemory(wiki).counts()).toEqual({
      wrong: 0,
      current: 8,
      stale: 0,
      missing: 0,
      unaccepted: 0,
      extra: 0,
    });
  });

  test('new numbers leave the labels current, and make the claim wrong in every language', () => {
    const wiki = acceptedWiki();
    wiki.edit(EN, '| 3 ', '| 4 ');
    expect(wiki.check().map(({ file, rule }) => [file, rule])).toEqual([
      [EN, 'wrong-answer'],
      [ES, 'wrong-answer'],
    ]);
  });

  test('positional labels are an error once the moves are reordered, until they are fixed', () => {
    const wiki = acceptedWiki();
    const [high, low] = ['| High | 3    | -1    |\n', '| Low  | -2   | 1     |\n'];
    wiki.edit(EN, high + low, low + high);
    expect(wiki.accept(ES, { all: true }).remaining).toMatchObject([{ severity: 'error' }]);
    const [found] = wiki.check();
    expect(found).toMatchObject({ file: ES, line: 12, rule: 'game-mismatch', severity: 'error' });
    expect(found!.message).toContain('Low = Bajo, High = Alto');
    wiki.edit(ES, 'Alto, Bajo', 'Bajo, Alto');
    expect(wiki.check()).toEqual([]);
    wiki.edit(ES, 'Bajo, Alto', 'High = Alto, Low = Bajo');
    expect(wiki.check()).toEqual([]);
  });

  test.each([
    ['{"version": 1, "entr', 'damaged'],
    ['{"version": 3, "paragraphs": {}}', 'Update payoff'],
  ])('never overwrites the record %s', (record, cause) => {
    const wiki = wikiWith({ [EN]: SOURCE, [ES]: TRANSLATION, [RECORD]: record });
    for (const call of [
      () => wiki.accept(ES, { all: true, resolve: true }),
      () => wiki.translate(),
    ]) {
      expect(call).toThrow(ContentError);
      expect(call).toThrow(cause);
    }
    wiki.edit(EN, '| 3 ', '| 4 ');
    wiki.edit(EN, '1/7', '1/4');
    expect(wiki.fix()).toEqual([]);
    expect(wiki.errors()).toContainEqual(
      expect.objectContaining({ file: RECORD, line: 1, rule: 'bad-record' }),
    );
    expect(wiki.read(RECORD)).toBe(record);
  });

  test('a record that cannot be read ends the commands with 1', () => {
    const wiki = diskWiki({ [EN]: SOURCE, [ES]: TRANSLATION, [RECORD]: '{"version": 1, "entr' });
    for (const call of [['accept', ES], ['status']]) {
      expect(wiki.run(...call)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('damaged'),
      });
    }
  });

  test.each([
    [EN, 'is not a translation'],
    [`${ES}:5`, 'There is no text at'],
    ['content/es/none.md', 'There is no file'],
  ])('refuses %s', (operand, cause) => {
    const wiki = wikiWith();
    expect(() => wiki.accept(operand)).toThrow(CallError);
    expect(() => wiki.accept(operand)).toThrow(cause);
  });

  test('a write that fails leaves the old record whole', () => {
    const wiki = acceptedDiskWiki();
    const record = wiki.read(RECORD);
    wiki.edit(EN, 'play again', 'stop');
    const limited = [
      '-c',
      'ulimit -f 1; exec "$@"',
      'sh',
      process.execPath,
      bin,
      'accept',
      ES,
      '--all',
    ];
    const { status, stderr } = spawnSync('sh', limited, { cwd: wiki.folder, encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringContaining('left as it was')]);
    expect(wiki.read(RECORD)).toBe(record);
    expect(readdirSync(join(wiki.folder, 'content/es'))).toEqual(['duel.md', 'duel.sync.json']);
  });
});

test('status shows every article in every language, by paragraph', () => {
  const wiki = acceptedDiskWiki();
  wiki.write('content/zh/solo.md', '你好。\n');
  wiki.edit(EN, 'play again.', 'stop.\n\nNobody may leave before the tenth round has been played.');
  expect(wiki.run('status').stdout).toBe(`duel (source: en)
  es: 7 current, 1 stale, 1 missing
    stale   ${ES}:10
    missing ${EN}:11
  zh: no file, 9 missing

solo (source: zh)
  en: no file, 1 missing
  es: no file, 1 missing
`);
  const { paragraphs } = JSON.parse(wiki.run('status', 'content', '--json').stdout).articles[0]
    .translations[0];
  expect(paragraphs[3]).toEqual({
    state: 'stale',
    wrong: false,
    source: [9, 9],
    translation: [10, 10],
    machine: false,
    changes: expect.stringContaining('{+stop+}'),
  });
});

describeWith('git', findProgram('git'), 'two branches', () => {
  type Change = [file: string, from: string, to: string];

  function merged(ours: Change[], theirs: Change[], style = 'merge') {
    const wiki = acceptedDiskWiki();
    const settings = [
      'user.name=Test',
      'user.email=test@example.org',
      `merge.conflictStyle=${style}`,
    ];
    const options = [...settings, 'commit.gpgSign=false'].flatMap((setting) => ['-c', setting]);
    const git = (...args: string[]) =>
      execFileSync('git', [...options, ...args], { cwd: wiki.folder });
    git('init', '-q', '-b', 'base');
    git('add', '.');
    git('commit', '-qm', 'Start');
    for (const [branch, changes] of Object.entries({ theirs, ours })) {
      git('checkout', '-qb', branch, 'base');
      for (const change of changes) wiki.edit(...change);
      for (const { path, after } of accept(inMemory(wiki).open(), [ES]).edits)
        wiki.write(path, after);
      git('commit', '-qam', 'Edit');
    }
    const { status } = spawnSync('git', [...options, 'merge', '-qm', 'Merge', 'theirs'], {
      cwd: wiki.folder,
    });
    return { ...wiki, git, isClean: status === 0 };
  }

  test('merge their updates to neighbouring paragraphs', () => {
    const wiki = merged(
      [
        [EN, 'Two rivals', 'Two friends'],
        [ES, 'Dos rivales', 'Dos amigos'],
      ],
      [
        [EN, 'play again', 'stop'],
        [ES, 'juegan de nuevo', 'paran'],
      ],
    );
    expect(wiki.isClean).toBe(true);
    expect(inMemory(wiki).counts()).toMatchObject({ current: 8, stale: 0 });
  });

  test('merge a new paragraph beside an updated one', () => {
    const wiki = merged(
      [
        [EN, 'The winner', 'There are no draws in it.\n\nThe winner'],
        [ES, 'El ganador', 'No hay empates en él.\n\nEl ganador'],
      ],
      [
        [EN, 'Two rivals', 'Two friends'],
        [ES, 'Dos rivales', 'Dos amigos'],
      ],
    );
    expect(wiki.isClean).toBe(true);
    expect(inMemory(wiki).counts()).toMatchObject({ current: 9, stale: 0 });
  });

  test.each(['merge', 'diff3'])('leave a disputed paragraph stale (%s)', (style) => {
    const wiki = merged(
      [
        [EN, 'play again', 'stop'],
        [ES, 'juegan de nuevo', 'paran'],
      ],
      [
        [EN, 'play again', 'rest'],
        [ES, 'juegan de nuevo', 'descansan'],
      ],
      style,
    );
    expect(() => inMemory(wiki).accept(ES, { resolve: true })).toThrow('Settle it first');
    wiki.git('checkout', '-q', '--ours', EN, ES);
    expect(() => inMemory(wiki).accept()).toThrow('--resolve');
    expect(wiki.run('accept', ES, '--resolve').status).toBe(0);
    const resolved = inMemory(wiki);
    resolved.accept();
    expect(resolved.counts()).toMatchObject({ current: 7, stale: 1 });
  });
});
