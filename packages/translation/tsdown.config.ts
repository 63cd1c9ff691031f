import { library } from '../../tsdown.base.ts';

export default { ...library, entry: ['src/{index,internal,detector}.ts'] };
