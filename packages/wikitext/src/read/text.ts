import { quote } from '../account.ts';
import { decodeEntities } from '../syntax/entities.ts';
import type { Node, Text } from '../syntax/nodes.ts';
import type { Page } from './page.ts';
import { text, type Piece } from './phrasing.ts';

/** `[https://example.org label]` */
export interface External {
  readonly type: 'external';
  readonly url: string;
  readonly label: Node[];
}

const SPECIAL = /('{2,}|__[A-Z]{3,20}__|https?:\/\/[!#-&(-;=?-Z\\^-z~]*[\w/=#-])/;
const UNCLOSED =
  /\{\{|\}\}|\{ ?[\p{L} ]{2,30}\||<!--|<(?:ref|math|nowiki|pre|code|blockquote|table)\b/u;
const BEHAVIOUR = /^__(?:(?:NO|FORCE)?TOC|NOEDITSECTION|(?:NO)?INDEX|NOTC|NOCC|NOGALLERY)__$/;

export function readText(node: Text, page: Page): Piece[] {
  const stray = UNCLOSED.exec(node.raw);
  if (stray) {
    page.account.note('undecided', node, {
      key: 'wikitext.unbalanced',
      values: { text: quote(node.raw.slice(stray.index, stray.index + 40)) },
    });
  }
  return node.raw.split(SPECIAL).flatMap((part, at): Piece[] => {
    if (at % 2 === 0) return [text(decodeEntities(part))];
    if (part.startsWith('http'))
      return [{ type: 'link', url: decodeEntities(part), children: [text(decodeEntities(part))] }];
    if (part.startsWith("'")) {
      const count = part.length === 4 ? 3 : Math.min(5, part.length);
      return [text(part.slice(count)), { type: 'quotes', count }];
    }
    if (!BEHAVIOUR.test(part)) return [text(part)];
    page.account.note('set-aside', node, { key: 'wikitext.layout' });
    return [];
  });
}

const BRACKET = /(\[(?:https?:\/\/|ftp:\/\/|mailto:|\/\/)[^\s[\]<>"]+|\])/;

/** Gathers each external link, whose label may hold other nodes. */
export function withExternalLinks(nodes: readonly Node[]): (Node | External)[] {
  const gathered: (Node | External)[] = [];
  let opening = -1;
  for (const node of nodes) {
    if (node.type !== 'text') gathered.push(node);
    for (const [at, raw] of node.type === 'text' ? node.raw.split(BRACKET).entries() : []) {
      if (at % 2 === 1 && raw === ']' && opening >= 0) {
        const [address, ...label] = gathered.splice(opening) as Node[];
        gathered.push({
          type: 'external',
          url: decodeEntities(address!.raw.slice(1)).replace(/^\/\//, 'https://'),
          label,
        });
        opening = -1;
        continue;
      }
      if (at % 2 === 1 && raw !== ']') opening = gathered.length;
      gathered.push({ type: 'text', raw, line: node.line });
    }
  }
  return gathered;
}
