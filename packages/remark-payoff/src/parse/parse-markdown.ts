import { Lines } from '@payoffwiki/messages';
import type { Root } from 'mdast';
import remarkParse from 'remark-parse';
import { unified, type Processor } from 'unified';
import {
  checkLengthOfBlocks,
  checkNestingOfTree,
  checkSize,
  checkText,
  tooDeep,
  TooLarge,
} from '../limits.ts';
import { parseAroundPlain } from './around-plain.ts';
import { parseInPieces } from './in-pieces.ts';
import { inlineMeter } from './meter.ts';
import { definedIn } from '../syntax/defined.ts';
import { gfmPartsIn, remarkGfmParts } from '../syntax/gfm.ts';
import { payoffMarkdown } from '../syntax/index.ts';

type Parse = (text: string) => Root;

const PIECE_SIZE = 32_000;
const parsers = new Map<string, Processor<Root>>();

function remarkMeter(this: Processor): void {
  this.data().micromarkExtensions!.push(inlineMeter);
}

function parserFor(text: string): Processor<Root> {
  const parts = gfmPartsIn(text);
  let parser = parsers.get(String(parts));
  if (!parser) {
    parser = unified()
      .use(remarkParse)
      .use(payoffMarkdown)
      .use(remarkGfmParts, parts)
      .use(remarkMeter)
      .freeze();
    parsers.set(String(parts), parser);
  }
  return parser;
}

/** Throws an `IssueError` for markup that is past a limit. */
export function parseMarkdown(text: string, pieceSize: number = PIECE_SIZE): Root {
  try {
    return parseText(text, pieceSize);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    throw new TooLarge(error.message, error.line, new Lines(text).rangeOf(error.line));
  }
}

function parseText(text: string, pieceSize: number): Root {
  checkSize(text);
  checkText(text);
  const parseAlone: Parse = (part) => parserFor(part).parse(part);
  if (text.length <= pieceSize) return parseWithinLimits(parseAlone, text);
  const parseWith = (parse: Parse): Root =>
    parseInPieces(text, (piece) => parseWithinLimits(parse, piece), pieceSize);
  if (!text.includes(']:')) return parseWith(parseAlone);
  // A reference is one only if the text defines it, perhaps in another piece. That takes a second pass.
  const informed = parserFor(text)().use(definedIn(parseWith(parseAlone)));
  return parseWith((part) => informed.parse(part));
}

function parseWithinLimits(parse: Parse, text: string): Root {
  try {
    const tree = parseAroundPlain(text, parse);
    checkNestingOfTree(tree);
    checkLengthOfBlocks(tree);
    return tree;
  } catch (error) {
    // GFM's own pass over the tree recurses.
    throw error instanceof RangeError ? tooDeep('Elements', 1) : error;
  }
}
