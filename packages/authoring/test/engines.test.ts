import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { diagnosticOf, word } from '@payoffwiki/messages';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bin } from '../../../test/support/command.ts';
import { articleTask } from '../src/translate/translate.ts';
import {
  acceptedDiskWiki,
  diskWiki,
  EN,
  ES,
  SOURCE,
  translateFile,
  TRANSLATION,
  wikiWith,
} from './wiki.ts';

const MODEL = `'${process.execPath}' '${join(import.meta.dirname, 'scripted-model.js')}'`;
const GLOSSARY = {
  'content/glossary.yaml':
    'version: 1\nterms:\n  move:\n    en: { preferred: move }\n    es: { preferred: jugada, discouraged: [movida] }\n  saddle:\n    en: { preferred: saddle }\n    es: { preferred: silla }\n',
};

async function translated(
  wiki,
  command: string,
  { isModel = true, path = EN, language = 'es', force = false } = {},
) {
  const engine = { command: `cd '${wiki.folder}' && ${command}`, seconds: 60, isModel };
  const result = await translateFile(join(wiki.folder, path), { language, engine, force, word });
  const failures = result.issues.filter(({ rule }) => rule === 'engine');
  return { ...result, failures: failures.map((issue) => diagnosticOf(issue).message) };
}

const promptsIn = (wiki) => wiki.read('prompts.txt').split('=====\n').slice(0, -1);

describe('a language model', () => {
  test('gets the languages, the terms that occur and the neighbours, in few calls', async () => {
    const wiki = diskWiki({ [EN]: SOURCE, ...GLOSSARY });
    expect(await translated(wiki, MODEL)).toMatchObject({
      outcome: 'started',
      failures: [],
      counts: { unaccepted: 8 },
    });
    const prompts = promptsIn(wiki);
    expect(prompts).toHaveLength(2);
    expect(prompts[0]).toContain('from English (en) into Spanish (es)');
    expect(prompts.join()).toMatch(
      /- move: jugada \(not movida\)[^]*<before>The game<\/before>\n<after>The winner/,
    );
    expect(prompts.join()).not.toContain('silla');
    expect(wiki.read(ES)).not.toContain('Of course');
  });

  test.each([
    ['number', 'has 31 where the source has 30'],
    ['term', 'jugada'],
    ['formula', 'it lost $v > 0$'],
    ['preamble', 'words of its own'],
    ['silence', 'no answer'],
  ])('is sent back once for its %s, and then refused', async (slip, finding) => {
    const [corrected, stubborn] = [0, 1].map(() => diskWiki({ [EN]: SOURCE, ...GLOSSARY }));
    expect(await translated(corrected, `${MODEL} ${slip}`)).toMatchObject({
      failures: [],
      counts: { missing: 0 },
    });
    expect(
      corrected
        .read('prompts.txt')
        .match(/<finding>[^]*?<\/finding>\n<text>/g)
        ?.at(-1),
    ).toContain(finding);
    expect(await translated(stubborn, `${MODEL} ${slip} always`)).toMatchObject({
      failures: [expect.stringContaining(finding)],
      counts: { missing: 1, unaccepted: 7 },
    });
    expect(stubborn.read('prompts.txt').match(/^<finding>/gm)).toHaveLength(1);
  });

  test("drafts a stale paragraph beside a person's words, once, and replaces them only on request", async () => {
    const wiki = acceptedDiskWiki();
    wiki.edit(EN, 'play again', 'stop');
    await translated(wiki, MODEL);
    expect(wiki.read('prompts.txt')).toMatch(
      /<old-source>The winner.*play again.*\n<old-translation>El ganador/,
    );
    expect(wiki.read(ES)).toMatch(
      /<!-- payoff-draft \w+:\nTHE WINNER.*STOP\.\n-->[^]*\nEl ganador toma/,
    );
    expect(await translated(wiki, MODEL)).toMatchObject({
      outcome: 'unchanged',
      counts: { stale: 1 },
    });
    expect(promptsIn(wiki)).toHaveLength(1);
    expect(await translated(wiki, MODEL, { force: true })).toMatchObject({
      counts: { stale: 0, unaccepted: 1 },
    });
    expect(wiki.read(ES)).not.toMatch(/El ganador|payoff-draft|payoff-stale/);
  });

  test('a draft goes when its paragraph is accepted', async () => {
    const wiki = acceptedDiskWiki();
    wiki.edit(EN, 'Red wins', 'Red gains');
    await translated(wiki, MODEL);
    expect(wiki.run('check', '--no-cache').stdout).toContain('0 errors, 1 warning');
    wiki.run('accept', ES, '--all');
    expect(wiki.read(ES)).toBe(TRANSLATION);
  });
});

