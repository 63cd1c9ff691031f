import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, rmdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { word } from '@payoffwiki/messages';
import { expect, test } from 'vitest';
import { bin } from '../../../test/support/command.ts';
import { accept, fix } from '../src/internal.ts';
import { writeChange } from '../src/node/index.ts';
import {
  acceptedDiskWiki,
  diskWiki,
  EN,
  ES,
  RECORD,
  translateFile,
  TRANSLATION,
  wikiWith,
} from './wiki.ts';

type Wiki = ReturnType<typeof diskWiki>;

const countsOf = ({ read }: Wiki) =>
  wikiWith(Object.fromEntries([EN, ES, RECORD].map((name) => [name, read(name)]))).counts();

test('commands that start from the same record lose no update', async () => {
  const wiki = acceptedDiskWiki();
  for (const words of ['Two rivals', 'The winner', 'Mixing']) wiki.edit(EN, words, `${words} here`);
  wiki.edit(EN, '| 3 ', '| 4 ');
  wiki.edit(EN, '1/7', '1/4');
  const calls = [
    ...[8, 10, 21].map((line) => ['accept', `${ES}:${line}`]),
    ['check', '--fix', '--no-cache'],
  ];
  // None may write until all have read the record and computed their change.
  const barrier = new URL('wait-for-all.js', import.meta.url);
  const env = {
    ...process.env,
    PARTY: String(calls.length),
    NODE_OPTIONS: `--import=${barrier.href}`,
  };
  await Promise.all(
    calls.map((args) =>
      promisify(execFile)(process.execPath, [bin, ...args], { cwd: wiki.folder, env }),
    ),
  );
  expect(readdirSync(join(wiki.folder, '.arrived'))).toHaveLength(calls.length);
  expect(countsOf(wiki)).toMatchObject({ current: 8, stale: 0 });
  expect(wiki.read(ES)).toBe(TRANSLATION.replace('1/7', '1/4'));
  expect(readdirSync(join(wiki.folder, 'content/es'))).toEqual(['duel.md', 'duel.sync.json']);
});

test('the writer waits for a lock that is held', async () => {
  const wiki = diskWiki();
  const lock = join(wiki.folder, 'content/es/.payoff-lock');
  mkdirSync(lock);
  const writing = writeChange((workspace) => accept(workspace, [join(wiki.folder, ES)]));
  await setTimeout(300);
  expect(readdirSync(join(wiki.folder, 'content/es'))).toEqual(['.payoff-lock', 'duel.md']);
  rmdirSync(lock);
  await writing;
  expect(countsOf(wiki)).toMatchObject({ current: 8 });
});

test('a lock that nobody renews expires while the writer waits', async () => {
  const wiki = diskWiki();
  const lock = join(wiki.folder, 'content/es/.payoff-lock');
  mkdirSync(lock);
  const renewed = new Date(Date.now() - 4500);
  utimesSync(lock, renewed, renewed);
  await writeChange((workspace) => accept(workspace, [join(wiki.folder, ES)]));
  expect(readdirSync(join(wiki.folder, 'content/es'))).toEqual(['duel.md', 'duel.sync.json']);
});

test('an edit that is saved while a change is computed is kept', async () => {
  const wiki = acceptedDiskWiki();
  wiki.edit(EN, '| 3 ', '| 4 ');
  wiki.edit(EN, '1/7', '1/4');
  const saved = TRANSLATION.replace('rivales', 'enemigos');
  await writeChange((workspace) => {
    const change = fix(workspace, [join(wiki.folder, EN)]);
    wiki.write(ES, saved);
    return change;
  });
  expect(wiki.read(ES)).toBe(saved.replace('1/7', '1/4'));
});

test('a file that never stops changing is left alone', async () => {
  const wiki = diskWiki({ a: '' });
  const path = join(wiki.folder, 'a');
  const writing = writeChange(({ files }) => {
    wiki.write('a', 'x'.repeat(files.read(path).length + 1));
    return { edits: [{ path, before: '', after: 'new' }] };
  });
  await expect(writing).rejects.toThrow('keeps changing');
  expect(wiki.read('a')).not.toBe('new');
});

function translateWhile(wiki: Wiki, meanwhile: string) {
  wiki.write(EN, `${wiki.read(EN)}\nThat is all there is to it.\n`);
  const engine = { command: `cd '${wiki.folder}' && ${meanwhile} >&2 && tr a-z A-Z`, seconds: 60 };
  return translateFile(join(wiki.folder, EN), { language: 'es', engine, word });
}

test('while an engine runs, another command can write, and its update is kept', async () => {
  const wiki = acceptedDiskWiki();
  wiki.edit(EN, 'Two rivals', 'Two friends');
  const { issues } = await translateWhile(wiki, `'${process.execPath}' '${bin}' accept ${ES}:8`);
  expect(issues).toEqual([]);
  expect(countsOf(wiki)).toMatchObject({ current: 8, stale: 0, unaccepted: 1 });
});

test('a translation that is saved while an engine runs is left alone', async () => {
  const wiki = acceptedDiskWiki();
  await expect(translateWhile(wiki, `(echo Fin. >> ${ES})`)).rejects.toThrow(
    'while the engine ran',
  );
  expect(wiki.read(ES)).toBe(`${TRANSLATION}Fin.\n`);
});
