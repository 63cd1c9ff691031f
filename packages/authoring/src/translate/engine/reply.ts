import type { Message } from '@payoffwiki/messages';

/** An engine's answer for one text, or why there is none. */
export type Reply = { readonly text: string } | { readonly failure: Message };
