import { CallError, ContentError, inFile, type FileIssue } from '@payoffwiki/messages';
import { walk } from '@payoffwiki/remark-payoff/internal';
import { SyncRecord, type TrackedPair } from '@payoffwiki/translation/internal';
import { pairStates, recordPathOf } from '@payoffwiki/workspace';
import type { Document, Files, Located, Page } from '@payoffwiki/workspace';
import { editOf, type FileEdit } from '../change.ts';
import { rangeOf } from './edit/edits.ts';

export type Block = Document['examination']['blocks'][number];

/** A translation with all that it is judged by. Each change makes a new one. */
export interface Translation {
  readonly source: Document;
  readonly document: Document;
  readonly record: SyncRecord | undefined;
}

const CONFLICT_MARKER = /^(?:<{7,}|>{7,})(?= |$)/m;

export function pairsOf({ document, source, record }: Translation): readonly TrackedPair[] {
  return pairStates(document, source, record);
}

export function openTranslation(located: Located): Translation {
  return translationOf(openPage(located));
}

export function translationOf(page: Page): Translation {
  const source = sourceOf(page);
  if (page.recordIssues.length > 0) throw new ContentError(page.recordIssues);
  return { document: page, source, record: page.record };
}

export function sourceOf({ source, path }: Page): Page {
  if (source) return source;
  throw new CallError({ key: 'authoring.notTranslation', values: { path } });
}

export function pageOf({ wiki, article, file }: Located): Page {
  return wiki.read(article).find((page) => page.file === file)!;
}

function openPage(located: Located): Page {
  return requireFit(pageOf(located));
}

/** Refuses a file that would be misread, since a record made from it would stay wrong. */
export function requireFit(page: Page): Page {
  const errors = [page.source, page].flatMap((each) => (each ? unfit(each) : []));
  if (errors.length === 0) errors.push(...page.roleIssues);
  if (errors.length > 0) throw new ContentError(errors);
  return page;
}

/** Why no command may work on this file. */
export function unfit({ path, text, tree, readable, issues }: Document): FileIssue[] {
  const errors = issues.filter(({ rule }) => !readable || rule === 'bad-article');
  const marker = CONFLICT_MARKER.exec(text);
  if (!marker) return errors;
  const [start, end] = [marker.index, marker.index + marker[0].length];
  let isExample = false;
  walk(tree, (node) => {
    isExample ||= node.type === 'code' && rangeOf(node).start < start && end < rangeOf(node).end;
  });
  const isInGame = issues.some(({ rule }) => rule === 'bad-block');
  if (isExample && !isInGame) return errors;
  const message = { key: 'authoring.mergeConflict' } as const;
  return inFile([{ rule: 'bad-article', message, start, end }], path, text);
}

/**
 * What differs from `before`. The article goes first: if a run is killed between the two, the old
 * record can only make paragraphs seem less current than they are.
 */
export function editsFor(files: Files, after: Translation, before?: Translation): FileEdit[] {
  const { path, mark, text } = after.document;
  const edits = text === before?.document.text ? [] : [editOf(files, path, mark + text)];
  const recordText = after.record && SyncRecord.write(after.record);
  const formerText = before?.record && SyncRecord.write(before.record);
  if (recordText === undefined || recordText === formerText) return edits;
  return [...edits, editOf(files, recordPathOf(path), recordText)];
}
