export { handoutsOnDisk } from './handouts-on-disk.ts';
export { initOnDisk } from './init-on-disk.ts';
export { translateOnDisk } from './translate-on-disk.ts';
export { writeChange } from './write-change.ts';
