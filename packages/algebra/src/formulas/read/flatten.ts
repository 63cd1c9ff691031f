import { symbolToken } from './symbols.ts';
import { spell, UNKNOWN, type Span, type Token } from './token.ts';

/** The fields that we read of a node in KaTeX's parse tree. KaTeX has no types for it. */
export interface TexNode {
  readonly type: string;
  readonly loc?: (Span & { readonly lexer: { readonly input: string } }) | null;
  readonly body?: Nodes;
  readonly base?: Nodes;
  readonly sup?: Nodes;
  readonly sub?: Nodes;
  readonly numer?: Nodes;
  readonly denom?: Nodes;
  readonly index?: Nodes;
  readonly mathml?: Nodes;
  readonly display?: Nodes;
  readonly text?: string;
  readonly name?: string;
  readonly label?: string;
  readonly font?: string;
  readonly left?: string;
  readonly right?: string;
  readonly delim?: string;
  readonly leftDelim?: string | null;
  readonly hasBarLine?: boolean;
  readonly dimension?: { readonly number: number; readonly unit: string };
}

type Nodes = TexNode | null | undefined | readonly Nodes[];

export interface Parsed {
  readonly tex: string;
  readonly tree: readonly TexNode[];
  /** Groups in braces that stand for something else, by the offset of the opening brace. */
  readonly claims?: ReadonlyMap<number, readonly TexNode[]> | undefined;
}

const plain = (kind: Token['kind']): Token => ({ kind, text: '' });
const NAMING_ACCENTS: Record<string, string> = { '\\bar': '̄', '\\hat': '̂', '\\tilde': '̃' };

export function flatten(nodes: Nodes, source: Parsed): Token[] {
  if (!nodes) return [];
  if (!('type' in nodes)) return nodes.flatMap((node) => flatten(node, source));
  const { loc, body } = nodes;
  const span = loc?.lexer.input === source.tex ? { start: loc.start, end: loc.end } : undefined;
  const inner = (part: Nodes) => flatten(part, source);
  const holding = (kind: Token['kind'], ...parts: Nodes[]) => [
    { kind, text: kind === 'script' ? '^' : kind, parts: parts.map(inner) },
  ];
  switch (nodes.type) {
    case 'atom':
    case 'mathord':
    case 'textord':
      return [{ ...symbolToken(nodes.text!), span }];
    case 'ordgroup': {
      const claim = span && source.claims?.get(span.start);
      if (claim) return [{ ...holding('claim', claim)[0]!, span }];
      const tokens = inner(body);
      return spell(tokens) === ',' ? [{ kind: 'sign', text: '{,}', span }] : tokens;
    }
    case 'styling':
    case 'sizing':
    case 'color':
    case 'tag':
    case 'mclass':
      return inner(body);
    case 'enclose':
      return /box/.test(nodes.label!) ? inner(body) : [UNKNOWN];
    case 'htmlmathml':
      return inner(nodes.mathml);
    case 'mathchoice':
      return inner(nodes.display);
    case 'genfrac':
      if (nodes.hasBarLine === Boolean(nodes.leftDelim)) return [UNKNOWN];
      return holding(nodes.hasBarLine ? 'fraction' : 'binomial', nodes.numer, nodes.denom);
    case 'sqrt':
      return holding('root', body, nodes.index);
    case 'supsub': {
      const base = nodes.base as TexNode | undefined;
      if (base?.type === 'horizBrace') return underBrace(inner(base.base));
      return [...inner(base), ...holding('script', nodes.sup, nodes.sub)];
    }
    case 'accent': {
      const [letter, ...rest] = inner(nodes.base);
      const mark = NAMING_ACCENTS[nodes.label!];
      const isName = mark && letter?.kind === 'letter' && rest.length === 0;
      return [isName ? { ...letter, text: letter.text + mark } : UNKNOWN];
    }
    case 'font':
      return inFont(inner(body));
    case 'text':
    case 'operatorname':
      return [{ kind: 'word', text: wordsOf(body) }];
    case 'op':
      return [
        /^\\m(?:ax|in)$/.test(nodes.name!) ? { kind: 'function', text: nodes.name! } : UNKNOWN,
      ];
    case 'delimsizing':
      return [symbolToken(nodes.delim!)];
    case 'leftright':
      return bracketed(nodes, source);
    case 'array': {
      const rows = (body as Nodes[][]).flatMap((cells) => [
        ...rowOf(cells.map(inner)),
        plain('row'),
      ]);
      // What follows the environment does not continue its last line.
      return [...rows.slice(0, -1), plain('column')];
    }
    case 'cr':
      return [plain('row')];
    case 'spacing':
      return [plain('space')];
    case 'kern': {
      const { number, unit } = nodes.dimension!;
      return [plain(unit === 'mu' || number <= 0 ? 'space' : 'gap')];
    }
    default:
      return [UNKNOWN];
  }
}

/** A brace under a sum may group it or only label it. */
const underBrace = (tokens: Token[]) =>
  tokens.some(({ text }) => text === '+' || text === '-') ? [UNKNOWN] : tokens;

/** A bold 12 is an answer, but a bold 1 or x is a vector. */
function inFont(tokens: Token[]): Token[] {
  const text = spell(tokens);
  if (/\p{L}/u.test(tokens.map((token) => (token.parts ? '' : token.text)).join('')))
    return [{ kind: 'word', text: text.length > 1 ? text : `_${text}` }];
  return /^[01]$/.test(text) ? [UNKNOWN] : tokens;
}

function wordsOf(nodes: Nodes): string {
  if (!nodes) return '';
  if (!('type' in nodes)) return nodes.map(wordsOf).join('');
  return nodes.type === 'spacing' ? ' ' : (nodes.text ?? wordsOf(nodes.body));
}

/** In `a &= b & c &= d`, every second `&` ends an equation. */
const rowOf = (cells: Token[][]) =>
  cells.flatMap((cell, index) =>
    index === 0 ? cell : [plain(index % 2 ? 'gap' : 'column'), ...cell],
  );

function bracketed({ left, right, body }: TexNode, source: Parsed): Token[] {
  const [open, close] = [symbolToken(left!), symbolToken(right!)];
  const nodes = body as TexNode[];
  if (open.text === '.' || close.text === '.') return [UNKNOWN];
  if (nodes.length !== 1 || nodes[0]!.type !== 'array')
    return [open, ...flatten(body, source), close];
  const rows = nodes[0]!.body as Nodes[][];
  const columns = rows[0]?.length ?? 0;
  if (!'([|'.includes(open.text) || rows.some((row) => row.length !== columns)) return [UNKNOWN];
  const parts = rows.flat().map((cell) => flatten(cell, source));
  return [{ kind: 'matrix', text: open.text, columns, parts }];
}
