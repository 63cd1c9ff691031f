import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Nodes } from 'mdast';
import type { Segment } from '../segment/types.ts';

// Records store what this file computes. A change to it needs a new record version.

type AnyNode = Nodes | { type: 'math' | 'inlineMath'; value: string };

const WIDE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f\uff01-\uff60“”‘’…—`;
const SPACE_BESIDE_WIDE = new RegExp(` (?:(?<=[${WIDE}] )|(?=[${WIDE}]))`, 'gu');
/** No wide character is in Latin-1. */
const BEYOND_LATIN = /[^ -ÿ]/;
/** White space other than one plain space. */
const ODD_SPACE = /\s{2,}|[^\S ]/g;
const COMMENT = /<!--[^]*?(?:-->|$)/g;

/** In a wording: an escaped character, code, a formula, or a mark of emphasis. */
const MARKUP = /\\.|(`+)(?!`).*?(?<!`)\1(?!`)|\$(?:\\.|[^\\$])*\$|\*/gs;

/** In older records a bare address runs on past Chinese punctuation, and takes the prose after it. */
const ADDRESS_END = String.raw`｀“”…—\u3001-\u3004\u3008-\u301f！（），：；？．～`;
const LONG_ADDRESS = new RegExp(
  String.raw`\[((?:https?://|www\.)[^\s\]${ADDRESS_END}]{1,2000})([${ADDRESS_END}]\S{0,2000}?)\]\((http://)?\1\2\)`,
  'gi',
);

function withShortAddresses(wording: string): string {
  return wording.replace(LONG_ADDRESS, (_, address: string, prose: string, scheme: string = '') => {
    return `[${address}](${scheme}${address})${prose.replace(/\\(.)/g, '$1')}`;
  });
}

/** The segment as Markdown in one spelling, whatever its wrapping and its markers. */
export function wordingOf({ kind, node, text }: Segment): string {
  if (node.type === 'code') return code(node.value.replace(/\r\n?/g, '\n'), '```');
  const markdown = kind === 'title' || kind === 'description' ? escape(text) : spell(node);
  return markdown.replace(ODD_SPACE, ' ').trim().normalize();
}

/** What must change for a translation to go stale: not emphasis, nor spaces that mean nothing. */
export function essenceOf(wording: string): string {
  if (wording.startsWith('```')) return wording;
  const text = withShortAddresses(wording);
  const bare = /[*$]/.test(text) ? text.replace(MARKUP, essenceOfMarkup) : text;
  return BEYOND_LATIN.test(bare) ? bare.replace(SPACE_BESIDE_WIDE, '') : bare;
}

function essenceOfMarkup(markup: string): string {
  if (markup === '*') return '';
  return markup.startsWith('$') ? markup.replaceAll(' ', '') : markup;
}

const fingerprints = new WeakMap<Segment, string>();

export function fingerprintOf(segment: Segment): string {
  if (!fingerprints.has(segment))
    fingerprints.set(segment, fingerprintOfWording(wordingOf(segment)));
  return fingerprints.get(segment)!;
}

export function fingerprintOfWording(wording: string): string {
  return digest(essenceOf(wording), 12);
}

export function digest(text: string, digits: number): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, digits);
}

/** A wording as a message shows it. */
export function plainWords(wording: string): string {
  return wording.replace(MARKUP, (markup) => (markup === '*' ? '' : markup.replace(/^\\/, '')));
}

function spell(node: AnyNode): string {
  if (node.type === 'text') return escape(node.value);
  const inner = 'children' in node ? node.children.map(spell) : [];
  switch (node.type) {
    case 'emphasis':
      return `*${inner.join('')}*`;
    case 'strong':
      return `**${inner.join('')}**`;
    case 'delete':
      return `~~${inner.join('')}~~`;
    case 'inlineCode':
      return code(node.value, '`');
    case 'math':
    case 'inlineMath':
      // The parser takes the backticks off GitHub's $`x`$, and records were made with them.
      return `$${(node as { data?: { typed?: string } }).data?.typed ?? node.value}$`;
    case 'link':
    case 'linkReference':
      return `[${inner.join('')}]${targetOf(node)}`;
    case 'image':
    case 'imageReference':
      return `![${escape(node.alt ?? '')}]${targetOf(node)}`;
    case 'footnoteReference':
      return `[^${escape(node.identifier)}]`;
    case 'html':
      return escape(node.value.replace(COMMENT, ''));
    case 'break':
      return ' ';
    default:
      return inner.join(node.type === 'tableRow' ? ' | ' : '');
  }
}

function targetOf(node: { url: string } | { identifier: string }): string {
  return 'url' in node ? `(${escape(node.url)})` : `[${escape(node.identifier)}]`;
}

function escape(text: string): string {
  return /[\\*`$]/.test(text) ? text.replace(/[\\*`$]/g, '\\$&') : text;
}

function code(value: string, shortest: string): string {
  const longest = (value.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = shortest.padEnd(longest + 1, '`');
  const gap = shortest.length > 1 ? '\n' : longest > 0 ? ' ' : '';
  return fence + gap + value + gap + fence;
}
