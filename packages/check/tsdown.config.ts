import type { UserConfig } from 'tsdown';
import { library, licences } from '../../tsdown.base.ts';

const configs: UserConfig[] = [
  {
    ...library,
    entry: { internal: 'src/internal.ts', node: 'src/node/index.ts' },
  },
  { ...library, entry: ['src/index.ts'], dts: { emitDtsOnly: true } },
  // `check` and each of its threads would otherwise load some two hundred modules.
  {
    ...library,
    entry: { index: 'src/index.ts', worker: 'src/node/worker.ts' },
    dts: false,
    plugins: [licences],
    minify: {
      compress: false,
      mangle: false,
      codegen: { removeWhitespace: true, asciiOnly: true },
    },
    // The `main` of jsonc-parser is a UMD file, which cannot be bundled.
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
    deps: {
      // The command must know the errors of `messages` by their class. A bundle of
      // `@exodus/bytes` loses the step that turns on its Chinese encodings.
      alwaysBundle: [/^(?!node:|tinypool$|jschardet$|@exodus\/bytes\/|@payoffwiki\/messages$)/],
      onlyBundle: false,
    },
  },
];

export default configs;
