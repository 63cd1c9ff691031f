// A catalog lives on in a translator's tool, and comes back many times.
import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { acceptedDiskWiki, acceptedWiki, EN, ES, RECORD, SOURCE, wikiWith } from './wiki.ts';

const edited = (catalog: string, from: string, to: string) => {
  expect(catalog).toContain(from);
  return catalog.replace(from, to);
};

describe.each(['po', 'xliff'])('a %s file', (format) => {
  test('is imported, corrected and imported again', async () => {
    const wiki = acceptedWiki();
    let [catalog, word] = [await wiki.export(ES, format), 'El juego'];
    for (const next of ['La partdia', 'La partida', 'Una partida']) {
      [catalog, word] = [edited(catalog, word, next), next];
      expect(await wiki.import(catalog, format, ES)).toMatchObject({ changed: 1, issues: [] });
      expect(wiki.read(ES)).toContain(`## ${next}`);
      expect(await wiki.import(catalog, format, ES)).toMatchObject({ changed: 0, edits: [] });
      wiki.accept();
    }
    expect(wiki.counts()).toMatchObject({ current: 8, stale: 0 });
  });

  test("never overwrites a person's edit since the last import", async () => {
    const wiki = acceptedWiki();
    const catalog = edited(await wiki.export(ES, format), 'El juego', 'La partida');
    await wiki.import(catalog, format, ES);
    wiki.edit(ES, 'La partida', 'El duelo');
    wiki.accept();
    expect(await wiki.import(catalog, format, ES)).toMatchObject({ changed: 0, issues: [] });
    const { issues } = await wiki.import(edited(catalog, 'La partida', 'La ronda'), format, ES);
    expect(issues).toMatchObject([{ message: { key: 'exchange.changedTwice' } }]);
    expect(wiki.read(ES)).toContain('## El duelo');
  });
});

test('a record stays in version 1 until an import needs more', async () => {
  const wiki = acceptedWiki();
  const catalog = await wiki.export(ES, 'po');
  await wiki.import(catalog, 'po', ES);
  expect(JSON.parse(wiki.read(RECORD)).version).toBe(1);
  await wiki.import(edited(catalog, 'El juego', 'La partida'), 'po', ES);
  expect(JSON.parse(wiki.read(RECORD)).version).toBe(2);
});

test('Poedit\'s "Needs work" stays in doubt', async () => {
  const wiki = acceptedWiki();
  const catalog = (await wiki.export(ES, 'xliff')).replace(
    /state="translated"(?=>\s*<source>The game)/,
    '$& subState="poedit:fuzzy"',
  );
  await wiki.import(edited(catalog, 'El juego', 'La partida'), 'xliff', ES);
  expect(wiki.counts()).toMatchObject({ current: 7, stale: 1 });
});

test.each([
  ['pt_BR', 'pt-PT', false],
  ['zh_Hant', 'zh', false],
  ['zh_TW', 'zh', false],
  ['fr', 'es', false],
  ['pt_BR', 'pt', true],
  ['pt', 'pt-PT', true],
  ['zh_Hans', 'zh', true],
  ['zh_CN', 'zh', true],
  ['zh_Hant', 'zh-TW', true],
])('a file in %s for the folder %s: %s', async (tag, folder, fits) => {
  const wiki = wikiWith({ [EN]: SOURCE, [`content/${folder}/other.md`]: 'A.' });
  const catalog = (await wiki.export(EN, 'po', folder)).replace(
    /"Language: [^\\]*/,
    `"Language: ${tag}`,
  );
  const path = `content/${folder}/duel.md`;
  const imports = () =>
    wiki.import(catalog, 'po', path).then(
      () => true,
      () => false,
    );
  expect(await imports()).toBe(fits);
  wiki.translate(EN, folder);
  expect(await imports()).toBe(fits);
});

/** Translates as Weblate does, through the Translate Toolkit. */
const TOOLKIT = `
import json, sys
from translate.storage import po
store, words = po.pofile.parsefile(sys.argv[1]), json.loads(sys.argv[2])
for unit in store.units:
    if unit.source in words:
        unit.target = words[unit.source]
        unit.markfuzzy(False)
store.save()`;
const PYTHON = '/usr/bin/python3';
const hasTools =
  findProgram('msgmerge') && spawnSync(PYTHON, ['-c', 'import translate']).status === 0;

describeWith('msgmerge and python3-translate', hasTools, 'the Weblate set-up', () => {
  test('takes new and changed paragraphs, round after round', () => {
    const wiki = acceptedDiskWiki();
    const cwd = wiki.folder;
    const ok = (...args: string[]) =>
      expect(wiki.run(...args)).toMatchObject({ status: 0, stdout: '' });
    const inWeblate = (name: string, words: object) =>
      execFileSync(PYTHON, ['-c', TOOLKIT, `po/es/${name}.po`, JSON.stringify(words)], { cwd });
    wiki.write('content/en/more/end.md', 'The end has come.\n');
    ok('export', 'content', '--to', 'po', '--lang', 'es', '--out', 'po/es');
    const rounds = [
      [
        'A fixed habit can be exploited.',
        'A fixed habit can be punished.',
        'Un hábito fijo se puede castigar.',
      ],
      [
        'A fixed habit can be punished.',
        'A fixed habit is punished.',
        'Un hábito fijo se castiga.',
      ],
    ];
    for (const [round, [old, now, translated]] of rounds.entries()) {
      const added = `This is addition ${round + 11} of the author.`;
      wiki.edit(EN, old, now);
      wiki.edit('content/en/more/end.md', 'The end', `${added}\n\nThe end`);
      ok('export', 'content/en', '--to', 'po', '--out', 'po/templates', '--force');
      for (const name of ['duel', 'more/end']) {
        execFileSync(
          'msgmerge',
          ['-qU', '--backup=none', '--previous', `po/es/${name}.po`, `po/templates/${name}.po`],
          { cwd },
        );
      }
      inWeblate('duel', { [now]: translated });
      inWeblate('more/end', {
        [added]: `Este es el añadido ${round + 11} del autor.`,
        'The end has come.': 'Ha llegado el final.',
      });
      ok('import', 'po/es', '--out', 'content/es');
      expect(wiki.read(ES)).toContain(translated);
      expect(wiki.read('content/es/more/end.md')).toContain(`añadido ${round + 11}`);
      expect(wiki.run('check', '--strict', '--no-cache').stdout).toContain('no problems');
    }
  });
});
