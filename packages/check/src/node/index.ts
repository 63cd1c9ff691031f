export { diskFiles } from './disk.ts';
export { edits } from './watch.ts';
export { writeWhole } from './write-whole.ts';
