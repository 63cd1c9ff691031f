// What a new user does with the folder that `payoff init` writes, outside this repository.
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith, payoff } from './support/command.ts';
import { mustRun } from './support/npm.ts';
import { describeWith, findProgram } from './support/programs.ts';

const OUTSIDE_THE_README = [
  'GIT_AUTHOR_NAME=Test',
  'GIT_AUTHOR_EMAIL=test@example.org',
  'GIT_COMMITTER_NAME=Test',
  'GIT_COMMITTER_EMAIL=test@example.org',
  'npm_config_audit=false',
];

/** What GitHub fills in for the repository `ada/games`. */
const EXPRESSIONS = {
  'steps.pages.outputs.base_path': '/games',
  'steps.pages.outputs.origin': 'https://ada.example.org',
  'github.repository': 'ada/games',
};

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const shell = (cwd: string, script: string, variables: string[] = []) =>
  mustRun(cwd, ['env', ...OUTSIDE_THE_README, ...variables, 'bash', '-e', '-c', script]);

describeWith('git', findProgram('git'), 'a new wiki', () => {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'payoff-new-')));
  const wiki = join(scratch, 'my wiki');
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  beforeAll(() => {
    expect(payoff(['init', wiki]).status).toBe(0);
    const scripts = [...read(wiki, 'README.md').matchAll(/```sh\n([^]*?)```/g)];
    for (const [, script] of scripts) shell(wiki, script);
  });

  test('builds in every language when its README is followed', () => {
    for (const language of ['en', 'es', 'zh']) {
      expect(read(wiki, 'dist', language, 'fingers/index.html')).toContain('payoff-answer');
    }
    expect(read(wiki, 'dist/es/fingers/index.html')).toContain('Sección titulada');
    expect(existsSync(join(wiki, 'dist/zh/playground/index.html'))).toBe(true);
  });

  test('takes none of our packages from a registry', () => {
    const { packages } = JSON.parse(read(wiki, 'package-lock.json'));
    const ours = Object.keys(packages).filter((path) => /@payoffwiki\/[^/]+$/.test(path));
    expect(ours).toContain('node_modules/@payoffwiki/starlight-payoff');
    expect(ours.filter((path) => !packages[path].resolved?.startsWith('file:'))).toEqual([]);
  });

  test.each([
    ['check', 'http://localhost:4321/es/fingers/'],
    ['publish', 'https://ada.example.org/games/es/fingers/'],
  ])('passes the job %s of its workflow on a fresh clone', (job, address) => {
    const clone = folderWith();
    mustRun(clone, ['git', 'clone', wiki, '.']);
    const { jobs } = parse(read(clone, '.github/workflows/wiki.yml'));
    for (const { run, env = {} } of jobs[job].steps) {
      const variables = Object.entries<string>(env).map(
        ([name, text]) =>
          `${name}=${text.replace(/\$\{\{ (.+?) \}\}/g, (_, key) => EXPRESSIONS[key])}`,
      );
      if (run) shell(clone, run, variables);
    }
    expect(read(clone, 'dist/es/fingers/index.html')).toContain(
      `rel="canonical" href="${address}"`,
    );
  });
});
