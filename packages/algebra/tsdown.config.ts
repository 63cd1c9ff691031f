import type { UserConfig } from 'tsdown';
import { library } from '../../tsdown.base.ts';

/** Formulas have an entry of their own, so that reading a game does not load them. */
const config: UserConfig = {
  ...library,
  entry: { index: 'src/index.ts', formulas: 'src/formulas/index.ts' },
};

export default config;
