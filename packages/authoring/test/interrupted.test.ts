import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bin, payoff } from '../../../test/support/command.ts';
import { fix } from '../src/internal.ts';
import { writeChange } from '../src/node/index.ts';
import { acceptedDiskWiki, acceptedWiki, EN, ES, RECORD, TRANSLATION } from './wiki.ts';

type Wiki = ReturnType<typeof acceptedWiki>;

function changeValue(wiki: Pick<Wiki, 'edit'>) {
  wiki.edit(EN, '| 3    |', '| 4    |');
  wiki.edit(EN, '1/7', '1/4');
}

/** Each gives a command an article and a record to write, and returns that command. */
const COMMANDS: Record<string, (wiki: Wiki) => Promise<() => unknown>> = {
  async fix(wiki) {
    changeValue(wiki);
    return () => wiki.fix();
  },
  async accept(wiki) {
    wiki.edit(EN, 'Two rivals', 'Two friends');
    wiki.translate();
    return () => wiki.accept(ES, { all: true });
  },
  async translate(wiki) {
    wiki.edit(EN, '## The game', 'New words.\n\n## The game');
    return () => wiki.translate();
  },
  async import(wiki) {
    const edited = (await wiki.export(ES, 'po')).replace('Dos rivales', 'Dos enemigos');
    return async () => expect((await wiki.import(edited, 'po', ES)).issues).toEqual([]);
  },
};

test.each(Object.entries(COMMANDS))(
  '%s can be run again when it has written the article and not the record',
  async (_, prepare) => {
    const wiki = acceptedWiki();
    const run = await prepare(wiki);
    const before = { article: wiki.read(ES), record: wiki.read(RECORD) };
    await run();
    const article = wiki.read(ES);
    expect(article).not.toBe(before.article);
    expect(wiki.read(RECORD)).not.toBe(before.record);
    wiki.write(RECORD, before.record);
    await run();
    expect(wiki.read(ES)).toBe(article);
    expect(wiki.errors()).toEqual([]);
  },
);

describe('the one writer', () => {
  const args = ['check', '--fix', '--no-cache'];
  const fixed = TRANSLATION.replace('1/7', '1/4');

  test.each([
    [1, TRANSLATION],
    [2, fixed],
  ])('leaves each file old or new when it is killed in write %i', async (write, article) => {
    const wiki = acceptedDiskWiki();
    changeValue(wiki);
    const record = wiki.read(RECORD);
    const killer = new URL('kill-midway.js', import.meta.url);
    const env = { ...process.env, KILL_AT: String(write), NODE_OPTIONS: `--import=${killer.href}` };
    expect(payoff(args, { cwd: wiki.folder, env }).status).toBeNull();
    expect([wiki.read(ES), wiki.read(RECORD)]).toEqual([article, record]);
    // The killed run's lock is made old, so that this test need not wait for it to expire.
    utimesSync(join(wiki.folder, 'content/es/.payoff-lock'), 0, 0);
    await writeChange((workspace) => fix(workspace, [join(wiki.folder, 'content')]));
    expect([wiki.read(ES), wiki.read(RECORD)]).toEqual([fixed, expect.stringContaining('1/4')]);
    expect(readdirSync(join(wiki.folder, 'content/es'))).not.toContain('.payoff-lock');
  });

  test('changes nothing when no byte can be written', () => {
    const wiki = acceptedDiskWiki();
    changeValue(wiki);
    const [cwd, before] = [wiki.folder, filesIn(wiki.folder)];
    const limited = ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, bin, ...args];
    const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringContaining('the file was left as it was')]);
    expect(filesIn(cwd)).toEqual(before);
  });
});

function filesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}
