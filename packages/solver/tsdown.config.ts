import { library } from '../../tsdown.base.ts';

export default {
  ...library,
  entry: { index: 'src/index.ts', internal: 'src/internal.ts', tree: 'src/tree/index.ts' },
};
