import type { Translated } from '../../template.ts';
import type { command as english } from '../en/command.ts';

export const command: Translated<typeof english> = {};
