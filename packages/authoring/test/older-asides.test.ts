// Earlier versions read `:::tip Title` and the lines below it as one paragraph.
import { expect, test } from 'vitest';
import { EN, ES, RECORD, wikiWith } from './wiki.ts';

const olderWiki = () =>
  wikiWith({
    [EN]: ':::tip Look again\nRed wins the whole game.\n:::\nBlue goes home.\n',
    [ES]: '---\ntranslatedFrom: en\n---\n\n:::tip Mire otra vez\nRojo gana todo el juego.\n:::\nAzul se va a casa.\n',
    [RECORD]: JSON.stringify({
      version: 1,
      entries: [
        {
          id: 'a180cb15',
          source: [':::tip Look again Red wins the whole game. ::: Blue goes home.'],
          translation: ['794dc38f87b9'],
          kind: 'paragraph',
        },
      ],
    }),
  });

test('every part of the aside stays current, and so does the text after it', () => {
  expect(olderWiki().counts()).toMatchObject({ current: 3, stale: 0, unaccepted: 0 });
});

test('a part that goes stale is not accepted until it is edited', () => {
  const wiki = olderWiki();
  wiki.edit(EN, 'wins', 'loses');
  expect(wiki.accept().accepted).toBe(0);
  expect(wiki.counts()).toMatchObject({ current: 2, stale: 1 });
  wiki.edit(ES, 'gana', 'pierde');
  expect(wiki.accept()).toMatchObject({ accepted: 1, remaining: [] });
});

test('an edit to such a unit of a PO file is imported', async () => {
  const wiki = olderWiki();
  const [header] = (await wiki.export(ES, 'po')).split('\n\n');
  const unit = [
    'msgctxt "a180cb15"',
    'msgid ":::tip Look again Red wins the whole game. ::: Blue goes home."',
    'msgstr ":::tip Mire otra vez Rojo gana toda la partida. ::: Azul se va a casa."',
  ];
  const catalog = `${header}\n\n${unit.join('\n')}\n`;
  expect(await wiki.import(catalog, 'po', ES)).toMatchObject({ changed: 1, issues: [] });
  expect(wiki.read(ES)).toContain(':::tip Mire otra vez\nRojo gana toda la partida.\n:::\nAzul');
});
