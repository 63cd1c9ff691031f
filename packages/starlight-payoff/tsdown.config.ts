import type { UserConfig } from 'tsdown';
import { library, licences } from '../../tsdown.base.ts';

const configs: UserConfig[] = [
  // Pages, components and what they import ship as source, for the user's Astro to compile.
  { ...library, entry: ['src/{index,loader}.ts'] },
  // The editor's worker is the whole checker. As one finished file, it costs a site's build nothing.
  {
    entry: { 'editor-worker': 'src/editor/worker/index.ts' },
    platform: 'browser',
    target: 'es2023',
    logLevel: 'warn',
    dts: false,
    minify: true,
    plugins: [licences],
    // In a worker, the Markdown parser must not take its variant that uses the DOM.
    inputOptions: { resolve: { conditionNames: ['worker', 'browser', 'import', 'default'] } },
    outputOptions: { codeSplitting: false },
    // Those two read game files in old encodings, which the editor never opens.
    deps: {
      alwaysBundle: [/./],
      neverBundle: ['jschardet', /^@exodus\/bytes\//],
      onlyBundle: false,
    },
  },
];

export default configs;
