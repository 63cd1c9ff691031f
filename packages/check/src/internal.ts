export { Checker } from './checker.ts';
export { compareFiles } from './compare-files.ts';
export { LiveChecker } from './live-checker.ts';
