export { translateOnDisk } from './translate-on-disk.ts';
export { writeChange } from './write-change.ts';
