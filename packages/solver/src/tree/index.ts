export type { Arithmetic } from './arithmetic.ts';
export { createTree, type NodeInput, type TreeInput } from './create-tree.ts';
export { BadTree, Refused, TREE_LIMITS, type Refusal, type TreeFault } from './errors.ts';
export type * from './tree.ts';
export type * from './types.ts';
export { analyseTree } from './analyse-tree.ts';
export { pathTo, pureBehaviour } from './structure.ts';
export { testProfile } from './test-profile.ts';
export { treeJson, type TreeJson } from './tree-json.ts';
