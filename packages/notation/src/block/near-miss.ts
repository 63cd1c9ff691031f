import { excerpt, nearest, sentences, type Message } from '@payoffwiki/messages';
import { isClaimName } from '../claims/forms.ts';
import { nameList, suggestion } from '../faults.ts';
import { looksNumeric } from '../table/row.ts';
import type { Span } from '../text/span.ts';
import { ALSO_LABELS, SETTING_NAMES, type Dialect } from './draft.ts';

/** A mistake in a line, and the text that should stand in its place if that is known. */
export interface Slip {
  readonly where: Span;
  readonly message: Message;
  readonly right: string | undefined;
}

/** `Sum: 3 4` is a row, and `Sum:` alone a caption. */
export function isLabelOfRow(word: string, rest: string): boolean {
  // `let: a, b, c` and `at: V = 1,5; C = 2` have commas too, but they start with letters or have signs.
  const declares = /^\\?\p{L}[^|\t&]*$|^[^|\t&]*[<>=≤≥≠]/u.test(rest);
  if ((word === 'let' || word === 'at') && declares) return false;
  return ALSO_LABELS.includes(word) && /^$|^[,;]|[|\t&]|\d[,;]?\s+[-−+(]?\d|[,;].*[,;]/.test(rest);
}

/** What is wrong with `word: rest`. If it is a mistake, it must not pass for a title or a row. */
export function unknownSetting(word: Span, rest: string, dialect: Dialect): Slip | undefined {
  const row = /[|\t]/.test(rest) || (looksNumeric(rest) && /\d[\s,;]+\S/.test(rest));
  const meant = /^cols?$/i.test(word.text) ? 'column' : word.text;
  const near = nearest(meant, SETTING_NAMES);
  const mayBeLabel = !near || ALSO_LABELS.includes(near);
  if (rest === '' || ((row || dialect === 'csv') && mayBeLabel)) return undefined;
  const claim = claimMeant(word.text, rest);
  if (claim) {
    const values = { text: excerpt(`${word.text}: ${rest}`), claim: excerpt(claim) };
    return { where: word, message: { key: 'caption.claim', values }, right: undefined };
  }
  const message = sentences(
    { key: 'setting.unknown', values: { word: word.text } },
    suggestion(meant, SETTING_NAMES, {
      key: 'setting.all',
      values: { names: nameList(SETTING_NAMES) },
    }),
  );
  return { where: word, message, right: near };
}

/** The claim in `payoff: value = 9`, as prose has it, or in `value: 9`. */
function claimMeant(word: string, rest: string): string | undefined {
  if (/^payoff$/i.test(word)) return isClaimName(/^[\w-]*/.exec(rest)![0]) ? rest : undefined;
  return /^(?:value|equilibria)$/i.test(word) && looksNumeric(rest)
    ? `${word} = ${rest}`
    : undefined;
}

/** The same for `word rest`, with no colon. */
export function misspeltLine(word: Span, rest: string, line: Span): Slip | undefined {
  if (/^\||\t/.test(rest)) return undefined;
  const name = /[=≈≠:]/.test(rest) && nearest(word.text, ['expect', 'when', 'ask']);
  if (name && name !== word.text.toLowerCase()) {
    const values = { word: word.text, name };
    return { where: word, message: { key: 'line.unknown', values }, right: name };
  }
  const setting = rest.startsWith('=') ? word.text.toLowerCase() : word.text;
  if (!SETTING_NAMES.includes(setting) || rest.includes('|') || looksNumeric(rest))
    return undefined;
  const value = rest.replace(/^(?:=>?|[;,]|->|-(?= )|(?:are|is)(?= )) */, '');
  if (ALSO_LABELS.includes(setting) && !/^(?:keep|drop|[-−]?[\d.,/%]+)$/.test(value))
    return undefined;
  const right = `${setting}: ${value}`;
  const values = { line: excerpt(right) };
  return { where: line, message: { key: 'setting.needsColon', values }, right };
}
