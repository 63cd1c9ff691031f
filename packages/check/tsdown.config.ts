import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import type { Rolldown, UserConfig } from 'tsdown';
import { lazyBuiltins, library, program } from '../../tsdown.base.ts';

// Cached verdicts must not outlive the code that gave them.
const checker = '../{solver,messages,notation,claims,render,remark-payoff,translation,check}';
const sources = [`${checker}/src/**/*.{ts,json}`, '../../pnpm-lock.yaml'];
const hash = createHash('sha256');
for (const path of globSync(sources).sort()) hash.update(readFileSync(path));

const useBundledWork: Rolldown.Plugin = {
  name: 'use-bundled-work',
  resolveId: (id) => (id.endsWith('/work.ts') ? { id: './work.js', external: true } : null),
};

const configs: UserConfig[] = [
  {
    ...library,
    entry: ['src/{index,internal,worker}.ts'],
    define: { CHECKER_DIGEST: JSON.stringify(hash.digest('hex')) },
    plugins: [useBundledWork, lazyBuiltins],
  },
  // Every thread loads the checker, which would otherwise be some two hundred modules.
  {
    ...program,
    entry: ['src/run/work.ts'],
    deps: { alwaysBundle: [/^(?!node:)/], onlyBundle: false },
    minify: {
      compress: false,
      mangle: false,
      codegen: { removeWhitespace: true, asciiOnly: true },
    },
  },
];

export default configs;
