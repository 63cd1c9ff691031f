import type { Nodes, Parents } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Report } from '../handout.ts';
import { lineOf, replaceNodes } from '../nodes.ts';

const WORD =
  'solutions?|answers?|proof|soluci[oó]n(?:es)?|respuestas?|demostración|解答?|答案?|参考答案';
/** "Solution.", "Answer (b):" or "解：", but not "Answer the questions" or "Solutions are unique". */
const OPENS_SOLUTION = new RegExp(
  String.raw`^\s*[(（【]?(?:${WORD})(?:\s*[(（]?(?:\d+|[a-z])[)）]?)?\s*(?:[.:。：)）】]|$)`,
  'i',
);

/** Takes out of an exercise each of the places where authors put its solution. */
export function withoutSolutions(box: Nodes, report: Report): void {
  let folds = 0;
  const ended = new Set<Parents>();
  replaceNodes(box, (node, parent) => {
    const wasFolded = folds > 0;
    const count = (tag: RegExp) =>
      node.type === 'html' ? (node.value.match(tag)?.length ?? 0) : 0;
    const opened = count(/<details\b/gi);
    folds += opened - count(/<\/details/gi);
    if (wasFolded || ended.has(parent)) return [];
    const isNamed = opensSolution(node);
    if (!isNamed && opened === 0 && node.type !== 'containerDirective') return undefined;
    // A quotation has an end of its own. After a paragraph or a heading, the solution goes on.
    if (isNamed && node.type !== 'blockquote') ended.add(parent);
    report({ key: 'sheet.keyOnly' }, lineOf(node));
    return [];
  });
}

function opensSolution(node: Nodes): boolean {
  if (node.type === 'blockquote') return node.children.slice(0, 1).some(opensSolution);
  // Within a paragraph, only a marked word with its stop, as in "Find it. **Answer:** 3".
  if (node.type === 'strong' || node.type === 'emphasis')
    return /[.:。：]$/.test(toString(node)) && OPENS_SOLUTION.test(toString(node));
  if (node.type !== 'paragraph' && node.type !== 'heading') return false;
  const [first] = node.children;
  return [node, first?.type === 'text' ? node : first].some((each) =>
    OPENS_SOLUTION.test(toString(each)),
  );
}
