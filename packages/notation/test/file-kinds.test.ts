import { deflateRawSync } from 'node:zlib';
import { word } from '@payoffwiki/messages';
import { expect, test } from 'vitest';
import { readGame } from '../src/index.ts';
import { decodeText } from '../src/internal.ts';
import { faultsOf, matching, numbersOf, read } from './reading.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const FILLING = deflateRawSync(Array.from({ length: 300 }, (_, at) => at ** 3).join());

/** The entries of a zip file, with headers that have the right length. */
function zip(...names: string[]): Buffer {
  return Buffer.concat(
    names.flatMap((name) => [
      bytes(`PK\x03\x04\x14\0\0\0\x08\0${'\0'.repeat(20)}${name}`),
      FILLING,
    ]),
  );
}

const TABLE = '| | L | R |\n|-|-|-|\n| U | 1, 1 | 4, 0 |\n| D | 0, 4 | 3, 3 |\n';
const NOTEBOOK = { cells: [{ cell_type: 'markdown', source: [TABLE] }], nbformat: 4 };

test.each([
  ['xlsx', zip('[Content_Types].xml', 'xl/workbook.xml'), /workbook.*save it as CSV/],
  ['ods', zip('mimetypeapplication/vnd.oasis.opendocument.spreadsheet'), /workbook.*CSV/],
  [
    'xls',
    Buffer.concat([bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), Buffer.alloc(16), FILLING]),
    /Excel workbook.*CSV/,
  ],
  ['docx', zip('[Content_Types].xml', 'word/document.xml'), /word processor.*Copy the table/],
  ['pdf', bytes('%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj'), /PDF document.*Copy the table/],
  [
    'png',
    Buffer.concat([bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), FILLING]),
    /an image.*Type the table/,
  ],
  ['jpeg', Buffer.concat([bytes('\xff\xd8\xff\xe0\0\x10JFIF\0\x01'), FILLING]), /an image/],
  ['ipynb', bytes(JSON.stringify(NOTEBOOK, undefined, 1)), /Jupyter notebook.*Copy the table/],
  ['xml', bytes('<?xml version="1.0"?>\n<game>\n<cell>1</cell>\n</game>'), /XML file.*CSV/],
  ['bare xml', bytes('<game>\n<cell>1</cell>\n</game>'), /XML file/],
  [
    'Excel xml',
    bytes('<?xml version="1.0"?>\n<Workbook><Table>\n<Row><Cell>1</Cell></Row></Table></Workbook>'),
    /XML file/,
  ],
])('a file of the kind %s gets one message, and no notice', async (_, file, message) => {
  const { text, kind, notices } = await decodeText(file);
  for (const format of [undefined, 'csv', 'json'] as const) {
    expect(faultsOf(readGame(text, { format }))).toEqual(matching(message));
  }
  expect(faultsOf(readGame(text))[0]).toContain(word(kind!));
  expect(notices).toEqual([]);
});

test.each([
  `---\nauthor: A. Student\n---\n\n# Week one\n\nTwo shops choose a price.\n\n${TABLE}`,
  `# Week one\r\n\r\nTwo shops choose a price.\r\n\r\n${TABLE}\r\nThey meet again next week.\r\n\r\n${TABLE}`,
  `两家商店同时选择各自的价格。\n\n\`\`\`payoff\n${TABLE}\`\`\`\n\n\`\`\`payoff\n${TABLE}\`\`\`\n`,
])('the article %j gets one message', (text) => {
  expect(faultsOf(readGame(text))).toEqual(matching(/^1:1 .*Markdown article.*payoff import/));
});

test('a web page with no table says so', () => {
  const page = '<!DOCTYPE html>\n<html><body><p>No game</p></body></html>';
  expect(faultsOf(readGame(page))).toEqual(matching(/web page with no table/));
});

test('a game that looks like another kind of file is read, and keeps its own faults', () => {
  expect(numbersOf(read('<u>1</u> 2\n3 <u>4</u>'))).toBe('1 2 / 3 4');
  expect(faultsOf(readGame('# A note\n\ntitle: Two shops choose.\n\n1 2\n3 x'))).toEqual(
    matching(/^6:3 .*"x" is not a/),
  );
});
