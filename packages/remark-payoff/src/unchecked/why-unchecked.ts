import type { Issue, Message, Range } from '@payoffwiki/messages';
import type { Code, InlineCode, Nodes } from 'mdast';
import type { NodeIssue } from '../examination.ts';
import { isFormula } from '../syntax/math.ts';
import { fenceOf, firstLineOf, rangeOf, typedOf } from '../typed.ts';
import { commentOrCodeAt } from './html.ts';
import type { LookAlike } from './look-alikes.ts';

/** Without a range of its own, it marks the look-alike. */
interface Reason extends Omit<Issue, 'start' | 'end'>, Partial<Range> {}

const IN_TEX = { tex: '\\payoff{…}' };

/** A slip that the author could have meant is a warning, which a comment can silence. */
function warning(message: Message): Reason {
  return { rule: 'unchecked-claim', message };
}

function error(message: Message): Reason {
  return { rule: 'bad-claim', message };
}

/** Says why a look-alike in this node is not checked. It gives nothing for code that is plainly on show. */
export function whyUnchecked(found: LookAlike, node: Nodes, text: string): NodeIssue | undefined {
  const reason = reasonOf(found, node, text);
  return reason && { start: found.start, end: found.end, ...reason, node };
}

function reasonOf(found: LookAlike, node: Nodes, text: string): Reason | undefined {
  // Only a claim or a block has its markup; the other forms could be prose.
  const hasMarkup = ['backticks', 'wideBackticks', 'tex', 'fence'].includes(found.form);
  const report = hasMarkup ? error : warning;
  if (isFormula(node)) return inFormula(found, text, report);
  if (node.type.startsWith('mdx')) return inMdx(node);
  switch (node.type) {
    case 'code':
      return inCode(found, node, text);
    case 'inlineCode':
      return inInlineCode(found, node);
    case 'html': {
      const part = commentOrCodeAt(found.start, node, text);
      if (!part && found.form === 'comment') return warning({ key: 'expect.notComment' });
      if (!part) return report({ key: 'unchecked.inHtml' });
      return part.isClosed ? undefined : warning({ key: 'unchecked.inUnclosedHtml' });
    }
    case 'yaml': {
      const isComment = /^\s*#/.test(
        text.slice(text.lastIndexOf('\n', found.start) + 1, found.start),
      );
      return isComment ? undefined : report({ key: 'unchecked.inFrontMatter' });
    }
    case 'image':
    case 'imageReference':
      return report({ key: 'unchecked.inImage' });
    case 'link':
    case 'linkReference':
    case 'definition':
      return report({ key: 'unchecked.inLink' });
    case 'containerDirective':
      if (found.form === 'fence') return warning({ key: 'unchecked.notFence' });
      return report({ key: 'unchecked.inMarkup' });
    case 'footnoteDefinition':
    case 'footnoteReference':
      return report({ key: 'unchecked.inMarkup' });
    default:
      return inProse(found, text);
  }
}

/** A host may add MDX, whose expressions and attributes are JavaScript. */
function inMdx(node: Nodes): Reason | undefined {
  const isComment = 'value' in node && /^\s*\/[*/]/.test(node.value);
  return isComment ? undefined : warning({ key: 'unchecked.inMarkup' });
}

function inFormula(
  { form, start }: LookAlike,
  text: string,
  report: typeof error,
): Reason | undefined {
  if (form !== 'tex') return report({ key: 'unchecked.inFormula', values: IN_TEX });
  // KaTeX has accepted the formula, so another spelling is a macro of the author's.
  return text.startsWith('\\payoff{', start) ? error({ key: 'unchecked.afterOpening' }) : undefined;
}

function inProse({ form, start, end }: LookAlike, text: string): Reason | undefined {
  if (/<(?:code|kbd)>\$?$/i.test(text.slice(Math.max(0, start - 7), start))) return undefined;
  switch (form) {
    case 'backticks':
      return error({ key: 'unchecked.unclosed' });
    case 'wideBackticks': {
      const marks = [start, end - 1].filter((at) => text[at] === '｀');
      const fix = marks.map((at) => ({ start: at, end: at + 1, text: '`' }));
      return { ...error({ key: 'unchecked.wideBackticks' }), fix };
    }
    case 'quotes':
      return warning({ key: 'unchecked.inQuotes' });
    case 'bare':
      return warning({ key: 'unchecked.noBackticks' });
    case 'misshapen':
      return warning({ key: 'unchecked.misshapen' });
    case 'tex':
      return error({ key: 'unchecked.outsideFormula', values: IN_TEX });
    case 'fence':
      return warning({ key: 'unchecked.notFence' });
    case 'comment':
      return text[start - 1] === '\\' ? undefined : warning({ key: 'expect.notComment' });
    case 'expect':
      return warning({ key: 'unchecked.outsideBlock' });
  }
}

function inInlineCode({ form, start }: LookAlike, node: InlineCode): Reason | undefined {
  if (form === 'fence' && start === rangeOf(node).start)
    return warning({ key: 'unchecked.notFence' });
  // Backticks within backticks are how Markdown shows code as it is typed.
  if (node.value.includes('`') || form === 'comment') return undefined;
  if (form === 'tex') return warning({ key: 'unchecked.texInCode', values: IN_TEX });
  return warning({ key: form === 'misshapen' ? 'unchecked.misshapen' : 'unchecked.inLongerCode' });
}

function inCode(found: LookAlike, node: Code, text: string): Reason | undefined {
  const fence = fenceOf(node, text);
  if (!fence) return warning({ key: 'unchecked.indented' });
  const opening = firstLineOf(node, text);
  const isBlock = node.lang === 'payoff';
  if (isBlock && (found.form === 'expect' || found.start === opening.start)) return undefined;
  if (!isClosed(node, fence, text))
    return { ...warning({ key: 'unchecked.unclosedFence' }), ...opening };
  if (found.start < opening.end) return warning({ key: 'unchecked.inMarkup' });
  if (isBlock) return warning({ key: 'unchecked.inBlock' });
  const lacksName = !node.lang && found.form === 'expect' && !/```|~~~/.test(node.value);
  return lacksName ? { ...warning({ key: 'unchecked.unnamedFence' }), ...opening } : undefined;
}

const closed = new WeakMap<Code, boolean>();

/** A fence that holds the opening of another like it has only borrowed that one's end. */
function isClosed(node: Code, fence: string, text: string): boolean {
  if (!closed.has(node)) {
    const lines = typedOf(node, text)
      .split(/\r\n?|\n/)
      .slice(1);
    const fences = lines.filter((line) => line.replace(/^[\s>]*/, '').startsWith(fence));
    const hasEnd =
      lines.length > node.value.split(/\r\n?|\n/).length && fences.at(-1) === lines.at(-1);
    closed.set(node, node.value === '' || (hasEnd && fences.length === 1));
  }
  return closed.get(node)!;
}
