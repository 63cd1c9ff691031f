import { IssueError } from '@payoffwiki/messages';
import { Rational } from '@payoffwiki/solver';
import { writeNumber } from '../numbers/write-number.ts';
import type { Notation } from './claim.ts';
import { readClaim } from './read-claim.ts';
import { withMark } from './read/expressions.ts';
import { labelsFor, lookUp } from './read/labels.ts';
import type { Token } from './read/reader.ts';
import { insideQuotes } from './read/span.ts';
import { writeName } from './write-name.ts';

/**
 * The same claim in another file's labels and decimal mark, and otherwise as it was typed. A claim
 * that cannot be read is returned as it is, for the checker to report.
 */
export function rewriteClaim(text: string, from: Notation, to: Notation): string {
  let tokens: readonly Token[];
  try {
    // A square root is written alike in every file, so its value does not matter here.
    ({ tokens } = readClaim(text, from, () => ({ value: Rational.ZERO })));
  } catch (error) {
    if (error instanceof IssueError) return text;
    throw error;
  }
  let [result, done] = ['', 0];
  for (const token of tokens.toSorted((a, b) => a.span.start - b.span.start)) {
    const { start, text: typed } = token.span;
    const alike = from.decimal === to.decimal;
    result += text.slice(done, start);
    result += token.type === 'name' ? rename(token, to) : alike ? typed : renumber(token, to);
    done = start + typed.length;
  }
  return result + text.slice(done);
}

function rename({ span, player, move }: Token & { type: 'name' }, to: Notation): string {
  if (!to.example.game.moves[player]) return span.text;
  const lists = labelsFor(to, move === undefined ? undefined : player);
  const index = move ?? player;
  const label = lists
    .map((labels) => labels[index])
    .find((each) => each !== undefined && lookUp([each], lists).length === 1);
  const typed = insideQuotes(span) ?? span.text;
  return label === undefined || lookUp([typed], [[label]]).length > 0
    ? span.text
    : writeName(label);
}

function renumber(token: Token, { decimal }: Notation): string {
  const { text } = token.span;
  if (token.type === 'expression') return withMark(text, decimal === 'comma' ? ',' : '.');
  if (token.type !== 'number') return decimal === 'comma' ? ';' : ',';
  if (!/[.,．，]/.test(text)) return text;
  // An exponent stays, since it says which digit is the last.
  if (/\de/i.test(text)) return text.replace(/[.,]/, decimal === 'comma' ? ',' : '.');
  const written = writeNumber(token.numeral.value, token.numeral.spelling, decimal);
  return text.includes('\\%') ? written.replace('%', '\\%') : written;
}
