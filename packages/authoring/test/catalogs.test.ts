import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { word } from '@payoffwiki/messages';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/support/command.ts';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { compress, decompress } from '../src/translate/catalog/gzip.ts';
import {
  acceptedDiskWiki,
  acceptedWiki,
  EN,
  ES,
  RECORD,
  SOURCE,
  TRANSLATION,
  wikiWith,
} from './wiki.ts';

// The OASIS schema, as Debian's php-symfony-translation installs it.
const SCHEMAS = '/usr/share/php/Symfony/Component/Translation/Resources/schemas';

const AWKWARD = '\n> Says "a" \\\\ \\<b> & ]]> 100%s \u0001 😀\n> and wraps.\n\nYes.\n\nYes.\n';

function staleWiki() {
  const translation = `${TRANSLATION}\n<!-- mine -->\n${AWKWARD.replace('Says', 'Dice').replaceAll('Yes', 'Sí')}`;
  const wiki = acceptedWiki({
    [EN]: SOURCE + AWKWARD,
    [ES]: `\ufeff${translation.replaceAll('\n', '\r\n')}`,
  });
  wiki.edit(EN, 'play again.', 'stop.\n\nNobody may leave before the tenth round has been played.');
  wiki.edit(EN, 'and wraps', 'and folds');
  return wiki;
}

