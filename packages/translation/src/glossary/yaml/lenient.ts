import { IssueError, type Message } from '@payoffwiki/messages';
import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  type CST,
  type ParsedNode,
} from 'yaml';
import { MAX_DEPTH } from '../../limits.ts';
import type { YamlNode } from './node.ts';

/** The top node, if there is one. Throws an `IssueError` if the text is not one YAML document. */
export function parseLeniently(text: string): YamlNode | undefined {
  // The parser's own test for repeated keys is quadratic.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const [document, second] = composer.compose(tokensOf(text), true, text.length);
  const [error] = document!.errors;
  if (error) {
    const message: Message = { key: 'glossaryFile.notYaml', values: { cause: error.message } };
    const [start, end] = error.pos;
    throw new IssueError({ rule: 'bad-glossary', message, start, end: Math.min(end, text.length) });
  }
  if (second) {
    const [start, end] = second.range;
    const message: Message = { key: 'glossaryFile.secondDocument' };
    throw new IssueError({ rule: 'bad-glossary', message, start, end });
  }
  return document!.contents ? nodeOf(document!.contents, 0) : undefined;
}

/** An absent key or value takes `offset`, that of the node before it. */
function nodeOf(node: ParsedNode | null, offset: number): YamlNode {
  const [start, end] = node?.range ?? [offset, offset];
  const leaf = { start, end, text: '', children: [] };
  if (isAlias(node)) return { ...leaf, kind: 'alias' };
  if (isSeq(node))
    return { ...leaf, kind: 'list', children: node.items.map((item) => nodeOf(item, start)) };
  if (!isMap(node))
    return { ...leaf, kind: 'text', text: isScalar(node) ? String(node.value) : '' };
  const children = node.items.flatMap(({ key, value }) => [
    nodeOf(key, start),
    nodeOf(value, key?.range[0] ?? start),
  ]);
  return { ...leaf, kind: 'map', children };
}

/** The parser has no limit of its own on depth. */
function tokensOf(text: string): CST.Token[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    // The stack holds the document and a scalar besides the levels.
    if (parser.stack.length <= MAX_DEPTH + 2) continue;
    const message: Message = { key: 'glossaryFile.tooDeep', values: { limit: MAX_DEPTH } };
    const { offset: start } = parser.stack.at(-1)!;
    throw new IssueError({ rule: 'too-large', message, start, end: start + 1 });
  }
  return [...tokens, ...parser.end()];
}
