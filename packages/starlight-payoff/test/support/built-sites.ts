import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { payoff, repository } from '../../../../test/support/command.ts';
import { build, copyApp, PROJECTS, type Environment } from './project.ts';

export interface BuiltSite {
  readonly dist: string;
  readonly base: string;
}

const RUNS = join(PROJECTS, 'sites');
const HOUR = 3_600_000;

/** The repository's own site. */
export function realSite(): Promise<BuiltSite> {
  return buildOnce('real', () => ({ CONTENT_DIR: join(repository, 'content') }));
}

/** A wiki with every kind of gap, in six languages, under a base path. */
export function raggedSite(): Promise<BuiltSite> {
  return buildOnce(
    'ragged',
    (project) => {
      const content = join(project, 'wiki');
      fs.cpSync(join(import.meta.dirname, '../fixtures/wiki'), content, { recursive: true });
      const accepted = payoff(['accept', 'es/saddle.md', 'zh/saddle.md', 'es/changes/index.md'], {
        cwd: content,
      });
      if (accepted.status !== 0) throw new Error(accepted.stderr);
      const source = join(content, 'en/saddle.md');
      const text = fs.readFileSync(source, 'utf8');
      fs.writeFileSync(source, text.replace('picks the best of them', 'takes the least bad'));
      const changed = join(content, 'en/changes/index.md');
      const before = fs.readFileSync(changed, 'utf8');
      fs.writeFileSync(changed, before.replace('Old news', 'Fresh news').replace(/^Soon.*/m, ''));
      return { CONTENT_DIR: content, SITE_URL: 'https://example.org' };
    },
    '/games',
  );
}

/** Test files run in separate processes. The first to ask builds, and the others wait for it. */
async function buildOnce(
  name: string,
  prepare: (project: string) => Environment,
  base = '',
): Promise<BuiltSite> {
  const project = join(RUNS, `${process.env['TEST_RUN']}-${name}`);
  const failureFile = join(project, 'failure.txt');
  if (claim(project)) {
    try {
      const { status, output } = await build(copyApp(project), {
        ...prepare(project),
        BASE_PATH: base,
      });
      if (status !== 0) throw new Error(output);
    } catch (error) {
      fs.writeFileSync(failureFile, String(error));
    }
  }
  const dist = join(project, 'dist');
  while (!fs.existsSync(failureFile)) {
    if (fs.existsSync(dist)) return { dist, base };
    await setTimeout(200);
  }
  throw new Error(fs.readFileSync(failureFile, 'utf8'));
}

function claim(project: string): boolean {
  fs.mkdirSync(RUNS, { recursive: true });
  try {
    fs.mkdirSync(project);
  } catch {
    return false;
  }
  for (const earlier of fs.readdirSync(RUNS).map((name) => join(RUNS, name))) {
    const modified = fs.statSync(earlier, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (modified < Date.now() - HOUR) fs.rmSync(earlier, { recursive: true, force: true });
  }
  return true;
}
