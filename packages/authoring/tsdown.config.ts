import { library } from '../../tsdown.base.ts';

export default { ...library, entry: ['src/{index,internal}.ts', 'src/node/index.ts'] };