describe('any engine', () => {
  test('finds the languages and the kind of text in its environment', async () => {
    const wiki = diskWiki({ [EN]: '# A duel\n\nIt is over.\n' });
    await translated(
      wiki,
      'echo $PAYOFF_SOURCE_LANG $PAYOFF_TARGET_LANG $PAYOFF_KIND >> seen; tr a-z A-Z',
      { isModel: false },
    );
    expect(wiki.read('seen').trim().split('\n').sort()).toEqual([
      'en es heading',
      'en es paragraph',
    ]);
  });

  test.each([
    ['Here is the translation:\nSe acabó.', true],
    ['Sure! Translation: Se acabó.', true],
    ['以下是翻译：结束了。', true],
    ['Se acabó.\n\nLet me know if you need more.', true],
    ['"Se acabó."', true],
    ['I cannot help with that request.', true],
    ['Se acabó: fin.', false],
    ['Se\nacabó.', false],
  ])('%j is refused: %s', (answer, isRefused) => {
    const task = articleTask(EN, { language: 'es', stale: 'leave', word });
    const [question] = task.request(wikiWith({ [EN]: 'It is over.\n' }).open()).questions;
    expect(question.faultIn(answer)?.key).toBe(isRefused ? 'engine.remark' : undefined);
  });

  test.each(['echo 429 >&2; exit 1', 'echo Error 429'])(
    '%s stops the run, in every file',
    (failure) => {
      const text = Array.from({ length: 40 }, (_, at) => `Paragraph ${at} is here.`).join('\n\n');
      const wiki = diskWiki({ [EN]: text, 'content/en/next.md': text });
      const { status, stderr } = wiki.run(
        'translate',
        'content',
        '--to',
        'es',
        '--engine',
        `echo >> calls; ${failure}`,
      );
      expect([status, stderr]).toEqual([1, expect.stringContaining('kept failing')]);
      expect(wiki.read('calls').length).toBeLessThan(16);
    },
  );

  test('Ctrl-C loses no answer', async () => {
    const wiki = diskWiki({
      [EN]: 'First is done.\n\nSecond hangs.\n\nThird is done.\n\nFourth hangs.\n',
    });
    const engine =
      'read line; case $line in *hangs*) echo >> hung; sleep 60;; esac; echo $line | tr a-z A-Z';
    wiki.write('hung', '');
    const child = spawn(
      process.execPath,
      [bin, 'translate', EN, '--to', 'es', '--engine', engine],
      { cwd: wiki.folder },
    );
    onTestFinished(() => void child.kill());
    await vi.waitFor(() => expect(wiki.read('hung')).toBe('\n\n'), 60_000);
    child.kill('SIGINT');
    await once(child, 'exit');
    expect(wiki.read(ES)).toContain('FIRST IS DONE.\n\nSecond hangs.\n\nTHIRD IS DONE.');
  });

  test('never sees syntax', () => {
    const wiki = wikiWith({
      [EN]: '## The safe row {#safe-row}\n\n> [!WARNING]\n> It moves\n> in secret.\n\n:::tip Look again\nThe row is safe.\n:::\n\n> [!NOTE]\n>\n> Alone.\n',
    });
    const seen: string[] = [];
    wiki.translate(EN, 'es', (text) => (seen.push(text), text.toUpperCase()));
    expect(seen).toEqual([
      'The safe row',
      'It moves in secret.',
      'Look again',
      'The row is safe.',
      'Alone.',
    ]);
    expect(wiki.read(ES)).toContain(
      '## THE SAFE ROW {#safe-row}\n\n> [!WARNING]\n> IT MOVES IN SECRET.\n\n:::tip LOOK AGAIN\nTHE ROW IS SAFE.\n:::\n\n> [!NOTE]\n>\n> ALONE.\n',
    );
  });
});

describe('a fourth language', () => {
  const FRENCH = 'content/fr/strings.json';
  const done = (wiki) => JSON.parse(wiki.run('status', '--json').stdout).strings[0];

  test('starts its strings with its articles, and status counts them', () => {
    const wiki = diskWiki({ [EN]: SOURCE });
    expect(wiki.run('translate', 'content', '--to', 'fr').stdout).toMatch(
      /Started content.fr.duel.md.*\nStarted content.fr.strings.json/,
    );
    expect(done(wiki)).toMatchObject({ language: 'fr', done: 0 });
    wiki.edit(FRENCH, 'Translation status', 'État des traductions');
    expect(wiki.run('translate', FRENCH, '--to', 'fr').stdout).toMatch(/^Nothing new.*1 current/);
    expect(wiki.run('status').stdout).toMatch(/strings.json: 1 of \d{3,} strings/);
  });

  test('an engine keeps every placeholder, and every string that a person gave', async () => {
    const wiki = diskWiki({ [EN]: SOURCE, [FRENCH]: '{"site": {"status.title": "État"}}' });
    const model = String.raw`perl -ne '$id = $1 if /^<item id="(\d+)"/; print "<translation id=\"$id\">\U$1\E</translation>\n" if /^<text>(.*)<\/text>/'`;
    const { failures, counts } = await translated(wiki, model, { path: FRENCH, language: 'fr' });
    expect(failures).toEqual([]);
    expect(counts.missing).toBeLessThan(5);
    expect(JSON.parse(wiki.read(FRENCH)).site).toMatchObject({
      'status.title': 'État',
      'status.progress': '{current} OF {total} UP TO DATE',
    });
  });
});
