import { Lines, type Issue } from '@payoffwiki/messages';
import type { Example } from '@payoffwiki/notation';
import { checkExpects } from '@payoffwiki/notation/internal';
import type { Analysis } from '@payoffwiki/solver';
import { viewMisfit } from './fit.ts';

export function exampleIssues(example: Example, analysis: Analysis, text: string): Issue[] {
  const lines = new Lines(text);
  const rangeAt = (point: NonNullable<Example['showAt']>) => ({
    start: lines.offsetAt(point),
    end: lines.rangeOf(point.line).end,
  });
  const views = example.show.flatMap((view): Issue[] => {
    const message = viewMisfit(view, example, analysis);
    const range = example.showAt ? rangeAt(example.showAt) : { start: 0, end: 0 };
    return message ? [{ rule: 'bad-block', message, ...range }] : [];
  });
  const claims = checkExpects(example, analysis).map(({ rule, message, ...point }): Issue => {
    return { rule, message: { key: 'unconverted', values: { text: message } }, ...rangeAt(point) };
  });
  return [...views, ...claims];
}
