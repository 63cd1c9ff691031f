import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bin, folderWith, repository } from '../../../test/support/command.ts';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { EN, SOURCE, WIKI } from './wiki.ts';

const nvim = findProgram('nvim');

/** What an author would do, with the keys that the docs name. It prints what it saw as JSON. */
const SESSION = String.raw`
local seen = {}
local function wait(condition) assert(vim.wait(120000, condition, 20), debug.traceback()) end
local function press(keys) vim.api.nvim_feedkeys(vim.keycode(keys), 'mtx', false) end
local function marked(buffer)
  wait(function() return #vim.diagnostic.get(buffer) > 0 end)
  local d = vim.diagnostic.get(buffer)[1]
  return { d.code, vim.api.nvim_buf_get_text(buffer, d.lnum, d.col, d.end_lnum, d.end_col, {})[1] }
end

vim.cmd.edit('${EN}')
vim.cmd([[%s/| High | 3    |/|High|4|/ | %s/Red wins/红 😀 wins/]])
seen.source = marked(0)
wait(function() return #vim.diagnostic.get(vim.fn.bufadd('content/es/duel.md')) > 0 end)

vim.fn.search('value')
vim.ui.select = function(items, _, choose) choose(items[1]) end
press('gra')
wait(function() return #vim.diagnostic.get(0) == 0 end)
vim.lsp.buf.format({ timeout_ms = 120000 })
seen.text = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n') .. '\n'

press('K')
wait(function() return vim.b.lsp_floating_preview ~= nil end)
seen.hover = vim.api.nvim_buf_get_lines(vim.fn.winbufnr(vim.b.lsp_floating_preview), 0, 1, true)[1]
vim.lsp.buf.definition()
wait(function() return vim.api.nvim_get_current_line():find('^...payoff$') ~= nil end)

vim.cmd('edit! lone.payoff')
seen.game = marked(0)
io.stdout:write(vim.json.encode(seen))
`;

describeWith('nvim', nvim, 'Neovim', () => {
  test('with the lines in the docs, an author sees a mistake and fixes it', () => {
    const docs = readFileSync(join(repository, 'docs/editors.md'), 'utf8');
    const folder = folderWith({
      ...WIKI,
      'package.json': '{}',
      'lone.payoff': '2 -3\n-3 4\nexpect value = 1\n',
      'init.lua': /```lua\n([^]*?)```/.exec(docs)[1],
      'session.lua': SESSION,
    });
    mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
    symlinkSync(bin, join(folder, 'node_modules/.bin/payoff'));
    const home = join(folder, '.home');
    const env = { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', npm_config_offline: 'true' };
    const args = ['--headless', '-n', '-u', 'init.lua', '-l', 'session.lua'];
    const { status, stdout, stderr } = spawnSync(nvim, args, {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      source: ['wrong-answer', 'value = 1/7'],
      text: SOURCE.replace('| 3 ', '| 4 ').replace('Red wins', '红 😀 wins').replace('1/7', '1/4'),
      hover: 'This claim is right: 1/4.',
      game: ['wrong-answer', 'value = 1'],
    });
  });
});
