import { Lines } from '@payoffwiki/messages';
import remarkDirective from 'remark-directive';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { findingOf } from '../src/finding.ts';
import { proseIssues } from '../src/internal.ts';
import { compare, segment, type CompareOptions, type MarkdownFile } from '../src/index.ts';

const parser = unified().use([remarkParse, remarkFrontmatter, remarkGfm, remarkMath]);
const withAsides = parser().use(remarkDirective);

export function file(text: string, language?: string): MarkdownFile {
  return { text, language, tree: (text.includes(':::') ? withAsides : parser).parse(text) };
}

export function segmentsIn(text: string) {
  return segment(file(text).tree, text);
}

/** What the rules find in a file that has no source. */
export function findingsAlone(text: string, language: string, options?: CompareOptions) {
  const page = { ...file(text), segments: segmentsIn(text), language };
  return proseIssues(page, options).map((issue) => findingOf(issue, new Lines(text)));
}

/** `direction` is two languages, such as `en:es`. */
export function findingsOf(
  direction: string,
  source: string,
  translation: string,
  options?: CompareOptions,
) {
  const [from, to] = direction.split(':');
  return compare(file(source, from), file(translation, to), options).findings;
}

export function rulesOf(...args: Parameters<typeof findingsOf>) {
  return findingsOf(...args).map(({ rule }) => rule);
}
