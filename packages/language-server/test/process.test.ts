import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../test/support/command.ts';
import { startEditor } from './editor.ts';
import { GAME } from './wiki.ts';

const WRONG = `${GAME}\nIt is \`payoff: value = 5\`.\n`;

async function editorWith(options) {
  const editor = await startEditor(folderWith(), options);
  onTestFinished(editor.kill);
  return editor;
}

test.each([
  [{ locale: 'zh-cn', args: ['--stdio'] }, '正确答案'],
  [{ locale: 'zh-cn', env: { PAYOFF_LANG: 'es' } }, 'La respuesta correcta'],
  [{ locale: 'es', env: { PAYOFF_LANG: 'zh' }, args: ['--lang', 'en'] }, 'The right answer'],
])('the language of %j', async (options, words) => {
  const editor = await editorWith(options);
  editor.open('a.md', WRONG);
  expect((await editor.diagnostics('a.md'))[0].message).toContain(words);
  expect(await editor.quit()).toEqual({ status: 0, stderr: '' });
});

test('an editor with no capabilities gets plain text, and fixes as commands', async () => {
  const editor = await editorWith({ capabilities: {} });
  editor.open('a.md', WRONG);
  expect(await editor.hover('a.md', 'players')).toMatch(/^[^`]*1\/7[^`]*$/);
  const [action] = await editor.actions('a.md', 'value');
  expect(action).toMatchObject({ title: 'Replace "5" with "1/7"', command: 'payoff.quickFix' });
  await editor.run(action);
  expect(await editor.codes('a.md')).toEqual([]);
  await editor.run(action);
  expect(editor.shown).toEqual([expect.stringContaining('The text has changed')]);
});

test('a slow claim blocks nothing, and the next edit ends it', async () => {
  // Counting the equilibria of this game would outlast the test.
  let seed = 1;
  const payoff = () => (seed = (seed * 48271) % 2147483647) % 100;
  const row = () => Array.from({ length: 45 }, () => `${payoff()}, ${payoff()}`).join(' | ');
  const big = `\`\`\`payoff\n${Array.from({ length: 45 }, row).join('\n')}\n\`\`\`\n`;
  const editor = await editorWith({ args: ['--budget', '1e15'] });
  editor.open('a.md', `${WRONG}\n${big}\nThere are \`payoff: equilibria = 3\`.\n`);
  const message = expect.stringContaining('still being solved');
  const solving = [{ code: 'wrong-answer' }, { severity: 3, message }];
  expect(await editor.diagnostics('a.md')).toMatchObject(solving);
  expect(await editor.hover('a.md', 'value = 5')).toContain('1/7');
  expect(await editor.hover('a.md', 'equilibria')).toEqual(message);
  expect(await editor.complete('a.md', 'payoff: val‸ue')).not.toEqual([]);

  editor.replace('a.md', '`payoff: equilibria = 3`', 'many');
  expect(await editor.codes('a.md')).toEqual(['wrong-answer']);
  editor.replace('a.md', 'many', '`payoff: equilibria = 3`');
  expect(await editor.diagnostics('a.md')).toMatchObject(solving);
  expect(await editor.quit({ abruptly: true })).toEqual({ status: 1, stderr: '' });
});
