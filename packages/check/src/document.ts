import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import {
  articleTooLarge,
  examine,
  MAX_ARTICLE_BYTES,
  parseMarkdown,
  TooLarge,
  type Examination,
} from '@payoffwiki/remark-payoff/internal';
import type { Root } from 'mdast';
import { errorAt, type Diagnostic } from './diagnostic.ts';
import { readFrontMatter, type FrontMatter } from './wiki/front-matter.ts';
import { mdxErrors } from './wiki/mdx.ts';
import { filesOf, originOf, type Article, type WikiFile } from './wiki/wiki.ts';

/** One Markdown file, parsed and examined. */
export interface Document {
  readonly path: string;
  readonly language: string;
  /** Without a byte-order mark. Every offset counts in this text. */
  readonly text: string;
  /** The file's byte-order mark, or nothing: put it back when rewriting `text`. */
  readonly mark: string;
  /** False when the file is too large or not UTF-8. The tree is then empty. */
  readonly readable: boolean;
  readonly tree: Root;
  readonly frontMatter: FrontMatter;
  readonly examination: Examination;
  /** For a translation, what it was translated from. */
  readonly source: Document | undefined;
  /** The errors in its blocks, claims, formulas and front matter. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface DocumentOptions {
  /** The default is the front matter's `lang`, or else English. */
  readonly language?: string | undefined;
  readonly source?: Document | undefined;
  readonly budget?: number | undefined;
}

export function readDocument(path: string, options: DocumentOptions = {}): Document {
  const { size } = statSync(path);
  if (size > MAX_ARTICLE_BYTES) return tooLarge(path, articleTooLarge(size), options);
  const bytes = readFileSync(path);
  if (isUtf8(bytes) && !bytes.includes(0)) return parseDocument(path, bytes.toString(), options);
  const lines = bytes.toString().split('\n');
  const line = 1 + lines.findIndex((line) => line.includes('\ufffd') || line.includes('\0'));
  const message = 'This file is not in UTF-8, so its text would be misread. Save it as UTF-8.';
  return unreadable(errorAt(path, line, 'bad-article', message), options);
}

/** `path` only names the text in messages. */
export function parseDocument(
  path: string,
  content: string,
  options: DocumentOptions = {},
): Document {
  const mark = content.startsWith('\ufeff') ? '\ufeff' : '';
  const text = content.slice(mark.length);
  let tree: Root;
  try {
    tree = parseMarkdown(text);
  } catch (error) {
    if (error instanceof TooLarge) return tooLarge(path, error, options);
    throw error;
  }
  const [first] = tree.children;
  const { data: frontMatter, fault } = readFrontMatter(first?.type === 'yaml' ? first.value : '');
  const language = options.language || frontMatter.lang || 'en';
  const { source, budget } = options;
  const examination = examine(tree, text, { language, source: source?.examination, budget });
  const diagnostics = examination.problems.map(({ line, column, rule, message }): Diagnostic => {
    return {
      file: path,
      line,
      column,
      endLine: line,
      endColumn: column,
      rule,
      severity: 'error',
      message,
    };
  });
  if (fault) diagnostics.unshift(errorAt(path, fault.line, 'bad-article', fault.message));
  const document = { path, language, text, mark, tree, frontMatter, examination, source };
  return { ...document, readable: true, diagnostics };
}

/** Reads every file of an article, each against what it was translated from. The source is first. */
export function readArticle(article: Article, budget?: number): Document[] {
  const documents = new Map<WikiFile, Document>();
  const read = (file: WikiFile): Document => {
    const known = documents.get(file);
    if (known) return known;
    const origin =
      file === article.source ? undefined : (originOf(file, article) ?? article.source);
    const source = origin && read(origin);
    const document = readDocument(file.path, { language: file.language, source, budget });
    // An MDX page that lies in no wiki is some other site's, which can run it.
    const mdx = file.language ? mdxErrors(file.path, document.tree, document.text) : [];
    documents.set(file, { ...document, diagnostics: document.diagnostics.concat(mdx) });
    return documents.get(file)!;
  };
  return filesOf(article).map(read);
}

function tooLarge(path: string, { line, message }: TooLarge, options: DocumentOptions): Document {
  return unreadable(errorAt(path, line, 'too-large', message), options);
}

function unreadable(error: Diagnostic, options: DocumentOptions): Document {
  return { ...parseDocument(error.file, '', options), readable: false, diagnostics: [error] };
}
