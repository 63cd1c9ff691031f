export type { Takes } from './read/subject.ts';
export type Gives = string;
