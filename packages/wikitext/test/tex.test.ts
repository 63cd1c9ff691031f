import { globSync } from 'node:fs';
import { join } from 'node:path';
import texvc from 'mathoid-texvcjs';
import { expect, test } from 'vitest';
import { exportArticle } from '../../authoring/dist/internal.js';
import { diskFiles } from '../../check/dist/node.js';
import { Workspace } from '../../workspace/dist/index.js';
import { toWikitext } from '../src/index.ts';
import { MEDIAWIKI_COMMANDS } from '../src/write/mediawiki-commands.ts';

const r = String.raw;
const isAccepted = (tex: string) => texvc.check(tex).status === '+';
const formulasIn = (text: string) =>
  [...text.matchAll(/<math[^<>]*>([^]*?)<\/math>/g)].map(([, tex]) => tex);

function exported(value: string) {
  const { text, notes } = toWikitext({ type: 'root', children: [{ type: 'math', value }] });
  return { tex: formulasIn(text)[0], notes: notes.map(({ message }) => message) };
}

test.each([
  r`\begin{gathered} a = 1 \\ b = 2 \end{gathered}`,
  r`\begin{align*} a &= 1 \label{one} \\ b &= 2 \nonumber \end{align*}`,
  r`\begin{equation}\begin{split} a &= 1 \end{split}\end{equation}`,
  r`a = 1 \tag{3} \\ b = 2`,
  r`\left\lvert x \middle| y \right\rvert \coloneqq \argmax_p \lVert p \rVert`,
  r`α ≥ β × 2 − 1 \: \hspace{1em} \bm{x} \lt 3`,
  r`\text{50\% of $p$} + \textcolor{red}{x} + 红 + \boxed{1}`,
])('%s is rewritten for MediaWiki', (tex) => {
  expect(isAccepted(tex)).toBe(false);
  const { tex: rewritten, notes } = exported(tex);
  expect([texvc.check(rewritten).status, notes], rewritten).toEqual(['+', []]);
});

test.each([
  [r`\ourmacro{x} + \mathclap{y}`, r`\ourmacro and \mathclap`],
  [r`\begin{CD} a \end{CD}`, 'CD'],
  ['a ⊲ b', '⊲'],
])('%s is reported', (tex, pieces) => {
  expect(exported(tex).notes).toEqual([expect.stringContaining(`has no ${pieces},`)]);
});

test("MediaWiki's checker knows each listed command", () => {
  expect(
    [...MEDIAWIKI_COMMANDS].filter((name) => texvc.check(`\\${name} {a}{b}`).status === 'F'),
  ).toEqual([]);
});

test('it accepts every formula of the course', async () => {
  const workspace = new Workspace(diskFiles);
  const formulas: string[] = [];
  for (const subject of globSync(join(import.meta.dirname, '../../../content/en/*.md'))) {
    formulas.push(
      ...formulasIn((await exportArticle(workspace, { format: 'wikitext', subject })).text),
    );
  }
  expect(formulas.length).toBeGreaterThan(40);
  expect([...new Set(formulas)].filter((tex) => !isAccepted(tex))).toEqual([]);
});

test("a heading's explicit id is not shown", () => {
  const heading = {
    type: 'heading',
    depth: 2,
    children: [{ type: 'text', value: 'A duel {#duel}' }],
  } as const;
  expect(toWikitext({ type: 'root', children: [heading] }).text).toBe('== A duel ==\n');
});
