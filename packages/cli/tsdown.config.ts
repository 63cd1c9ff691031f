import type { UserConfig } from 'tsdown';
import { library, licences } from '../../tsdown.base.ts';

// A short `solve` is mostly the loading of modules, so what it needs is bundled. `messages` stays
// outside, since the command must know the errors of other packages by their class. So does
// `@exodus/bytes`, whose bundle loses the step that turns on its Chinese encodings.
const config: UserConfig = {
  ...library,
  entry: ['src/main.ts'],
  dts: false,
  plugins: [licences],
  deps: {
    alwaysBundle: [/^@payoffwiki\/(?:solver|algebra|notation|claims|render)\b/],
    onlyBundle: false,
  },
  minify: { compress: false, mangle: false, codegen: { removeWhitespace: true, asciiOnly: true } },
};

export default config;
