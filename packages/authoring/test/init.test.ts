import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith, payoff } from '../../../test/support/command.ts';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { init } from '../src/init/index.ts';
import { wikiWith } from './wiki.ts';

test('a new wiki has a lesson in each language, with no warning', () => {
  const cwd = folderWith();
  expect(payoff(['init', 'my wiki'], { cwd }).status).toBe(0);
  const { status, stdout } = payoff(['check', 'my wiki/content', '--strict', '--json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    checked: { articles: 1, games: 3, claims: 9 },
    diagnostics: [],
  });
  expect(status).toBe(0);
});

const started = () =>
  Object.fromEntries(
    init(wikiWith({}).open(), '.', { packages: {} }).edits.map(({ path, after }) => [path, after]),
  );

test('its translations are recorded, so a change to the lesson makes them stale', () => {
  const wiki = wikiWith(started());
  wiki.edit('content/en/fingers.md', 'is predictable', 'can be guessed');
  expect(wiki.check()).toMatchObject([{ rule: 'stale' }, { rule: 'stale' }]);
});

test('a file in the way stops it before anything is written', () => {
  const cwd = folderWith({ 'package.json': 'mine' });
  const { status, stderr } = payoff(['init', '.'], { cwd });
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringContaining('package.json'),
  });
  expect(readdirSync(cwd)).toEqual(['package.json']);
  expect(() => init(wikiWith({ a: '' }).open(), 'a', { packages: {} })).toThrow('is a file');
});

test('does not build on the packages of an earlier wiki', () => {
  const cwd = folderWith({ 'payoff-packages/payoffwiki-cli-0.1.0.tgz': 'older' });
  expect(payoff(['init', '.'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already holds payoff-packages,'),
  });
  expect(readdirSync(cwd)).toEqual(['payoff-packages']);
});

test('it publishes from the whole history, which has the dates of its pages', () => {
  const { jobs } = parse(started()['.github/workflows/wiki.yml']!);
  expect(jobs.publish.steps[0].with['fetch-depth']).toBe(0);
});

const actionlint = findProgram('actionlint');

describeWith('actionlint', actionlint, 'the workflow', () => {
  test('is valid', () => {
    const cwd = folderWith(started());
    const linted = spawnSync(actionlint!, ['.github/workflows/wiki.yml'], {
      cwd,
      encoding: 'utf8',
    });
    expect(linted).toMatchObject({ status: 0, stdout: '' });
  });
});
