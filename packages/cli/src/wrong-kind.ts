// One message for a file that is given in place of an article: what it is, and what to do.
import { open, stat } from 'node:fs/promises';
import { CallError, sentences, type Message } from '@payoffwiki/messages';
import {
  catalogFormatOf,
  foreignKind,
  gameFormatOf,
  HEAD_LENGTH,
  isMarkdownFile,
  wikiFormatOf,
} from './formats.ts';

interface Kind {
  readonly name: Message;
  readonly advice: Message;
}

const FORMAT_NAMES = { csv: 'CSV', tsv: 'TSV', json: 'JSON', latex: 'LaTeX' };
const IMPORT_FIRST: Message = { key: 'kind.importFirst' };
const SOLVE_OR_IMPORT: Message = { key: 'kind.solveOrImport' };
const PART_OF_A_WIKI = /(?:\.payoff|\.sync\.json|(?:^|[\\/])strings\.json)$/i;

/** For a command that takes a wiki's other files too, since a git hook passes every changed file. */
export function requireWikiFiles(paths: readonly string[]): Promise<void> {
  return requireArticles(paths.filter((path) => !PART_OF_A_WIKI.test(path)));
}

/** Throws for a file that is plainly no article. Any other fault of a path is left to the command. */
export async function requireArticles(paths: readonly string[]): Promise<void> {
  for (const path of paths.filter((each) => !isMarkdownFile(each))) {
    const head = await headOf(path);
    if (head) refuse(path, (await kindByContent(path, head)) ?? kindByName(path));
  }
}

/** The same for a command that reads any text as Markdown, whatever its file is named. */
export async function requireTexts(paths: readonly string[]): Promise<void> {
  for (const path of paths.filter((each) => !isMarkdownFile(each))) {
    const head = await headOf(path);
    if (head) refuse(path, await kindByContent(path, head));
  }
}

function refuse(path: string, kind: Kind | undefined): void {
  if (!kind) return;
  const explanation = sentences(kind.name, { key: 'kind.needsArticle' }, kind.advice);
  throw new CallError({ key: 'kind.ofFile', values: { path, explanation } });
}

async function kindByContent(path: string, head: Uint8Array): Promise<Kind | undefined> {
  const { decodeText } = await import('@payoffwiki/notation/internal');
  const { text, kind } = await decodeText(head, 'utf-8');
  if (catalogFormatOf(path, text)) return { name: { key: 'kind.catalog' }, advice: IMPORT_FIRST };
  const name = foreignKind(text, kind);
  return name && { name, advice: { key: 'kind.saveAsMarkdown' } };
}

function kindByName(path: string): Kind | undefined {
  if (wikiFormatOf(path)) return { name: { key: 'kind.wikiPage' }, advice: IMPORT_FIRST };
  const format = gameFormatOf(path);
  if (format === 'nfg' || format === 'efg' || format === 'payoff')
    return { name: { key: 'kind.game' }, advice: SOLVE_OR_IMPORT };
  if (format)
    return {
      name: { key: 'kind.format', values: { format: FORMAT_NAMES[format] } },
      advice: SOLVE_OR_IMPORT,
    };
  return undefined;
}

async function headOf(path: string): Promise<Uint8Array | undefined> {
  const entry = await stat(path).catch(() => undefined);
  if (!entry?.isFile()) return undefined;
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_LENGTH));
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
