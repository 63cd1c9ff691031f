import { CallError, ContentError, inFile, type FileIssue } from '@payoffwiki/messages';
import type { Pair, Segment } from '@payoffwiki/translation';
import {
  isLanguageTag,
  loadGlossary,
  pairStates,
  parseDocument,
  readDocument,
} from '@payoffwiki/workspace';
import type { Document, Located, Workspace } from '@payoffwiki/workspace';
import { documentIssues } from './rules/prose.ts';
import { withSeverities } from './severities.ts';

type LineSpan = readonly [first: number, last: number];

export interface FileComparison {
  readonly languages: { readonly source: string; readonly translation: string };
  readonly pairs: readonly {
    readonly source: LineSpan | null;
    readonly translation: LineSpan | null;
  }[];
  readonly issues: readonly FileIssue[];
}

export interface CompareFilesOptions {
  /** The default is the glossary of the wiki that the translation is in, if any. */
  readonly glossaryFile?: string | undefined;
  readonly sourceLanguage?: string | undefined;
  readonly language?: string | undefined;
}

/** Aligns and checks any two Markdown files. It reads no sync record, so nothing is stale. */
export async function compareFiles(
  workspace: Workspace,
  sourcePath: string,
  path: string,
  options: CompareFilesOptions = {},
): Promise<FileComparison> {
  const { files, budget } = workspace;
  const [from, to] = [place(workspace, sourcePath), place(workspace, path)];
  const glossary =
    options.glossaryFile || !to ? loadGlossary(files, options.glossaryFile) : to.wiki.glossary;
  const faults = [...glossary.issues, ...(to?.wiki.settings.issues ?? [])];
  if (faults.length > 0) throw new ContentError(faults);
  const context = {
    budget,
    macros: to?.wiki.settings.value.macros,
    glossary: glossary.value,
    library: from?.wiki.context.library,
  };

  async function read(
    path: string,
    language: string | undefined,
    source?: Document,
  ): Promise<Document> {
    const document = readDocument(files, path, { language, source, context });
    if (!document.readable) throw new ContentError(document.issues);
    return language ? document : inItsLanguage(document);
  }

  const source = await read(sourcePath, options.sourceLanguage || from?.file.language);
  const document = await read(path, options.language || to?.file.language, source);
  const skipped = glossary.value ? ['stale'] : ['stale', 'term'];
  const pairs = pairStates(document, source, undefined);
  const isInherited = inheritedMath(pairs, source);
  const issues = inFile(documentIssues(document, { skipped }), path, document.text)
    .filter(
      (issue) => issue.rule !== 'bad-article' && !(issue.rule === 'bad-math' && isInherited(issue)),
    )
    .sort((a, b) => a.start - b.start);
  return {
    languages: { source: source.language, translation: document.language },
    pairs: pairs.map((pair) => ({
      source: linesOf(pair.source),
      translation: linesOf(pair.translation),
    })),
    issues: to ? withSeverities(issues, to.wiki) : issues,
  };
}

/** Other people's formulas may rely on their own site's macros, and then the source's fail too. */
function inheritedMath(pairs: readonly Pair[], source: Document): (issue: FileIssue) => boolean {
  const faults = source.issues.filter(({ rule }) => rule === 'bad-math');
  const messages = new Set(faults.map(({ message }) => JSON.stringify(message)));
  const faultyLines = new Set(faults.map(({ line }) => line));
  const everyLine = (segments: readonly Segment[]): number[] =>
    segments.flatMap(({ line, endLine }) =>
      Array.from({ length: endLine - line + 1 }, (_, step) => line + step),
    );
  const excused = new Set(
    pairs
      .filter((pair) => everyLine(pair.source).some((line) => faultyLines.has(line)))
      .flatMap((pair) => everyLine(pair.translation)),
  );
  return ({ line, message }) => excused.has(line) || messages.has(JSON.stringify(message));
}

/** A pipe, as from `<(git show …)`, is in no wiki and can be read only once. */
function place(workspace: Workspace, path: string): Located | undefined {
  const kind = workspace.files.stat(path)?.kind;
  if (kind === 'folder') throw new CallError({ key: 'path.notComparable', values: { path } });
  return kind === 'other' ? undefined : workspace.locate(path);
}

async function inItsLanguage(document: Document): Promise<Document> {
  const { path, text, frontMatter, source, context } = document;
  // A translator may have copied the source's `lang` with the rest of the front matter.
  const declared = frontMatter.lang;
  if (declared && isLanguageTag(declared) && declared !== source?.language) return document;
  const { Detector } = await import('@payoffwiki/translation/internal/detector');
  const language = new Detector().languageOf(document.segments, source?.language);
  if (document.examination.blocks.length === 0) return { ...document, language };
  // How a block's numbers are read depends on the language.
  return parseDocument(path, text, { language, source, context });
}

function linesOf(segments: readonly Segment[]): LineSpan | null {
  return segments.length > 0 ? [segments[0]!.line, segments.at(-1)!.endLine] : null;
}
