export { termFixes } from './prose-diagnostics.ts';
