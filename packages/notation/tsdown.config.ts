import type { UserConfig } from 'tsdown';
import { library, licences } from '../../tsdown.base.ts';

// htmlparser2 is bundled, because loading its many small modules would slow the start of every command.
const config: UserConfig = { ...library, plugins: [licences] };

export default config;
