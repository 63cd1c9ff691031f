import { isSign, shapeOf, UNKNOWN, type Token } from './token.ts';
import { CONNECTIVE, CONSEQUENCE } from './words.ts';

export type Side = readonly Token[];

/** Two neighbouring sides of a chain. */
export interface Link {
  readonly left: Side;
  readonly relation: string;
  readonly right: Side;
  /** The relation starts a line, which therefore rewrites the line before. */
  readonly rewrites: boolean;
}

/** A chain such as `a = b < c`. Without a relation it has no links. */
export interface Statement {
  readonly links: readonly Link[];
  /** What joins it to the statement before: an arrow, a new `line`, or a `comma` or the like. */
  readonly after: string;
}

interface Piece {
  readonly tokens: Token[];
  readonly after: string;
}

const OPERATORS = ['+', '-', '·', '×', '*', '/', '÷'];
const LINE_START: Token = { kind: 'row', text: '' };
const isRelation = (token: Token | undefined) => token?.kind === 'relation';
const isBlank = ({ kind }: Token) => kind === 'gap' || kind === 'column';
const wantsMore = (token: Token | undefined) => isRelation(token) || isSign(token, ...OPERATORS);

function depthChange(token: Token): number {
  return isSign(token, '(', '[', '{', '⌊', '⌈')
    ? 1
    : isSign(token, ')', ']', '}', '⌋', '⌉')
      ? -1
      : 0;
}

export function statementsOf(tokens: readonly Token[]): Statement[] {
  const rows: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === 'row') rows.push([]);
    else rows.at(-1)!.push(token);
  }
  const pieces: Piece[] = [];
  /** The chain that the next line may continue. */
  let open: Piece | undefined;
  let arrow: string | undefined;
  for (const row of rows) {
    const split = splitRow(row);
    const own = split.filter((piece) => piece.tokens.length > 0);
    const [first] = own;
    if (first?.after === 'line' && arrow) own[0] = { ...first, after: arrow };
    else if (first?.after === 'line' && open && carryOn(open, first, isBlank(row[0]!)))
      own[0] = open;
    arrow = split.at(-1)!.tokens.length === 0 ? /[⇒⇔]/.exec(split.at(-1)!.after)?.[0] : undefined;
    if (!first) continue;
    pieces.push(...own.filter((piece) => piece !== open));
    const chains = own.filter((piece) => piece.tokens.some(isRelation));
    const isClear = chains.slice(1).every(({ after }) => after !== 'comma');
    open = isClear ? (chains.at(-1) ?? own.at(-1)) : undefined;
  }
  return pieces.map(({ tokens: own, after }, at) => {
    // In `mean of 2, 4, 6 = 4` and in `1/2 = 0, 5`, the comma does not end a side.
    const endsList =
      after === 'comma' && isItem(pieces[at - 1]) && isRelation(own[1]) && own[0]!.decimal;
    const next = pieces[at + 1];
    const startsList = next?.after === 'comma' && isItem(next) && mayBeDigits(next.tokens);
    return {
      after,
      links: linksOf([...(endsList ? [UNKNOWN] : []), ...own, ...(startsList ? [UNKNOWN] : [])]),
    };
  });
}

const isItem = (piece: Piece | undefined) => piece !== undefined && !piece.tokens.some(isRelation);

/** What cannot be read may be digits too, as in the recurring decimal `0,\widehat{3}`. */
const mayBeDigits = ([first, second]: Side) =>
  first!.kind === 'number' || (first!.kind === 'unknown' && !second);

/** Adds a line to the chain above it, if it continues that chain. */
function carryOn({ tokens: above }: Piece, { tokens }: Piece, isIndented: boolean): boolean {
  const [last, first] = [above.at(-1), tokens[0]];
  const isWhole = tokens.some(isRelation);
  if (isRelation(first)) {
    // Some repeat the sign at the end of one line and the start of the next.
    if (isRelation(last)) above.pop();
    above.push(LINE_START);
  } else if (wantsMore(last)) {
    if (isSign(first, '+', '·', '×') && last!.text === first!.text) above.pop();
  } else if (isSign(first, '-') && isWhole) {
    if (!isIndented && above.some(isRelation)) return false;
    above.push(UNKNOWN);
  } else if (!wantsMore(first)) {
    if (isWhole || first!.kind === 'word') return false;
    above.push(UNKNOWN);
  }
  above.push(...tokens);
  return true;
}

function splitRow(row: readonly Token[]): Piece[] {
  const pieces: Piece[] = [{ tokens: [], after: 'line' }];
  let depth = 0;
  for (const [at, token] of row.entries()) {
    const { tokens } = pieces.at(-1)!;
    depth = Math.max(0, depth + depthChange(token));
    const next = isBlank(token) ? row.slice(at).find((later) => !isBlank(later)) : row[at + 1];
    const after = depth === 0 ? separator(token, tokens.at(-1), next) : undefined;
    // The words in `and half of 10 = 5` may act on the number after them.
    const isPhrase =
      token.kind === 'word' &&
      after === 'comma' &&
      /\p{L}+ \p{L}.*[^:：,)\s]\s*$/u.test(token.text);
    const start = isPhrase && next?.kind === 'number' ? [UNKNOWN] : [];
    if (after === 'comma' && tokens.length === 0) tokens.push(...start);
    else if (after) pieces.push({ tokens: start, after });
    else if (!isBlank(token)) tokens.push(token);
    // In `a = b \quad -c = d`, the minus may belong to either.
    else if (tokens.length > 0 && !wantsMore(tokens.at(-1)) && !isRelation(next))
      tokens.push(UNKNOWN);
  }
  return pieces;
}

function separator(token: Token, last: Token | undefined, next: Token | undefined) {
  if (token.kind === 'arrow') return token.text;
  if (token.kind === 'word') {
    const text = token.text.trim();
    if (CONSEQUENCE.test(text)) return '⇒';
    return CONNECTIVE.test(text) && !wantsMore(last) && !wantsMore(next) ? 'comma' : undefined;
  }
  if (isSign(token, ':')) return last?.kind === 'word' && !isRelation(next) ? 'comma' : undefined;
  if (isSign(token, '.'))
    return !next || isBlank(next) || next.kind === 'word' ? 'comma' : undefined;
  if (isSign(token, ',', ';')) return 'comma';
  if (!isBlank(token) || wantsMore(last)) return undefined;
  return token.kind === 'column' || !wantsMore(next) ? 'comma' : undefined;
}

function linksOf(tokens: readonly Token[]): Link[] {
  const links: Link[] = [];
  let side: Token[] = [];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    depth = Math.max(0, depth + depthChange(token));
    if (depth === 0 && isRelation(token)) {
      const rewrites = tokens[at - 1] === LINE_START;
      links.push({ left: side, relation: token.text, right: (side = []), rewrites });
    } else if (token !== LINE_START) side.push(token);
  }
  // `u(A) = 3p \\ = 1 - p = u(B)` sets two named things equal, which is an equation to solve.
  const [first, last] = [links[0], links.at(-1)];
  const isEquated =
    links.length === 3 && isName(first!.left) && isName(last!.right) && !last!.rewrites;
  return isEquated ? links.map((link) => ({ ...link, rewrites: false })) : links;
}

const isName = (side: Side) => /^x\([^()]*\)$/.test(shapeOf(side)) && !/[-+]/.test(shapeOf(side));
