import { expect, test } from 'vitest';
import { readText } from '../src/files/read-text.ts';

const latin1 = (text: string) => Buffer.from(text, 'latin1');

test.each([
  [Buffer.from('\ufeffé \ufffd'), undefined],
  [Buffer.concat([Buffer.from('\ufeffé \ufffd '), latin1('é!')]), 5],
  [latin1('ab\xef\xbf'), 2],
  [Buffer.from('ab', 'utf16le'), 1],
])('strict UTF-8 finds the first bad byte of %j', (bytes, invalidAt) => {
  const { text, issue } = readText({ read: () => bytes }, 'a.md', 'bad-article');
  expect([text, issue?.start]).toEqual([bytes.toString(), invalidAt]);
});
