import type { UserConfig } from 'tsdown';
import { program } from '../../tsdown.base.ts';

// The three packages that `solve` needs are bundled, and it loads only the frame, games and views.
const config: UserConfig = {
  ...program,
  entry: ['src/main.ts'],
  // Node 20 starts this a tenth sooner than ES modules. What is not bundled must come by `import()`.
  format: 'cjs',
  checks: { legacyCjs: false },
  deps: {
    alwaysBundle: [/^@payoffwiki\/(solver|messages|notation|claims|render)\b/],
    onlyBundle: false,
  },
  minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
  outputOptions: {
    codeSplitting: {
      includeDependenciesRecursively: true,
      groups: [
        {
          name: 'frame',
          test: /cli.src.(command|failure|help|parse-call|print|progress)\.ts$/,
          priority: 2,
        },
        { name: 'games', test: /cli.src.commands.solve\.ts$/, priority: 1 },
      ],
    },
  },
};

export default config;
