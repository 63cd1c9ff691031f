import { Lines, type Issue } from '@payoffwiki/messages';
import { settingOf, withSetting } from './draft.ts';

/** A line that says something of one game in particular. */
const REMARK = /^[ \t]*(?:(?:expect|ask)\s|(?:observed|plays)[ \t]*[:：])/i;
const SHOW = /^[ \t]*show[ \t]*[:：]/i;

export function remarksOf(text: string): string[] {
  return text.split('\n').filter((line) => REMARK.test(line));
}

/** The block without the claims, the recorded play and the views that these issues are about. */
export function withoutStaleLines(text: string, issues: readonly Issue[]): string {
  const lines = new Lines(text);
  const places = issues.map(({ start, end }) => {
    const range = lines.rangeOf(lines.pointAt(start).line);
    return { line: text.slice(range.start, range.end), words: text.slice(start, end) };
  });
  const stale = new Set(places.map(({ line }) => line).filter((line) => REMARK.test(line)));
  const unfit = places.filter(({ line }) => SHOW.test(line)).map(({ words }) => words);
  const kept = text.split(/\r\n?|\n/).filter((line) => !stale.has(line));
  const trimmed = stale.size > 0 ? `${kept.join('\n').trim()}\n` : text;
  if (unfit.length === 0) return trimmed;
  const views = settingOf(text, 'show')!.match(/[a-z-]+/gi) ?? [];
  const fitting = views.filter((view) => !unfit.includes(view));
  return withSetting(trimmed, 'show', fitting.join(', ') || undefined);
}
