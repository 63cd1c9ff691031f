import type { Claim } from '@payoffwiki/notation/internal';
import type { Judge } from '../judge.ts';

const JUDGES = import.meta.glob<Judge>('./claims/*.ts', { eager: true, import: 'judge' });

/** Each claim about a table is judged by the file of its name. */
export function judgeOf(kind: Claim['kind']): Judge {
  return JUDGES[`./claims/${kind}.ts`]!;
}