const TOOLS = {
  po: {
    file: 'duel.po',
    fuzzy: /#, fuzzy\n#\| msgid "The winner .* play again\."/,
    approve: (text: string) => text.replace(/#, fuzzy\n(#\|.*\n)+/, ''),
    fill: (text: string, source: string, target: string) =>
      text.replace(`${source}"\nmsgstr ""`, () => `${source}"\nmsgstr ${JSON.stringify(target)}`),
  },
  xliff: {
    file: 'duel.xlf',
    fuzzy: /"previous-source">The winner .* play again\.<[^]*?state="initial"/,
    approve: (text: string) => text.replace('state="initial"', 'state="final"'),
    fill: (text: string, source: string, target: string) =>
      text.replace(
        `${source}</source>`,
        () => `${source}</source><target><![CDATA[${target}]]></target>`,
      ),
  },
};

describe.each(Object.entries(TOOLS))('%s', (format, { file, fuzzy, approve, fill }) => {
  test('the command exports a file, and imports its changes and its refusals', () => {
    const wiki = acceptedDiskWiki();
    expect(wiki.run('export', ES, '--to', format, '--out', file).status).toBe(0);
    expect(wiki.run('import', file).stdout).toBe(TRANSLATION);
    wiki.write(
      file,
      wiki.read(file).replace('Un duelo', 'Un lance').replace('El juego', 'La partida'),
    );
    wiki.edit(ES, 'El juego', 'El reto');
    const { status, stderr } = wiki.run('import', file, '--out', ES);
    expect([status, stderr]).toEqual([1, expect.stringContaining('error bad-catalog')]);
    expect(wiki.read(ES)).toBe(
      TRANSLATION.replace('duelo', 'lance').replace('El juego', 'El reto'),
    );
  });

  test('a round trip gives back the article and its record, even when both are gone', async () => {
    const wiki = staleWiki();
    const [text, record] = [wiki.read(ES), wiki.read(RECORD)];
    const exported = await wiki.export(ES, format);
    expect(exported).toMatch(fuzzy);
    for (const name of [ES, RECORD]) wiki.write(name, undefined);
    expect(await wiki.import(exported, format)).toMatchObject({ text, edits: [] });
    expect((await wiki.import(exported, format, ES)).issues).toEqual([]);
    expect([wiki.read(ES), wiki.read(RECORD)]).toEqual([text, record]);
  });

  test("a tool's changes are merged with those made since the export", async () => {
    const wiki = staleWiki();
    const exported = await wiki.export(ES, format);
    const edited = fill(approve(exported), 'has been played.', '10. Nadie se va antes.')
      .replace('ganador toma', 'ganador cobra')
      .replace('Un duelo', 'Duelo: uno')
      .replace('El juego', 'La partida');
    wiki.edit(ES, 'Dos rivales', 'Dos enemigos');
    wiki.edit(ES, 'El juego', 'El lance');
    wiki.edit(EN, 'A duel', 'A short duel');
    const expected = wiki
      .read(ES)
      .replace('ganador toma', 'ganador cobra')
      .replace('Un duelo', '"Duelo: uno"')
      .replace('de nuevo.', 'de nuevo.\r\n\r\n10\\. Nadie se va antes.');
    const { issues } = await wiki.import(edited, format, ES);
    expect(issues.map(({ message }) => word(message))).toEqual([
      expect.stringContaining('"The game" was left out'),
    ]);
    expect(wiki.read(ES)).toBe(expected);
    expect(wiki.linesOf('stale')).toEqual([2, 28]);
  });

  test('a source exports empty, and text that would break the page is left out', async () => {
    const wiki = wikiWith({ [EN]: SOURCE });
    const exported = await wiki.export(EN, format, 'es');
    const filled = fill(fill(exported, 'The game', 'El juego'), 'be exploited.', '<!-- abierto');
    const { issues } = await wiki.import(filled, format, ES);
    expect(issues.map(({ message }) => word(message))).toEqual([
      expect.stringContaining('would break the Markdown'),
    ]);
    expect(wiki.read(ES)).toContain('## El juego\n');
    expect(wiki.counts()).toMatchObject({ current: 1, missing: 7 });
  });

  test('damage and a wrong place are errors', async () => {
    const wiki = wikiWith();
    const exported = await wiki.export(ES, format);
    await expect(wiki.import(exported, format, EN)).rejects.toMatchObject({ name: 'CallError' });
    for (const damaged of [
      exported.slice(0, exported.indexOf('rivales')),
      exported.replace('H4sI', 'AAAA'),
      exported.replace(/(H4sI[^]{90}[^a-z]*)[a-z]/, '$10'),
    ]) {
      await expect(wiki.import(damaged, format, ES)).rejects.toMatchObject({
        issues: [{ rule: 'bad-catalog' }],
      });
    }
  });
});

test('the command reads a PO file in the charset that it declares', async () => {
  const wiki = acceptedDiskWiki();
  const exported = await acceptedWiki().export(ES, 'po');
  // In Latin-2, the byte of ¿ is ż. The other letters here are the same in both.
  const declared = exported.replace(/charset=utf-8/i, 'charset=ISO-8859-2');
  wiki.write('duel.po', Buffer.from(declared.replace('Dos rivales', 'Ka¿dy gracz mo¿e'), 'latin1'));
  expect(wiki.run('import', 'duel.po', '--out', ES)).toMatchObject({
    status: 0,
    stderr: `Imported 1 change into ${ES}.\n`,
  });
  expect(wiki.read(ES)).toBe(TRANSLATION.replace('Dos rivales', 'Każdy gracz może'));
});

test('a skeleton that unpacks to more than its limit is refused', async () => {
  const packed = await compress('a'.repeat(100_000));
  expect(await decompress(packed, 100_000)).toHaveLength(100_000);
  await expect(decompress(packed, 99_999)).rejects.toThrow(RangeError);
});

describeWith('gettext', findProgram('msgfmt'), 'PO', () => {
  test('passes msgfmt --check, and survives being rewritten by msgcat', async () => {
    const wiki = staleWiki();
    const input = await wiki.export(ES, 'po');
    const options = { input, cwd: folderWith(), encoding: 'utf8' } as const;
    const checked = spawnSync('msgfmt', ['--check', '-o', 'duel.mo', '-'], options);
    expect(checked).toMatchObject({ status: 0, stderr: '' });
    const { stdout } = spawnSync('msgcat', ['--width=40', '-'], options);
    expect((await wiki.import(stdout, 'po')).text).toBe(wiki.read(ES));
  });
});

describeWith(
  'xmllint and php-symfony-translation',
  findProgram('xmllint') && existsSync(SCHEMAS),
  'XLIFF',
  () => {
    test.each([ES, EN])('of %s passes the OASIS schema', async (path) => {
      const schema = readFileSync(join(SCHEMAS, 'xliff-core-2.0.xsd'), 'utf8');
      const local = schema.replace(/schemaLocation="[^"]*"/, `schemaLocation="${SCHEMAS}/xml.xsd"`);
      const input = await staleWiki().export(path, 'xliff');
      const options = { input, cwd: folderWith({ 'core.xsd': local }), encoding: 'utf8' } as const;
      expect(
        spawnSync('xmllint', ['--nonet', '--noout', '--schema', 'core.xsd', '-'], options).stderr,
      ).toBe('- validates\n');
    });
  },
);
