import { IssueError, type Message } from '@payoffwiki/messages';
import { Composer, Lexer, Parser, type CST } from 'yaml';
import { MAX_DEPTH } from '../limits.ts';

/** The parser has no limits of its own, and takes hundreds of bytes for each character. */
const MAX_LENGTH = 1_000_000;

/** The glossary's top node. Throws an `IssueError` if the text is not one YAML document. */
export function parseYaml(text: string): unknown {
  if (text.length > MAX_LENGTH)
    throw tooLarge({ key: 'glossaryFile.tooLong', values: { limit: { amount: MAX_LENGTH } } }, 0);
  // Failsafe keeps every value a string: `no` is Norwegian. The parser's own test for repeated keys is quadratic.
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
  return document!.contents;
}

function tokensOf(text: string): CST.Token[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    // The stack holds the document and a scalar besides the levels.
    if (parser.stack.length <= MAX_DEPTH + 2) continue;
    const message: Message = { key: 'glossaryFile.tooDeep', values: { limit: MAX_DEPTH } };
    throw tooLarge(message, parser.stack.at(-1)!.offset);
  }
  return [...tokens, ...parser.end()];
}

function tooLarge(message: Message, start: number): IssueError {
  return new IssueError({ rule: 'too-large', message, start, end: start + 1 });
}
