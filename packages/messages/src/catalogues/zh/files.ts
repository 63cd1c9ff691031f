import type { Translated } from '../../template.ts';
import type { files as english } from '../en/files.ts';

export const files: Translated<typeof english> = {};
