import { suggest } from '../faults.ts';
import { nearest } from '@payoffwiki/messages';
import { excerpt } from '@payoffwiki/messages';
import { looksNumeric } from '../table/row.ts';
import { SETTING_NAMES, type Dialect } from './draft.ts';

/** What is wrong with `word: rest`, which must not pass for a title or a row if it is a slip. */
export function unknownSetting(word: string, rest: string, dialect: Dialect): string | undefined {
  const row = /[|\t]/.test(rest) || (looksNumeric(rest) && /\d[\s,;]+\S/.test(rest));
  const meant = /^cols?$/i.test(word) ? 'column' : word;
  if (rest === '' || ((row || dialect === 'csv') && !nearest(meant, SETTING_NAMES)))
    return undefined;
  return `"${word}" is not a setting. ${suggest(meant, SETTING_NAMES, 'settings')}`;
}

/** The same for `word rest`, with no colon. */
export function misspeltLine(word: string, rest: string): string | undefined {
  if (/^\||\t/.test(rest)) return undefined;
  const meant = /[=≈≠:]/.test(rest) && nearest(word, ['expect', 'when', 'ask']);
  if (meant && meant !== word.toLowerCase())
    return `"${word}" starts no known line. Did you mean "${meant}"?`;
  const setting = rest.startsWith('=') ? word.toLowerCase() : word;
  if (!SETTING_NAMES.includes(setting) || rest.includes('|') || looksNumeric(rest))
    return undefined;
  return `A setting takes a colon. Write "${setting}: ${excerpt(rest.replace(/^= */, ''))}".`;
}
