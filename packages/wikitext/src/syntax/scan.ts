import { Lines } from '@payoffwiki/messages';
import { checkDepth } from '../limits.ts';
import { splitNodes, type Group, type Node } from './nodes.ts';
import { TagReader } from './tags.ts';

interface Opening {
  readonly type: Group['type'];
  /** Where its mark stands, among the nodes and in the text. */
  readonly index: number;
  readonly offset: number;
}

const MARK = /\{\{|\}\}|\[\[|\]\]|-\{(?!\{)|\}-|<|\n/g;
const OPENS: Readonly<Record<string, Group['type']>> = {
  '{{': 'template',
  '[[': 'link',
  '-{': 'variant',
};
const CLOSES: Readonly<Record<string, Group['type']>> = {
  '}}': 'template',
  ']]': 'link',
  '}-': 'variant',
};
const CONTINUES_TEMPLATE = /\s{0,200}(?:\||\}\}|\{\{|\*|<ref|\w{1,30} {0,30}=)/y;

/**
 * Finds templates, links and tags in one pass. A mark with no partner stays as text. A heading, or a
 * blank line before prose, gives up on all that is open, so that a stray `}}` far below closes nothing.
 */
export function scan(text: string, firstLine: number = 1): Node[] {
  const nodes: Node[] = [];
  const open: Opening[] = [];
  const tags = new TagReader(text);
  const marks = new RegExp(MARK);
  const lines = new Lines(text);
  let [done, line] = [0, firstLine];
  const push = (node: Node) => {
    nodes.push(node);
    done += node.raw.length;
    line = firstLine - 1 + lines.pointAt(done).line;
  };
  for (let match = marks.exec(text); match; match = marks.exec(text)) {
    const { index: offset, 0: mark } = match;
    if (offset > done) push({ type: 'text', raw: text.slice(done, offset), line });
    const tag = mark === '<' ? tags.read(offset, line) : undefined;
    const closed = open.findLastIndex(({ type }) => type === CLOSES[mark]);
    if (closed >= 0 && (mark === '}}' || closed === open.length - 1)) {
      const opening = open.splice(closed)[0]!;
      // In `[[File:x|[http://y z]]]` the first bracket closes the inner link.
      if (
        text.startsWith(']]]', offset) &&
        open.length === 0 &&
        nodes.at(-1)!.raw.includes('[http')
      ) {
        push({ type: 'text', raw: ']', line });
      }
      done += mark.length;
      nodes.push(
        groupOf(opening.type, nodes.splice(opening.index), text.slice(opening.offset, done)),
      );
    } else {
      if (OPENS[mark])
        checkDepth(
          open.push({ type: OPENS[mark], index: nodes.length, offset }),
          'wikitext.deepBraces',
          line,
        );
      if (mark === '\n') giveUp(open, text, offset);
      push(typeof tag === 'object' ? tag : { type: 'text', raw: tag ?? mark, line });
    }
    marks.lastIndex = done;
  }
  if (done < text.length) push({ type: 'text', raw: text.slice(done), line });
  return joinTexts(nodes);
}

function giveUp(open: Opening[], text: string, newline: number): void {
  while (open.length > 0 && !spansLines(open.at(-1)!, text)) open.pop();
  if (open.length === 0) return;
  const next = text.slice(newline + 1, newline + 40);
  CONTINUES_TEMPLATE.lastIndex = newline;
  if (next.startsWith('==') || (/^[ \t]*\n/.test(next) && !CONTINUES_TEMPLATE.test(text)))
    open.length = 0;
}

function spansLines({ type, offset }: Opening, text: string): boolean {
  return (
    type === 'template' ||
    /^(?:\[\[(?:file|image):|-\{\s*zh)/i.test(text.slice(offset, offset + 10))
  );
}

function groupOf(type: Group['type'], [mark, ...inner]: Node[], raw: string): Group {
  return { type, raw, line: mark!.line, parts: splitNodes(joinTexts(inner), /\|/) };
}

/** A line break stays a node of its own, so that every text node lies on one line. */
function joinTexts(nodes: readonly Node[]): Node[] {
  const joined: Node[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    const joins =
      last?.type === 'text' && node.type === 'text' && last.raw !== '\n' && node.raw !== '\n';
    if (joins) joined[joined.length - 1] = { ...last, raw: last.raw + node.raw };
    else joined.push(node);
  }
  return joined;
}
