import { isClaimName } from '@payoffwiki/claims';
import { nearest, type Range } from '@payoffwiki/messages';
import { splitClaim } from '../claims/syntax.ts';

/** Text that looks like a claim or a block, wherever it stands. */
export interface LookAlike extends Range {
  readonly form:
    | 'backticks' // `payoff: value`
    | 'wideBackticks' // ｀payoff: value｀
    | 'quotes' // ‘payoff: value’
    | 'bare' // payoff: value = 3
    | 'misshapen' // `payoff`: value = 3
    | 'tex' // \payoff{value}
    | 'fence' // ```payoff
    | 'comment' // <!-- expect value = 3 -->
    | 'expect'; // expect value = 3
}

const WORD = String.raw`(?<word>p[a-z-]{3,7})`;
const PREFIX = new RegExp(String.raw`(?<!\\)(?:payoff|(?<![a-z\d])${WORD})(?![a-z\d])`, 'gi');
const TEX = new RegExp(
  String.raw`(?<!\\)\\${WORD}\s*[{｛](?=(?:\s*[^\s:：(){}="]{1,100}\s*[:：])?(?<rest>[^}\n]{0,200}))`,
  'gi',
);
const FENCE = new RegExp(
  String.raw`(?:(?<![\x60｀~～'‘’´·])[\x60｀~～'‘’´·]{2,}|:::)[ \t]*\{?\.?${WORD}\}?(?=[ \t]*$|[ \t]+(?:\{|[\w-]+=))`,
  'gim',
);
/** Another word in the place of "payoff", such as its translation. */
const OTHER_WORD =
  /(?<=[`｀])(?!payoff\b)[\p{L}\p{Cf}-]{1,30}(?: [^\s:：`]{1,100})? ?[:：](?<rest>[^`｀\r\n]{1,200})/giu;
/** The keyword and a statement with the wrong marks between them: `payoff(id): …`, `payoff{…}`. */
const MISSHAPEN =
  /(?<![\\a-z\d])payoff(?:[([#][\w.-]{1,100}[)\]]?[:：]|[:： ]{0,3}[`{}][:： `]{0,3})(?=(?<rest>[^`\r\n]{1,200}))/gi;
const EXPECT = /^(?<indent>[ \t>]*)(?:expect|ask)[ \t]+(?<rest>.*)/gm;
/** A word processor turns two hyphens into a dash. */
const COMMENT = /[<＜][!！]?[-–—]{1,3}\s*expect\s+(?=(?<rest>.{1,200}))/gi;

const AFTER_WORD = /^(?:\s+(?<id>[^\s:：()=`]{1,100}))?\s*[:：]\s*(?<rest>[^`｀\r\n]*)/;
const STATEMENT =
  /^\s*[-−]?(?<name>[a-z][a-z-]*)\s*(?:[(（][^)）]*[)）])?\s*(?<relation>[=＝≈≠~≤≥]|[<>](?=[= ]|-?\d)|!=|\\approx)?/i;
