import { quickFixes } from '@payoffwiki/authoring/internal';
import { lastAtMost, word, type FileIssue, type Range } from '@payoffwiki/messages';
import type { Page } from '@payoffwiki/workspace';
import { diffWordsWithSpace } from 'diff';
import type { Finding } from '../jobs.ts';
import { nameOf } from './partial-wiki.ts';

/** For an issue in a text that is not on the screen. */
export function distantFinding(issue: FileIssue, language: string): Finding {
  const { rule, severity, message, file, line } = issue;
  const place = `${nameOf(file)}:${line}`;
  return { rule, severity, message: word(message, language), place, fixes: [] };
}

/** With the file's own offsets. A paragraph is accepted in its row, so that is no fix here. */
export function findingOf(issue: FileIssue, page: Page, language: string): Finding {
  const { rule, severity, message, start, end } = issue;
  const fixes = quickFixes(issue, page)
    .filter(({ kind }) => kind !== 'accept')
    .map(({ title, edits }) => ({ title: word(title, language), edits }));
  return { rule, severity, message: word(message, language), range: { start, end }, fixes };
}

/**
 * The finding for a field whose text stands at `span` in the file. There it may be wrapped, indented
 * or escaped. A fix stays only if the field holds all that it changes.
 */
export function inField(finding: Finding, file: string, span: Range, field: string): Finding {
  const shared = sharedStretches(file.slice(span.start, span.end), field, span.start);
  const move = (offset: number): number => {
    const stretch = shared[lastAtMost(shared, offset, ({ start }) => start)];
    return stretch ? stretch.at + Math.min(offset, stretch.end) - stretch.start : 0;
  };
  const moved = <Part extends Range>(part: Part): Part => {
    return { ...part, start: move(part.start), end: move(part.end) };
  };
  const words = (text: string, { start, end }: Range) => text.slice(start, end).replace(/\s/g, '');
  const isInField = (edit: Range): boolean =>
    shared.some(({ start, end }) => start <= edit.start && edit.start <= end) &&
    edit.end <= span.end &&
    words(file, edit) === words(field, moved(edit));
  const fixes = finding.fixes
    .filter(({ edits }) => edits.every(isInField))
    .map(({ title, edits }) => ({ title, edits: edits.map(moved) }));
  return { ...finding, range: finding.range && moved(finding.range), fixes };
}

/** The stretches of the file that the field has too, each with its offset there. */
function sharedStretches(text: string, field: string, offset: number): (Range & { at: number })[] {
  let [start, at] = [offset, 0];
  return diffWordsWithSpace(text, field).flatMap(({ value: { length }, added, removed }) => {
    const stretch = { start, end: start + length, at };
    if (!added) start += length;
    if (!removed) at += length;
    return added || removed ? [] : [stretch];
  });
}
