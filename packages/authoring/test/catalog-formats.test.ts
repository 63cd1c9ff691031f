import { ContentError } from '@payoffwiki/messages';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Catalog } from '../src/translate/catalog/formats/catalog.ts';
import { readCatalog, writeCatalog } from '../src/translate/catalog/formats/index.ts';

const reader = (format) => (text: string | Uint8Array) =>
  readCatalog(Buffer.from(text), format, 'file').catalog;
const writer = (format) => (catalog: Catalog) => writeCatalog(catalog, format);
const [readPo, readXliff] = [reader('po'), reader('xliff')];
const [writePo, writeXliff] = [writer('po'), writer('xliff')];

const UNIT = { id: 'a1', source: 'One. Two.', target: 'Uno. Dos.', fuzzy: true };
const CATALOG: Catalog = {
  name: 'a/b',
  sourceLanguage: 'en',
  language: 'pt-BR',
  skeleton: 'QUJD',
  units: [UNIT],
};

describe.each([
  ['PO', writePo, readPo],
  ['XLIFF', writeXliff, readXliff],
])('%s', (_, write, read) => {
  test('any text stays text', async () => {
    const syntax = fc.constantFrom(
      '"',
      '\\',
      '\\n',
      '\n',
      '\r',
      '\t',
      ' ',
      '<',
      '&',
      ']]>',
      '\nmsgstr "',
      '\u0001',
    );
    const text = fc.string({
      unit: fc.oneof(syntax, fc.string({ unit: 'binary', minLength: 1, maxLength: 9 })),
      minLength: 1,
      maxLength: 30,
    });
    await fc.assert(
      fc.property(text, text, text, fc.boolean(), (source, target, previous, fuzzy) => {
        const unit = { id: 'a1', source, target, fuzzy };
        expect(read(write({ ...CATALOG, units: [{ ...unit, previous }] }))).toEqual({
          ...CATALOG,
          units: [unit],
        });
      }),
    );
  });

  test('damage is a ContentError and nothing worse', async () => {
    const text = write(CATALOG);
    await fc.assert(
      fc.property(fc.nat(text.length), fc.nat(60), fc.string({ maxLength: 5 }), (at, cut, put) => {
        try {
          return Array.isArray(read(text.slice(0, at) + put + text.slice(at + cut)).units);
        } catch (error) {
          return error instanceof ContentError;
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe('XLIFF from another tool', () => {
  const withUnit = (body: string) => writeXliff(CATALOG).replace(/<segment[^]*<\/segment>/, body);

  test('may cut a unit into sentences, reorder and annotate them', () => {
    const body = `<segment><source>One.</source><target order="3"><mrk id="m">Uno</mrk>.</target></segment>
      <ignorable><source> </source></ignorable>
      <segment state="final"><source>Two.</source><target order="1">Dos.</target></segment>`;
    expect(readXliff(withUnit(body)).units).toEqual([
      { ...UNIT, target: 'Dos. Uno.', fuzzy: false },
    ]);
  });

  test.each([
    [
      withUnit('<segment><source>One</source><target><ph id="1"/></target></segment>'),
      'would be lost',
    ],
    ['<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"/>', 'not XLIFF 2'],
    ['<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', 'undefined entity'],
    ['<a>'.repeat(100_000), 'levels deep'],
  ])('is refused where it would be misread (%#)', (text, cause) => {
    expect(() => readXliff(text)).toThrow(cause);
  });
});

test('PO keeps the order of the units, even where an id is all digits', () => {
  const units = ['7a2bfc0c', '54784583', '12345678'].map((id) => ({ ...UNIT, id }));
  expect(writePo({ ...CATALOG, units }).match(/(?<=^msgctxt ")\w+/gm)).toEqual(
    units.map(({ id }) => id),
  );
});

describe.each([
  ['PO', writePo, readPo],
  ['XLIFF', writeXliff, readXliff],
])('the encoding of %s', (_, write, read) => {
  /** A file that declares `label`, whose one target is these bytes. */
  const saved = (label: string, target: string) => {
    const text = write({ ...CATALOG, units: [{ ...UNIT, target: '@' }] }).replace(/utf-8/i, label);
    const [before, after] = text.split('@');
    return Buffer.concat([Buffer.from(before!), Buffer.from(target, 'hex'), Buffer.from(after!)]);
  };

  test.each([
    ['ISO-8859-2', '4b61bf6479', 'Każdy'],
    ['windows-1252', '93e18094', '“á€”'],
    ['KOI8-R', 'c9c7d2c1', 'игра'],
    ['GBK', 'b2a9dec4', '博弈'],
    // The second byte of this character is that of a backslash.
    ['BIG5', 'b35c', '許'],
    ['CP932', '955c', '表'],
    ['utf-8', 'efbfbd', '\ufffd'],
  ])('is the declared %s', (label, bytes, target) => {
    expect(read(saved(label, bytes)).units[0]!.target).toBe(target);
  });

  test.each(['ISO-8859-2', 'ASCII', 'UTF-16'])(
    'is UTF-8, where an editor left %s above it',
    (label) => {
      expect(read(saved(label, '4b61c5bc6479')).units[0]!.target).toBe('Każdy');
    },
  );

  test('is that of a byte-order mark, before any other', () => {
    const catalog = { ...CATALOG, units: [{ ...UNIT, target: 'Każdy' }] };
    const text = `\ufeff${write(catalog).replace(/utf-8/i, 'UTF-16')}`;
    expect(read(Buffer.from(text))).toEqual(catalog);
    expect(read(Buffer.from(text, 'utf16le'))).toEqual(catalog);
    expect(read(Buffer.from(text, 'utf16le').swap16())).toEqual(catalog);
  });

  test.each([
    ['UTF-8', '4b61bf6479', 'this line is not valid UTF-8'],
    ['GBK', 'c4a3cabd', 'its text seems to be UTF-8'],
    ['EBCDIC', '41', '"EBCDIC", which payoff does not know'],
  ])('is never guessed, where %s is wrong', (label, bytes, cause) => {
    expect(() => read(saved(label, bytes))).toThrow(cause);
  });
});

test.each([
  ['msgstr "Content-Type: text/plain; charset=ISO-8859-2\\n"'],
  ['msgstr ""\r\n"Language: pl\\nContent-Type: text/plain; "\r\n"charset=iso-8859-2\\n"'],
])('a PO header may be laid out as %j', (header) => {
  const bytes = Buffer.from(`msgid ""\n${header}\n\nmsgid "Each"\nmsgstr "Ka\xbfdy"\n`, 'latin1');
  expect(readPo(bytes).units[0]!.target).toBe('Każdy');
});

test('a PO template declares no encoding, and must be UTF-8', () => {
  const text = writePo({ ...CATALOG, units: [{ ...UNIT, target: 'Sí' }] }).replace(
    /utf-8/i,
    'CHARSET',
  );
  expect(readPo(text).units[0]!.target).toBe('Sí');
  const line = text.split('\n').indexOf('msgstr "Sí"') + 1;
  expect(() => readPo(Buffer.from(text, 'latin1'))).toThrow(
    `file:${line}: This file declares no encoding`,
  );
});

test.each([
  ['msgid "a"\nmsgstr "b\n\nmsgid "c"', /^file:2: .* is not closed/],
  ['msgid "a"\nmsgstr "b', /^file:2: .* is not closed/],
  ['msgid "a"\nmsgstr "dijo "hola" y"\n', /^file:2: .* "hola" is not a keyword/],
  ['msgid "a"\nmsgstr "b"\nmsgid "a"\nmsgstr "b"\n', /"a" is given twice/],
  ['msgid "a"\nmsgstr "b"\nmsgstr "c"\n', /"a" has the wrong number/],
])('the fault of the PO file %j is named', (text, message) => {
  expect(() => readPo(text)).toThrow(message);
});
