import { library } from '../../tsdown.base.ts';

export default { ...library, entry: ['src/main.ts'], dts: false };
