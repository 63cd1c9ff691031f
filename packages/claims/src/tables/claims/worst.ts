import type { Judge } from '../../judge.ts';
import { extreme } from '../amount.ts';

export const judge: Judge<'worst'> = extreme('worst');
