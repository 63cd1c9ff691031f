import type { Judge } from '../../judge.ts';
import { extreme } from '../amount.ts';

export const judge: Judge<'best'> = extreme('best');
