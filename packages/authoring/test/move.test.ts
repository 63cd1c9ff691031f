import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { diagnosticOf } from '@payoffwiki/messages';
import { select, statusOf } from '@payoffwiki/workspace';
import { describe, expect, test } from 'vitest';
import { Checker } from '../../check/src/checker.ts';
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

const NEW = 'content/en/games/fight.md';
const linking = (words: string) =>
  `${words} [1](./duel.md#the-game), [2](/duel/), [3](/en/duel), [4][d], <a href="duel.md">5</a>.\n\n[d]: duel.md "./duel.md"\n`;

function linkedWiki() {
  return acceptedWiki({
    [EN]: `${SOURCE}\nGo [back](./index.md), and see ![it](r.png).\n`,
    [ES]: `${TRANSLATION}\nVuelve [atrás](./index.md) y mira ![eso](../en/r.png).\n`,
    'content/en/r.png': '',
    'content/en/index.md': linking('Read this here:'),
    'content/es/index.md': `---\ntranslatedFrom: en\n---\n\n${linking('Lee esto aquí:')}`,
  });
}

async function problemsIn(wiki) {
  const workspace = wiki.open();
  const { issues } = await new Checker(workspace).verdict(select(workspace, ['content']));
  return issues
    .map((issue) => diagnosticOf(issue))
    .map(({ file, rule, message }) => `${file} ${rule}: ${message}`);
}

describe('move', () => {
  test('renames every language, follows the links, and leaves every paragraph current', async () => {
    const wiki = linkedWiki();
    expect(await problemsIn(wiki)).toEqual([]);
    expect(wiki.move(EN, NEW).moved).toHaveLength(3);
    expect([EN, ES, RECORD].filter(wiki.has)).toEqual([]);
    expect(wiki.read('content/es/index.md')).toContain(
      '[1](./games/fight.md#the-game), [2](/games/fight/), [3](/en/games/fight), [4][d], <a href="games/fight.md">5</a>.\n\n[d]: games/fight.md "./duel.md"',
    );
    expect(wiki.read(NEW)).toContain('[back](../index.md), and see ![it](../r.png)');
    expect(wiki.read('content/es/games/fight.md')).toContain('![eso](../../en/r.png)');
    expect(await problemsIn(wiki)).toEqual([]);
  });

  test('leaves a stale paragraph stale', async () => {
    const wiki = linkedWiki();
    wiki.edit('content/en/index.md', 'Read this', 'Skip this');
    wiki.move(EN, 'content/en/la lucha (2).md');
    expect(await problemsIn(wiki)).toEqual([expect.stringMatching(/es.index.md stale/)]);
  });

  test.each([
    ['content/en/index.md', 'exists already'],
    ['content/es/fight.md', 'one language folder'],
    ['content/en/../../fight.md', 'not the place of an article'],
    ['content/en/fight', 'not the place of an article'],
  ])('refuses %s', (to, cause) => {
    expect(() => linkedWiki().move(EN, to)).toThrow(cause);
  });

  test('finishes a rename that left the record behind, as orphan-record says', () => {
    const { read } = acceptedDiskWiki();
    const wiki = acceptedDiskWiki();
    wiki.run('move', EN, 'content/en/b.md');
    wiki.write(RECORD, read(RECORD));
    wiki.write('content/en/b.md', SOURCE.replace('play again', 'stop'));
    rmSync(join(wiki.folder, 'content/es/b.sync.json'));
    const { stdout, status } = wiki.run('check', '--strict', '--no-cache');
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/duel.sync.json:1:1: warning orphan-record/),
    ]);
    expect(wiki.run(.../payoff (move .*)/.exec(stdout)![1].split(' ')).status).toBe(0);
    expect(wiki.run('check', '--no-cache').stdout).toMatch(
      /^content.es.b.md:\d+:1: warning stale[^]*1 warning/,
    );
  });
});

describe('status', () => {
  test('counts the paragraphs that a changed table makes wrong', () => {
    const wiki = acceptedWiki();
    wiki.edit(EN, '| 3    |', '| 4    |');
    expect(wiki.counts()).toMatchObject({ current: 8, wrong: 1 });
    const onDisk = acceptedDiskWiki();
    onDisk.edit(EN, '| 3    |', '| 4    |');
    expect(onDisk.run('status').stdout).toMatch(
      /8 current, 1 wrong\n +wrong +content.es.duel.md:19/,
    );
  });

  test('never takes a translation for the original', () => {
    const wiki = acceptedWiki();
    wiki.write(EN, undefined);
    expect(statusOf(wiki.open().open('content')).articles).toMatchObject([
      {
        source: { language: 'en', file: null },
        translations: [{ language: 'es', counts: { extra: 8, current: 0 } }],
      },
    ]);
  });
});

test.each([
  ['words and an answer', 'Red wins', 'Red surely wins', 'Rojo gana', 'Rojo seguro gana'],
  ['an answer and a formula', '$v > 0$', '$v \\ge 0$', '$v > 0$', '$v \\ge 0$'],
])(
  'after a change to %s, --fix, translate and an edit, accept clears the paragraph',
  (_, old, now, typed, retyped) => {
    for (const order of [
      ['fix', 'translate'],
      ['translate', 'fix'],
      ['fix', 'translate', 'fix', 'translate'],
    ]) {
      const wiki = acceptedWiki();
      wiki.write(
        EN,
        SOURCE.replace('| 3    |', '| 4    |')
          .replace('1/7', '1/4')
          .replace(old, () => now),
      );
      for (const step of order) wiki[step]();
      expect(wiki.accept().accepted).toBe(0);
      wiki.write(
        ES,
        wiki.read(ES).replace(/^Rojo .*/m, (line) => line.replace(typed, () => retyped)),
      );
      expect(wiki.accept()).toMatchObject({ accepted: 1, remaining: [] });
      expect(wiki.read(ES)).not.toContain('payoff-stale');
    }
  },
);

test('a move keeps a link to an unwritten article, and leaves the title of a link alone', () => {
  const wiki = wikiWith({ [EN]: 'See [this](./later.md), [![it](duel.md)](duel.md "duel.md").\n' });
  wiki.move(EN, NEW);
  expect(wiki.read(NEW)).toBe('See [this](../later.md), [![it](fight.md)](fight.md "duel.md").\n');
});

test.each(['', 'from: ./duel.md#duel\n'])(
  'a block that takes its game from the moved article stays current, with %j in its translation',
  (own) => {
    const block = (from: string) => `\`\`\`payoff\nid: again\n${from}\`\`\`\n`;
    const wiki = acceptedWiki({
      [EN]: SOURCE,
      [ES]: TRANSLATION,
      'content/en/next.md': block('from: ./duel.md#duel\n'),
      'content/es/next.md': `---\ntranslatedFrom: en\n---\n\n${block(own)}`,
    });
    expect(wiki.check()).toEqual([]);
    wiki.move(EN, NEW);
    expect(wiki.read('content/en/next.md')).toContain('from: ./games/fight.md#duel');
    expect(wiki.check()).toEqual([]);
  },
);
