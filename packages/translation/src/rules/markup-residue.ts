import type { Issue, Key, List, Message } from '@payoffwiki/messages';
import { rangeOfMention } from '../segment/locate.ts';
import type { Segment } from '../segment/types.ts';
import { issueAt, quotedIssue, shorten, wordsAround } from './quotes.ts';
import { MOST_IN_A_SEGMENT } from './types.ts';

const RULE = 'markup-residue';

type DebrisKey = Exclude<Extract<Key, `residue.${string}`>, 'residue.bar'>;

/** Each kind of debris: its pattern and its message. The first pattern to match wins. */
const DEBRIS: readonly (readonly [RegExp, DebrisKey])[] = [
  [
    /\{\s?\|\s?class[^\n]{0,30}|^[ \t]*\|\s?[-+}][ \t]*$|^[ \t]*[!！]{1,2}(?=[ \t]*$| [^\n]{0,200}!!)/,
    'residue.table',
  ],
  [
    /[{｛]{1,2} ?\p{L}[\p{L} ]{2,24}[|｜][^{}\n]{0,80}[}｝]{0,2}|\{\{[^{}\n]{0,80}\}{0,2}|\}\}/u,
    'residue.template',
  ],
  [
    /\[\[\p{L}[^[\]\n]{0,80}\]\]|'''|^={2,}[^=\n]{1,80}={2,}$|-\{[^{}\n]{0,80}\}-/u,
    'residue.wikitext',
  ],
  [/< ?\/? ?(?:math|ref|nowiki|font|su[bp]|数学) ?>/, 'residue.tag'],
  [
    /(?<![\w&])&(?: (?=#|\d+;))?#?\d+;?|& (?:nbsp|amp|lt|gt|quot) ?[;；]|&(?:nbsp|amp|lt|gt|quot)\b[;；]?/,
    'residue.reference',
  ],
  [
    /(?<![A-Za-zÀ-ÿ])[A-Za-z][?？]{2,}|(?<=^|\s)\?{2,}|\ufffd+|Ã[\u00a1-\u00bf]|â€/,
    'residue.garbled',
  ],
  [/(?<=[^\s\ufffc] )!(?= \S)|(?<=[.。:：]\s|。)[!！](?![=[])/, 'residue.mark'],
  [/\] ?[(（](?=\ufffc|[./#])|】 ?[(（](?=\ufffc|[./#])/, 'residue.link'],
  [/(?<![\w*])\*\* ?(?=[^\s*\d])(?!k?w?args)|(?<=[^\s*\d])\*\*(?![\w*])/, 'residue.bold'],
  [/\\(?:[dt]?frac|sqrt|sum|cdot|times|begin|mathbf|text|payoff|[lg]eq?)(?![a-z])/, 'residue.tex'],
];
const ANY_DEBRIS = new RegExp(DEBRIS.map(([pattern]) => `(${pattern.source})`).join('|'), 'gmu');
/** Most paragraphs have none of the characters that debris needs. */
const SUSPECT = /[{}｛|!！\]】<&*\\\ufffdÃ€]|''|==|[?？]{2}/;
/** The tags of site generators, such as `{{ site.url }}` and `{{< note >}}`, are meant. */
const GENERATOR_TAG =
  /\{\{(?:[<%][^{}]{0,300}[>%]|\s[^{}]{1,200}\s|[\w-]+[.(][^{}]{0,200})\}\}|\{%[^{}]{0,300}%\}|\{\/\*[^{}]{0,200}\*\/\}/g;

/** `source` is what the segment translates. What the source has too is no damage of the translation's. */
export function markupResidue(segment: Segment, source: readonly Segment[] = []): Issue[] {
  const cut = segment.kind === 'row' ? cutFormula(segment) : undefined;
  if (cut) return [cut];
  if (!SUSPECT.test(segment.prose)) return [];
  const inherited = new Set(source.flatMap(debrisIn).map(([text]) => text));
  const debris = debrisIn(segment).filter(([text]) => !inherited.has(text));
  // Both ends of one broken bold are one fault.
  const bold = debris.find(([text]) => text.startsWith('**'));
  return debris
    .filter((match) => match === bold || !match[0].startsWith('**'))
    .slice(0, MOST_IN_A_SEGMENT)
    .map((match) => {
      const [, key] = DEBRIS[match.slice(1).findIndex((group) => group !== undefined)]!;
      const at = { segment, index: match.index, length: match[0].length };
      const text = shorten(segment.text.slice(at.index, at.index + at.length));
      const summary: Message = { key, values: { text } };
      return wordsAround(at) === text
        ? issueAt(RULE, rangeOfMention(at), summary)
        : quotedIssue(RULE, summary, { at });
    });
}

/** Whether debris holds this index of the segment's text, as "&9" holds a digit. */
export function debrisTest(segment: Segment): (index: number) => boolean {
  const debris = SUSPECT.test(segment.prose) ? debrisIn(segment).slice(0, MOST_IN_A_SEGMENT) : [];
  return (at) => debris.some(({ 0: text, index }) => index <= at && at < index + text.length);
}

function debrisIn(segment: Segment): RegExpExecArray[] {
  const prose = segment.prose.replace(GENERATOR_TAG, (tag) => '\ufffc'.repeat(tag.length));
  const isBalanced = prose.split('{').length === prose.split('}').length;
  return [...prose.matchAll(ANY_DEBRIS)].filter(({ 0: text, index }) => {
    // A set of sets ends in two braces, and French puts a space before its exclamation mark.
    if (text === '}}') return !isBalanced;
    if (text === '!') {
      const around = prose.slice(Math.max(0, index - 2), index + 3);
      return segment.kind !== 'row' && !/^[^.。:：] ! \p{Lu}/u.test(around);
    }
    return !/^(?:\*\*|\\)/.test(text) || !isEscaped(segment, text);
  });
}

function isEscaped({ raw, kind }: Segment, text: string): boolean {
  return kind === 'html' || raw.includes(`\\${text[0]}`) || raw.includes('\\(');
}

/** A table is cut into cells before its formulas are read, so a bar inside one ends the cell. */
function cutFormula(row: Segment): Issue | undefined {
  if (!row.prose.includes('$')) return undefined;
  for (const match of row.raw.matchAll(/(?<![\\$])\$(?=\S)((?:\\.|[^$\\]){1,300})\$(?!\d)/g)) {
    const tex = match[1]!;
    const bars = tex.match(/(?<!\\)\|/g)?.length ?? 0;
    // "$5 | 10$" and "5$|10$" are prices in two cells.
    if (
      bars === 0 ||
      /\s$/.test(tex) ||
      /^[\d\s.,|+−-]*$/.test(tex) ||
      /^\d[^\\(^_{]*\|$/.test(tex)
    )
      continue;
    const fixed =
      bars === 1
        ? tex.replace(/ ?(?<!\\)\| ?/, ' \\mid ')
        : tex.replace(/(?<!\\)\|/g, '\\vert ').trim();
    const commands: List = { join: 'or', items: bars === 1 ? ['\\mid'] : ['\\vert', '\\mid'] };
    const values = { formula: match[0], commands, fixed: `$${fixed}$` };
    const start = row.start + match.index;
    return issueAt(RULE, { start, end: start + match[0].length }, { key: 'residue.bar', values });
  }
  return undefined;
}
