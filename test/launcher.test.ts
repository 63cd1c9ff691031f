import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith, repository } from './support/command.ts';
import { describeWith, findProgram } from './support/programs.ts';

const RUN = pathToFileURL(join(repository, 'scripts/run.js')).href;

test('a server stops when the shell that npm started it in is gone', async () => {
  const cwd = folderWith({
    'launch.mjs': `import { run, stopWithParent } from '${RUN}';
      stopWithParent();
      await run(process.execPath, ['server.mjs'], { cwd: '.' });`,
    'server.mjs': `process.on('SIGTERM', () => { console.log('stopped'); process.exit(); });
      setTimeout(() => {}, 60_000);
      console.log('serving');`,
  });
  // The second command keeps any shell from replacing itself with the first.
  const shell = spawn('sh', ['-c', '"$0" launch.mjs; true', process.execPath], { cwd });
  let output = '';
  shell.stdout.on('data', (text) => (output += text));
  await once(shell.stdout, 'data');
  shell.kill('SIGTERM');
  await once(shell, 'close');
  expect(output).toBe('serving\nstopped\n');
});

const oldNode = findProgram('node20');

describeWith('Node 20.19, as node20', oldNode, 'an install that brings no Node', () => {
  test('is reported, and an earlier one is not trusted', () => {
    const cwd = folderWith({
      'path/npm': '#!/bin/sh\nexit 0\n',
      '.toolchain/node/installed': 'node@24',
    });
    chmodSync(join(cwd, 'path/npm'), 0o755);
    for (const name of ['scripts', 'package.json']) {
      cpSync(join(repository, name), join(cwd, name), { recursive: true });
    }
    const env = { PATH: join(cwd, 'path') };
    expect(
      spawnSync(oldNode!, ['scripts/launch.js', 'build'], { cwd, env, encoding: 'utf8' }),
    ).toMatchObject({ status: 1, stderr: expect.stringContaining('without its program') });
    expect(existsSync(join(cwd, '.toolchain/node/installed'))).toBe(false);
  });
});
