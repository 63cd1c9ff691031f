import type { CheckResult } from '@payoffwiki/check';
import type { Call } from './command.ts';
import { inert, placeOf } from './print.ts';

type Coverage = NonNullable<CheckResult['coverage']>;

/** A passage for each file, with a line for each of its lines that holds unchecked numbers. */
export function coveragePassages(coverage: Coverage, call: Call): string[] {
  const passages = coverage.map(({ file, checked, total, unchecked }) => {
    const values = { file: file.replaceAll('\n', ' '), checked, count: total };
    const key = total === 0 ? 'none' : checked === total ? 'all' : 'some';
    const byLine = new Map<number, (typeof unchecked)[number][]>();
    for (const number of unchecked)
      if (!byLine.get(number.line)?.push(number)) byLine.set(number.line, [number]);
    const lines = [...byLine.values()].map((numbers) => {
      const texts = numbers.map(({ text }) => text.replace(/\s/g, ''));
      return `  ${placeOf({ file, ...numbers[0]! })}: ${texts.join('  ')}`;
    });
    return inert([call.word({ key: `coverage.${key}`, values }), ...lines].join('\n'));
  });
  if (coverage.length < 2) return passages;
  const sum = (field: 'checked' | 'total') => coverage.reduce((all, each) => all + each[field], 0);
  const values = { checked: sum('checked'), count: sum('total') };
  return [...passages, call.word({ key: 'coverage.sum', values })];
}
