import { IssueError, type Message } from '@payoffwiki/messages';
import { LIMITS } from '@payoffwiki/notation/internal';
import { SyncRecord } from '@payoffwiki/translation/internal';
import { isLanguageTag, parseDocument, type Document } from '@payoffwiki/workspace';
import type { Translation } from '../translation.ts';
import { compress, decompress } from './gzip.ts';

type Context = Document['context'];

const VERSION = 1;

/** The article's source comes first, and each later file was translated from the one before. */
interface Skeleton {
  readonly version: number;
  readonly files: readonly { readonly language: string; readonly text: string }[];
  readonly record: string | null;
}

/** The files as they were exported, so that an import needs no others and names no path to read. */
export function packSkeleton({ document, record }: Translation): Promise<string> {
  const files = [];
  for (let each: Document | undefined = document; each; each = each.source) {
    files.unshift({ language: each.language, text: each.mark + each.text });
  }
  const skeleton: Skeleton = {
    version: VERSION,
    files,
    record: record ? SyncRecord.write(record) : null,
  };
  return compress(JSON.stringify(skeleton));
}

export async function unpackSkeleton(
  packed: string,
  path: string,
  context?: Context,
): Promise<Translation> {
  let skeleton: Skeleton | undefined;
  try {
    skeleton = JSON.parse(await decompress(packed, LIMITS.fileBytes)) as Skeleton;
    if (skeleton.version === VERSION) return translationIn(skeleton, path, context);
  } catch {
    // Whatever is wrong with it, the repair is the same.
  }
  const isNewer = (skeleton?.version ?? 0) > VERSION;
  throw catalogError({ key: isNewer ? 'exchange.newerSkeleton' : 'exchange.damagedSkeleton' });
}

/** A fault of the catalog as a whole. */
export function catalogError(message: Message): IssueError {
  return new IssueError({ rule: 'bad-catalog', message, start: 0, end: 0 });
}

function translationIn({ files, record }: Skeleton, path: string, context?: Context): Translation {
  let document: Document | undefined;
  for (const { language, text } of files) {
    if (language !== 'und' && !isLanguageTag(language)) throw new RangeError('Unknown language');
    document = parseDocument(path, text, { language, source: document, context });
    if (!document.readable) throw new RangeError('Too large');
  }
  if (!document?.source || document.tree.children[0]?.type !== 'yaml')
    throw new RangeError('No translation');
  return {
    document,
    source: document.source,
    record: record === null ? undefined : SyncRecord.read(record),
  };
}
