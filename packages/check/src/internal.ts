export { Checker } from './checker.ts';
export { compareFiles } from './compare-files.ts';
