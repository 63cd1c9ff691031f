export type { Diagnostic } from '@payoffwiki/messages';
export { check, type CheckOptions, type CheckResult } from './node/check.ts';
