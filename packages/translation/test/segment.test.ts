import { expect, test } from 'vitest';
import { offsetOf } from '../src/segment/locate.ts';
import { segmentsIn } from './markdown.ts';

const PAGE = `---
title: "Zero: sum" # a note
description: >-
  Two
  lines
---

## A *heading*

<!-- a comment -->

- One $x$ and \`y\`

  More

:::note[Why]
> Quoted [link][ref]
:::

| a | b |
|---|---|
| 1 | 2 |

$$
x = 1
$$

<center><img src="a.png"><b>Figure</b> $z$</center>

[ref]: ./other.md
`;

test.each([
  ['as typed', PAGE],
  ['with CRLF', PAGE.replaceAll('\n', '\r\n')],
  ['with a byte-order mark', `\ufeff${PAGE}`],
])('a page %s', (_, page) => {
  const segments = segmentsIn(page);
  expect(
    segments.map(({ kind, line, endLine, text }) => `${kind} ${line}-${endLine} ${text}`),
  ).toEqual([
    'title 2-2 Zero: sum',
    'description 3-5 Two lines',
    'heading 8-8 A heading',
    'item 12-12 One $x$ and `y`',
    'paragraph 14-14 More',
    'label 16-16 Why',
    'paragraph 17-17 Quoted link',
    'row 20-20 a | b',
    'row 22-22 1 | 2',
    'formula 24-26 $x = 1$',
    'html 28-28 Figure $z$',
  ]);
  expect(segments[0]!.raw).toBe('"Zero: sum"');
  const targets = segments.flatMap(({ inlines }) => inlines.filter(({ kind }) => kind === 'link'));
  expect(targets.map(({ value }) => value)).toEqual(['./other.md', 'a.png']);
});

test('a word is found in the file behind escapes, entities and quotation marks', () => {
  const text = '> a \\* b &amp; c\n> and **the** word';
  const [segment] = segmentsIn(text);
  for (const word of ['c', 'and', 'the', 'word']) {
    expect(offsetOf(segment!, segment!.text.indexOf(word))).toBe(text.indexOf(word));
  }
});