/** As in a manual's `\payoff{CLAIM}`. */
const PLACEHOLDER = /^(?:[A-Z]+|…|\.{3})$/;
const QUOTE = /['"‘’“”´′＇「『«]/;
/** How much of the text after a word can be part of its claim. */
const REACH = 300;

export function resemblesPayoff(word: string): boolean {
  // Most words fail the first test, which is the cheap one.
  return /^p(?=.*[of]).{3,7}$/i.test(word) && nearest(word, ['payoff']) !== undefined;
}

/** How much of a claim `text` is: `value` is a question, and `value = 3` a statement. */
function claimIn(text: string): 'question' | 'statement' | undefined {
  const { name, relation } = STATEMENT.exec(text)?.groups ?? {};
  if (!name || !isClaimName(name)) return undefined;
  return relation ? 'statement' : 'question';
}

/** These names of claims are common in other code too. Each pattern is what only a claim has. */
const TELLS_OF_A_CLAIM = new Map([
  ['type', /-sum|symmetric|degenerate|dominance|dilemma|coordination/i],
  ['path', /^[^/\\]*[,，、]/],
  ['threshold', /[(（]/],
  ['strategies', /[(（]/],
  ['belief', /[(（]/],
]);

/** Whether `text` is a claim even with no "payoff" before it. `type = module` is not. */
export function isClaimByItself(text: string): boolean {
  const name = STATEMENT.exec(text)?.groups?.['name']?.toLowerCase() ?? '';
  return claimIn(text) === 'statement' && (TELLS_OF_A_CLAIM.get(name)?.test(text) ?? true);
}

/** `ids` are those of the page's blocks. */
export function lookAlikes(text: string, ids: ReadonlySet<string | undefined>): LookAlike[] {
  const found: LookAlike[] = [];
  const add = (form: LookAlike['form'], start: number, length: number) =>
    found.push({ form, start, end: start + length });
  for (const { 0: word, index } of text.matchAll(PREFIX)) {
    const claim = claimAt(text, index, word, ids);
    if (claim) found.push(claim);
  }
  const seen = new Set(found.map(({ end }) => end));
  for (const { 0: code, index, groups } of text.matchAll(OTHER_WORD)) {
    if (isClaimByItself(groups!['rest']!) && !seen.has(index + code.length + 1))
      add('bare', index, code.length);
  }
  const starts = new Set(found.map(({ start }) => start));
  for (const { 0: opening, index, groups } of text.matchAll(MISSHAPEN)) {
    if (claimIn(groups!['rest']!) === 'statement' && !starts.has(index) && !starts.has(index - 1))
      add('misshapen', index, opening.length);
  }
  for (const { 0: opening, index, groups } of text.matchAll(TEX)) {
    const { word, rest } = groups as { word: string; rest: string };
    if (word !== 'payoff' && !(claimIn(rest) && resemblesPayoff(word))) continue;
    if (PLACEHOLDER.test(rest) && !claimIn(rest)) continue;
    const closing = text.slice(index, index + REACH).search(/[}\r\n]|$/);
    add('tex', index, Math.max(opening.length, closing + Number(text[index + closing] === '}')));
  }
  for (const { 0: fence, index, groups } of text.matchAll(FENCE)) {
    if (resemblesPayoff(groups!['word']!)) add('fence', index, fence.length);
  }
  for (const { 0: line, index, groups } of text.matchAll(EXPECT)) {
    const { indent, rest } = groups as { indent: string; rest: string };
    if (claimIn(rest) === 'statement')
      add('expect', index + indent.length, line.length - indent.length);
  }
  for (const { 0: opening, index, groups } of text.matchAll(COMMENT)) {
    if (claimIn(groups!['rest']!)) add('comment', index, opening.length);
  }
  return found.sort((a, b) => a.start - b.start);
}

function claimAt(
  text: string,
  index: number,
  word: string,
  ids: ReadonlySet<string | undefined>,
): LookAlike | undefined {
  const mark = text[index - 1] ?? '';
  const after = text.slice(index + word.length, index + REACH);
  if (mark === '`' || mark === '｀') {
    // A backslash says that the backtick is meant as text.
    if (text[index - 2] === '\\') return undefined;
    const isFence = text[index - 2] === mark && !/^[^\r\n]*[:：]/.test(after);
    if (isFence) return undefined;
    const code = word + /^[^`｀]*/.exec(after)![0];
    if (!splitClaim(code) && !intendedClaim(code)) return undefined;
    const line = /^.*/.exec(code)![0];
    const end = index + line.length + Number(/[`｀]/.test(text[index + line.length] ?? ''));
    return { form: mark === '`' ? 'backticks' : 'wideBackticks', start: index - 1, end };
  }
  const match = AFTER_WORD.exec(after);
  if (!match) return undefined;
  const { id, rest } = match.groups as { id?: string; rest: string };
  const claim = claimIn(rest);
  const isQuoted = QUOTE.test(mark);
  // Plain prose can say "the payoff matrix: value = 3".
  const isClaim = isQuoted ? claim !== undefined : claim === 'statement' && (!id || ids.has(id));
  if (!isClaim || !resemblesPayoff(word)) return undefined;
  const end =
    index + word.length + match[0].length - rest.length + STATEMENT.exec(rest)![0].trimEnd().length;
  return { form: isQuoted ? 'quotes' : 'bare', start: index, end };
}

const MISTYPED =
  /^(?<word>p[\w-]{3,7})(?:(?<id>\s[^\s:：]+)?\s?(?<colon>[:：])\s*|[\s;；]+)(?<rest>\S.*)$/is;
const ANY_STATEMENT = /^[-−]?[a-z-]+(?:\([^)]*\))?\s*(?:[=≈≠~<>≤≥]|!=)/;

/** For code that was meant as a claim and would go unchecked: how to write it. */
export function intendedClaim(code: string): string | undefined {
  const { word = '', id = '', colon, rest = '' } = MISTYPED.exec(code)?.groups ?? {};
  if (!resemblesPayoff(word)) return undefined;
  if (ANY_STATEMENT.test(rest) || (colon && rest === 'value')) return `payoff${id}: ${rest}`;
  const [, name, statement = ''] = /^([^\s=]+)\s+(.*)$/s.exec(rest) ?? [];
  return !colon && claimIn(statement) === 'statement' ? `payoff ${name}: ${statement}` : undefined;
}
