import { ContentError, inFile, type Edit, type Range } from '@payoffwiki/messages';
import { parseDocument, type Document } from '@payoffwiki/workspace';
import type { Segment } from '@payoffwiki/translation';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import { recordOf, type Entry } from '../entries.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { applyEdits, inOrder, withLineEnds } from './edits.ts';

export interface Revision extends Edit {
  /** The source segments whose copies this edit inserts, in order. */
  readonly adds?: readonly Segment[];
}

/** The entry for a pair, given the pair as it was and its translation as it now stands. */
export type Recorder = (
  pair: TrackedPair,
  translation: readonly Segment[],
  document: Document,
) => Entry | undefined;

/** Edits a translation's text and brings its record along. */
export function revise(
  before: Translation,
  revisions: readonly Revision[],
  recorder: Recorder = ({ entry }) => entry,
): Translation {
  const { text } = before.document;
  const edits = inOrder(revisions).map((edit) => ({
    ...edit,
    text: withLineEnds(edit.text, text),
  }));
  const document = reread(before.document, applyEdits(text, edits));
  const successors = successorsOf(before.document, edits, document);
  const entries = pairsOf(before).map((pair) => {
    const origins = pair.translation.length > 0 ? pair.translation : pair.source;
    const translation = origins.flatMap((segment) => successors.get(segment) ?? []);
    return translation.length > 0 ? recorder(pair, translation, document) : undefined;
  });
  const record = recordOf(entries);
  return {
    ...before,
    document,
    record: record.entries.length > 0 || before.record ? record : undefined,
  };
}

function reread(document: Document, text: string): Document {
  if (text === document.text) return document;
  const { path, mark, language, source } = document;
  const next = parseDocument(path, mark + text, { language, source });
  if (next.readable) return next;
  throw new ContentError(next.issues);
}

/** For each old segment, and each source segment that was copied in, what it has become. */
function successorsOf(
  old: Document,
  edits: readonly Revision[],
  document: Document,
): Map<Segment, Segment[]> {
  const segments = document.segments;
  const successors = new Map<Segment, Segment[]>();
  let [nextEdit, nextSegment, shift] = [0, 0, 0];
  const take = ({ start, end }: Range): Segment[] => {
    while (segments[nextSegment] && segments[nextSegment]!.end <= start) nextSegment++;
    const first = nextSegment;
    while (segments[nextSegment] && segments[nextSegment]!.start < end) nextSegment++;
    return segments.slice(first, nextSegment);
  };
  const pass = (goesOn: (edit: Edit) => boolean): void => {
    for (let edit = edits[nextEdit]; edit && goesOn(edit); edit = edits[++nextEdit]) {
      const start = edit.start + shift;
      shift += edit.text.length - (edit.end - edit.start);
      if (!edit.adds) continue;
      const copies = take({ start, end: edit.end + shift });
      if (copies.length !== edit.adds.length) throw misplaced(document.source!, edit.adds[0]!);
      for (const [at, added] of edit.adds.entries()) successors.set(added, [copies[at]!]);
    }
  };
  for (const segment of old.segments) {
    const isDeleted = (edit: Edit | undefined): boolean =>
      edit?.text === '' && edit.start <= segment.start && segment.end <= edit.end;
    pass(({ end }) => end <= segment.start);
    if (isDeleted(edits[nextEdit])) continue;
    const start = segment.start + shift;
    pass((edit) => edit.start < segment.end);
    successors.set(segment, take({ start, end: segment.end + shift }));
  }
  pass(() => true);
  return successors;
}

export function misplaced({ path, text }: Document, { start, end }: Segment): ContentError {
  const message = { key: 'authoring.misplaced' } as const;
  return new ContentError(inFile([{ rule: 'bad-article', message, start, end }], path, text));
}
