import type { UserConfig } from 'tsdown';
import { library, licences } from '../../tsdown.base.ts';
import { styleSheet } from './style-sheet.ts';

// An extension is installed without `node_modules`, so everything is bundled.
const config: UserConfig = {
  ...library,
  entry: {
    extension: 'src/extension.ts',
    'preview-thread': 'src/preview/thread.ts',
    server: 'src/server.ts',
    'server-thread': 'src/server-thread.ts',
  },
  dts: false,
  copy: ['../../LICENSE'],
  plugins: [licences, styleSheet],
  minify: { compress: false, mangle: false, codegen: { removeWhitespace: true, asciiOnly: true } },
  // The `main` of jsonc-parser is a UMD file, which cannot be bundled.
  inputOptions: { resolve: { mainFields: ['module', 'main'] } },
  deps: { neverBundle: ['vscode'], onlyBundle: false },
};

export default config;
