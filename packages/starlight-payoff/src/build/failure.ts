import type { Message } from '@payoffwiki/messages';
import { AstroError } from 'astro/errors';
import { say } from './say.ts';

/** A user's mistake. Astro prints it with its hint, and with no stack. */
export function failure(message: Message, hint?: Message): Error {
  return Object.assign(new AstroError(say(message), hint && say(hint)), { stack: '' });
}
