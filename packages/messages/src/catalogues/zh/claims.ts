import type { Translated } from '../../template.ts';
import type { claims as english } from '../en/claims.ts';

export const claims: Translated<typeof english> = {};
