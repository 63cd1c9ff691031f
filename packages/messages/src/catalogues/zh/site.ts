import type { Translated } from '../../template.ts';
import type { site as english } from '../en/site.ts';

export const site: Translated<typeof english> = {};
