import { randomUUID } from 'node:crypto';
import { defineConfig } from 'vitest/config';
import { LongestFirst } from './test/support/longest-first.ts';
import { SkipReporter } from './test/support/skip-reporter.ts';

const NOT_TESTS = ['**/node_modules/**', '**/fixtures/**'];

/** Tests that mostly start other programs: the command, npm, Astro or a browser. */
const SYSTEM = [
  'test/**/*.test.ts',
  'packages/{authoring,check,cli,language-server}/test/**/*.test.ts',
  'apps/vscode/test/extension.test.ts',
  'packages/starlight-payoff/test/*.test.ts',
  'packages/*/test/**/*browser.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'system', include: SYSTEM, exclude: NOT_TESTS } },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{apps,packages}/*/test/**/*.test.ts'],
          exclude: [...NOT_TESTS, ...SYSTEM],
          // Loading the packages again for each file would take longer than most files' tests.
          isolate: false,
        },
      },
    ],
    // The default leaves one core free, which on two cores means one file at a time.
    maxWorkers: '100%',
    sequence: { sequencer: LongestFirst },
    setupFiles: ['test/support/seed.ts'],
    // Names this run, so that its test files can share one build of the site.
    env: { TEST_RUN: process.env['TEST_RUN'] ?? randomUUID() },
    reporters: ['default', new SkipReporter()],
    // Built packages run as users get them, untouched by Vite.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    // Time-outs only stop a hang: speed is the benchmarks' business.
    testTimeout: 300_000,
    hookTimeout: 900_000,
  },
});
