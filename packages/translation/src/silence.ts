import { IGNORABLE, lastAtMost, Lines, nearest, RULES, sentences } from '@payoffwiki/messages';
import type { Edit, Issue, Message, Range } from '@payoffwiki/messages';
import type { Nodes } from 'mdast';
import type { Pair } from './align/pair.ts';
import type { Page } from './rules/types.ts';
import { rangeOf } from './segment/content.ts';
import type { Segment } from './segment/types.ts';

const RULE = 'unused-ignore';

const IN_HTML = /<!--\s*payoff-ignore(?![\w-])([^]{0,1000}?)-->/g;
const IN_YAML = /^#[ \t]*payoff-ignore(?![\w-])(.*)/gm;
const AROUND_RULES = /^.*?payoff-ignore|-->$/g;

/** One rule that a comment names, with the range of the whole comment. */
interface Request extends Range {
  readonly rule: string;
}

export interface SilenceOptions {
  readonly pairs?: readonly Pair[] | undefined;
  /** Rules that did not run, so that a comment for one of them may still be needed. */
  readonly skipped?: readonly string[] | undefined;
}

/** Drops the warnings that `<!-- payoff-ignore RULE -->` comments name, and reports unused comments. */
export function silence(
  issues: readonly Issue[],
  page: Page,
  { pairs = [], skipped = [] }: SilenceOptions = {},
): Issue[] {
  const { text, segments } = page;
  const requests = text.includes('payoff-ignore') ? requestsIn(page) : [];
  if (requests.length === 0) return [...issues];
  const lines = new Lines(text);
  // The halves of a split paragraph count as one.
  const heads = new Map(
    pairs.flatMap(({ translation }) => translation.map((one) => [one, translation[0]!])),
  );
  const keyOf = (rule: string, segment: Segment | undefined): string =>
    `${rule} ${segment && (heads.get(segment) ?? segment).index}`;
  // A comment belongs to the segment that holds it, or else to the next. One at the end has the last.
  const ownerOf = ({ start }: Range): Segment | undefined => {
    const above = lastAtMost(segments, lines.pointAt(start).line - 1, ({ endLine }) => endLine);
    return segments[above + 1] ?? segments.at(-1);
  };
  const keyFor = (item: Request): string => keyOf(item.rule, ownerOf(item));
  const asked = new Set(requests.filter(({ rule }) => IGNORABLE.includes(rule)).map(keyFor));
  const found = new Set(issues.map(keyFor));
  const needless = requests.filter(
    (request) =>
      !skipped.includes(request.rule) &&
      !(asked.has(keyFor(request)) && found.has(keyFor(request))),
  );
  return [
    ...issues.filter((issue) => !asked.has(keyFor(issue))),
    ...needless.map((request) => unused(request, text)),
  ];
}

function requestsIn({ tree, text }: Page): Request[] {
  const requests: Request[] = [];
  const pending: Nodes[] = [tree];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ('children' in node) for (const child of node.children) pending.push(child);
    if ((node.type !== 'html' && node.type !== 'yaml') || !node.value.includes('payoff-ignore'))
      continue;
    const { start: offset, end } = rangeOf(node);
    const typed = text.slice(offset, end);
    for (const match of typed.matchAll(node.type === 'yaml' ? IN_YAML : IN_HTML)) {
      const start = offset + match.index;
      // In a quotation, each further line of the comment starts with ">".
      for (const rule of rulesIn(match[1]!.replace(/\n[ \t>]*/g, ' ')))
        requests.push({ rule, start, end: start + match[0].length });
    }
  }
  return requests;
}

/** What follows a colon or a dash is the author's reason. */
function rulesIn(comment: string): string[] {
  const [list = ''] = comment.replace(/^\s*[:：]/, '').split(/[:：(]|\s[-–—]/, 1);
  return list.trim().split(/[\s,，]+/);
}

function unused({ rule, start, end }: Request, text: string): Issue {
  const name = rule === '' || rule in RULES ? undefined : nearest(rule, IGNORABLE);
  const issue: Issue = { rule: RULE, message: whyUnused(rule, name), start, end };
  const isOnlyRule = rulesIn(text.slice(start, end).replace(AROUND_RULES, '')).join() === rule;
  if (IGNORABLE.includes(rule) && isOnlyRule) return { ...issue, fix: [removal(issue, text)] };
  if (!name) return issue;
  const at = text.indexOf(rule, text.indexOf('payoff-ignore', start) + 'payoff-ignore'.length);
  return { ...issue, fix: [{ start: at, end: at + rule.length, text: name }] };
}

/** A comment on a line of its own goes with that line, and with one of the empty lines around it. */
function removal({ start, end }: Range, text: string): Edit {
  const before = text.slice(0, start);
  const startsLine = before === '' || before.endsWith('\n');
  const lineEnds = /(?:^|\n\r?\n)$/.test(before.slice(-3)) ? /^(?: *\r?\n){0,2}/ : /^(?: *\r?\n)?/;
  if (startsLine) return { start, end: end + lineEnds.exec(text.slice(end))![0].length, text: '' };
  return { start: start - Number(/\S $/.test(before.slice(-2))), end, text: '' };
}

function whyUnused(rule: string, name: string | undefined): Message {
  if (IGNORABLE.includes(rule)) return { key: 'ignore.unused', values: { rule } };
  const usage: Message = {
    key: 'ignore.usage',
    values: { rules: { join: 'commas', items: IGNORABLE } },
  };
  if (rule === '') return sentences({ key: 'ignore.noRule' }, usage);
  if (rule === RULE) return sentences({ key: 'ignore.itself' }, usage);
  const advice: Message = name ? { key: 'common.didYouMean', values: { name } } : usage;
  return sentences({ key: 'ignore.notWarning', values: { rule } }, advice);
}
