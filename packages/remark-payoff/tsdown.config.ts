import type { UserConfig } from 'tsdown';
import { library } from '../../tsdown.base.ts';

/** `draw` has an entry of its own, so that checking never loads the renderer. */
const config: UserConfig = { ...library, entry: ['src/{index,internal,draw}.ts'] };

export default config;
