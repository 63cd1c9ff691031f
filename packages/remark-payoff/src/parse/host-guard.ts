import { IssueError } from '@payoffwiki/messages';
import type { Construct, Extension, ParseContext, State } from 'micromark-util-types';
import { checkText } from '../limits.ts';

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    pastLimit: 'pastLimit';
  }
}

/** Each parse has its own context, so this says whether a text has been looked at. */
const guarded = new WeakSet<ParseContext>();

const skipIfPastLimit: Construct = {
  tokenize(effects, ok, nok) {
    if (guarded.has(this.parser)) return nok;
    guarded.add(this.parser);
    const rest: State = (code) => {
      if (code === null) {
        const text = this.sliceSerialize(effects.exit('pastLimit'));
        return isPastLimit(text) ? ok(code) : nok(code);
      }
      effects.consume(code);
      return rest;
    };
    return (code) => {
      effects.enter('pastLimit');
      return rest(code);
    };
  },
  // micromark asks every construct at this level how it ends.
  exit() {},
};

function isPastLimit(text: string): boolean {
  try {
    checkText(text);
    return false;
  } catch (error) {
    if (error instanceof IssueError) return true;
    throw error;
  }
}

const CONTAINER_MARKS = Array.from('>*+-[0123456789', (mark) => mark.charCodeAt(0));

/**
 * Reads the whole text before the host's parser does. A text that would stall the parser becomes an
 * empty tree, and the plugin then reports the limit. `null` stands for any other first character.
 */
export const hostGuard: Extension = {
  document: Object.fromEntries([...CONTAINER_MARKS, null].map((code) => [code, skipIfPastLimit])),
};
