import { inFile, IssueError, type FileIssue } from '@payoffwiki/messages';
import type { BlockOptions } from '@payoffwiki/notation';
import { examine, parseMarkdown } from '@payoffwiki/remark-payoff/internal';
import { segment, type Glossary, type Segment } from '@payoffwiki/translation';
import type { Root } from 'mdast';
import type { YamlReading } from '../yaml.ts';
import { readFrontMatter, type FrontMatter } from './front-matter.ts';

export interface Library {
  /** `address` is what follows `from:` in the file at `path`. The game is labelled for `language`. */
  lend(
    address: string,
    path: string,
    language: string,
  ): ReturnType<NonNullable<BlockOptions['borrow']>>;
  /** The articles that were looked for so far, found or not, as `Wiki.inputsOfLender` takes them. */
  readonly consulted: Set<string>;
}

/** What all the files of one wiki are read with. */
export interface Context {
  readonly budget?: number | undefined;
  readonly macros?: Readonly<Record<string, string>> | undefined;
  readonly glossary?: Glossary | undefined;
  /** Absent where the wiki has no BibTeX file. */
  readonly citationKeys?: ReadonlySet<string> | undefined;
  /** Finds the games that blocks take from other articles. */
  readonly library?: Library | undefined;
}

/** One Markdown file, parsed. */
export interface Parsed {
  readonly path: string;
  /** Without a byte-order mark. Every offset counts in this text. */
  readonly text: string;
  /** The file's byte-order mark, or nothing: put it back when rewriting `text`. */
  readonly mark: string;
  /** False when the file is too large or not UTF-8. The text and the tree are then empty. */
  readonly readable: boolean;
  readonly tree: Root;
  readonly frontMatter: FrontMatter;
  /** Where each key and value of the front matter stands. */
  readonly frontMatterYaml: YamlReading;
  readonly issues: readonly FileIssue[];
}

/** One Markdown file, parsed and examined. `issues` adds those of its blocks, claims and formulas. */
export interface Document extends Parsed {
  readonly language: string;
  readonly examination: ReturnType<typeof examine>;
  /** Its paragraphs, headings and blocks: the units of translation. */
  readonly segments: readonly Segment[];
  /** For a translation, what it was translated from. */
  readonly source: Document | undefined;
  readonly context: Context;
}

export interface DocumentOptions {
  /** The default is the front matter's `lang`, or else English. */
  readonly language?: string | undefined;
  readonly source?: Document | undefined;
  /** The default is the source's. */
  readonly context?: Context | undefined;
}

/** `path` only names the text in messages. */
export function parseDocument(
  path: string,
  content: string,
  options: DocumentOptions = {},
): Document {
  return examined(parse(path, content), options);
}

export function parse(path: string, content: string): Parsed {
  const mark = content.startsWith('\ufeff') ? '\ufeff' : '';
  const text = content.slice(mark.length);
  try {
    const tree = parseMarkdown(text);
    const { data: frontMatter, yaml: frontMatterYaml, issue } = readFrontMatter(tree, text);
    const issues = inFile(issue ? [issue] : [], path, text);
    return { path, text, mark, readable: true, tree, frontMatter, frontMatterYaml, issues };
  } catch (error) {
    if (error instanceof IssueError) return unreadable(inFile([error.issue], path, text)[0]!);
    throw error;
  }
}

export function unreadable(issue: FileIssue): Parsed {
  return { ...parse(issue.file, ''), readable: false, issues: [issue] };
}

export function examined(parsed: Parsed, options: DocumentOptions): Document {
  const { path, text, tree, frontMatter } = parsed;
  const { source, context = source?.context ?? {} } = options;
  const language = options.language || frontMatter.lang || 'en';
  const { budget, macros, library, citationKeys } = context;
  const examination = examine(tree, text, {
    language,
    source: source?.examination,
    borrow:
      library && ((address) => library.lend(address, originOf(source)?.path ?? path, language)),
    budget,
    macros,
    wrongMath: true,
    textbook: { citationKeys },
  });
  const issues = parsed.issues.concat(inFile(examination.issues, path, text));
  const segments = segment(tree, text);
  return { ...parsed, language, examination, segments, source, context, issues };
}

/** A translation may not be in the wiki yet, so its addresses start from its original's place. */
function originOf(source: Document | undefined): Document | undefined {
  return source?.source ? originOf(source.source) : source;
}
