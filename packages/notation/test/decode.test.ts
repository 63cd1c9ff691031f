import { readFileSync } from 'node:fs';
import { word } from '@payoffwiki/messages';
import { expect, test } from 'vitest';
import { decodeText } from '../src/text/decode.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const latin1 = (text: string) => Buffer.from(text, 'latin1');

test.each([
  ['UTF-8 with a mark', Buffer.from('\ufeffCafé – 5')],
  ['UTF-16LE', Buffer.from('\ufeffCafé – 5', 'utf16le')],
  ['UTF-16BE', Buffer.from('\ufeffCafé – 5', 'utf16le').swap16()],
  ['UTF-16LE with no mark', Buffer.from('Café – 5', 'utf16le')],
  ['UTF-16BE with no mark', Buffer.from('Café – 5', 'utf16le').swap16()],
])('%s is decoded with no notice', async (_, bytes) => {
  expect(await decodeText(bytes)).toEqual({ text: 'Café – 5', notices: [], kind: undefined });
});

test('UTF-16 that is also valid UTF-8 is read as UTF-16', async () => {
  expect((await decodeText(Buffer.from('1 2\n3 4', 'utf16le'))).text).toBe('1 2\n3 4');
});

test.each([
  ['Café – 5', 'windows-1252', latin1('Caf\xe9 \x96 5')],
  [',Ação,Año', 'windows-1252', latin1(',Ação,Año')],
  [',Águila,Sol', 'windows-1252', latin1(',Águila,Sol')],
  ['Cañón', 'windows-1252', latin1(';Cañón;B\nx;1;2\ny;0;0')],
  ['Compañía', 'windows-1252', latin1(',Compañía')],
  ['AÇÃO', 'windows-1252', fixture('windows-1252.csv')],
  ['é', 'windows-1252', latin1(`${'1,2\n'.repeat(100_000)}é`)],
  [',石头,布', 'gb18030', Buffer.from('2ccaafcdb72cb2bc', 'hex')],
  ['计划a和b', 'gb18030', fixture('gbk.csv')],
])('"%s" is guessed to be %s, with a notice', async (label, encoding, bytes) => {
  const { text, notices } = await decodeText(bytes);
  expect(text).toContain(label);
  expect(notices).toHaveLength(1);
  const [{ rule, message, start, end }] = notices;
  expect(rule).toBe('doubtful-reading');
  expect(word(message)).toMatch(new RegExp(`read as ${encoding}\\..*--encoding`));
  expect(text.slice(start, end)).toMatch(/^\P{ASCII}+$/u);
});

test('a label decides, and bytes that do not fit it are reported', async () => {
  expect(await decodeText(latin1('Ka\xbfdy'), 'Latin2')).toEqual({ text: 'Każdy', notices: [] });
  const { notices } = await decodeText(latin1('Año'), 'utf-8');
  expect(notices).toMatchObject([{ message: { key: 'encoding.badBytes' }, start: 1, end: 2 }]);
});

test('an unknown label is refused', async () => {
  await expect(decodeText(latin1('1'), 'ansi')).rejects.toThrow('"ansi" is not a known encoding');
});

test('a replacement character that was typed is UTF-8 like any other', async () => {
  expect(await decodeText(Buffer.from('\ufeffé \ufffd'))).toEqual({
    text: 'é \ufffd',
    notices: [],
  });
});
