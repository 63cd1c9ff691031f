import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TABLE_VIEWS } from '../packages/claims/dist/index.js';
import { payoff, repository } from './support/command.ts';

const content = join(repository, 'content');

test('the course has no error and no warning', () => {
  const { status, stdout } = payoff(['check', content, '--strict', '--json', '--no-cache']);
  expect(JSON.parse(stdout).diagnostics).toEqual([]);
  expect(status).toBe(0);
});

test('every article is in every language', () => {
  const [en, es, zh] = ['en', 'es', 'zh'].map((language) =>
    readdirSync(join(content, language)).filter((name) => name.endsWith('.md')),
  );
  expect([es, zh]).toEqual([en, en]);
});

test('the gallery lists the true source of every view', () => {
  const gallery = readFileSync(join(content, 'en/gallery.md'), 'utf8');
  const shown = [...gallery.matchAll(/^````md\n(```payoff\n[^`]*```)\n````\n\n\1$/gm)];
  const views = shown.map(([, block]) => /^show: (.*)$/m.exec(block)?.[1] ?? '');
  expect(new Set(views)).toEqual(new Set(TABLE_VIEWS));
});
