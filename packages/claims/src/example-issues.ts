import { excerpt, Lines, shifted, type Issue, type Range } from '@payoffwiki/messages';
import type { AnyExample } from '@payoffwiki/notation';
import { wholeClaim } from './cannot-judge.ts';
import type { Solved } from './context.ts';
import { judgeLine, type ClaimLine } from './judge-claim.ts';
import { viewMisfit, type AnyView } from './kind.ts';

/**
 * The views that do not fit, then what is wrong with the `expect` and `ask` lines. `text` is the
 * text that the example was read from, and the offsets are in it.
 */
export function exampleIssues(
  example: AnyExample,
  analysis: Solved['analysis'],
  text: string,
): Issue[] {
  const lines = new Lines(text);
  const views = example.show.flatMap((view): Issue[] => {
    const message = viewMisfit(view, example, analysis);
    return message
      ? [{ rule: 'bad-block', message, ...viewRange(view, example, text, lines) }]
      : [];
  });
  const claims = lineIssues(example, analysis).map(({ line, issue }) => {
    const start = lines.offsetAt(line);
    if (text.startsWith(line.text, start)) return shifted(issue, start);
    // A spreadsheet's cell doubles its quotes, so only the place of the whole line is certain.
    return { rule: issue.rule, message: issue.message, start, end: lines.rangeOf(line.line).end };
  });
  return [...views, ...claims.sort((a, b) => a.start - b.start)];
}

/** The view's name in the `show` setting. A block that inherits the setting has only its start. */
function viewRange(view: AnyView, { showAt }: AnyExample, text: string, lines: Lines): Range {
  if (!showAt) return { start: 0, end: 0 };
  const [start, { end }] = [lines.offsetAt(showAt), lines.rangeOf(showAt.line)];
  const words = [...text.slice(start, end).matchAll(/[a-z-]+/gi)];
  const name = words.find(([typed]) => typed.toLowerCase() === view);
  return name
    ? { start: start + name.index, end: start + name.index + view.length }
    : { start, end };
}

/** Inherited lines are reported in their source. */
function lineIssues(
  example: AnyExample,
  analysis: Solved['analysis'],
): { line: ClaimLine; issue: Issue }[] {
  const check = (keyword: 'expect' | 'ask', line: ClaimLine): Issue | undefined => {
    const judgement = judgeLine(line, example, analysis);
    if (judgement.status === 'wrong' && keyword === 'ask') return undefined;
    if (judgement.status !== 'right' || !judgement.answer.computed) return judgement.issue;
    const values = { text: `${keyword} ${excerpt(line.text)}` };
    return {
      rule: 'bad-claim',
      message: { key: 'claim.statesNothing', values },
      ...wholeClaim(line.text),
    };
  };
  const checkAll = (keyword: 'expect' | 'ask', lines: readonly ClaimLine[]) =>
    lines.flatMap((line) => {
      const issue = line.inherited ? undefined : check(keyword, line);
      return issue ? [{ line, issue }] : [];
    });
  return [...checkAll('expect', example.expects), ...checkAll('ask', example.asks)];
}
