import type { Root } from 'mdast';
import remarkParse from 'remark-parse';
import { unified, type Processor } from 'unified';
import { checkLengthOfBlocks, checkNestingOfTree, checkText, tooLarge } from '../limits.ts';
import { definedIn } from '../syntax/defined.ts';
import { payoffMarkdown } from '../syntax/index.ts';
import { parseInPieces } from './in-pieces.ts';
import { inlineMeter } from './meter.ts';

type Parser = Pick<Processor<Root>, 'parse'>;

const PIECE_SIZE = 32_000;

function remarkMeter(this: Processor): void {
  this.data().micromarkExtensions!.push(inlineMeter);
}

const parser = unified().use(remarkParse).use(payoffMarkdown).use(remarkMeter).freeze();

/**
 * Parses an article as the preset does, and throws an `IssueError` for text that is past a limit.
 * The command and the site both parse through here, so that no article can stall either.
 */
export function parseMarkdown(text: string, pieceSize: number = PIECE_SIZE): Root {
  checkText(text);
  if (text.length <= pieceSize) return parseWithinLimits(parser, text);
  const parseWith = (processor: Parser): Root =>
    parseInPieces(text, (piece) => parseWithinLimits(processor, piece), pieceSize);
  const tree = parseWith(parser);
  // A reference is one only if the text defines it, perhaps in another piece. That takes a second pass.
  return text.includes(']:') ? parseWith(parser().use(definedIn(tree))) : tree;
}

function parseWithinLimits(processor: Parser, text: string): Root {
  try {
    const tree = processor.parse(text);
    checkNestingOfTree(tree);
    checkLengthOfBlocks(tree);
    return tree;
  } catch (error) {
    // GFM's own pass over the tree recurses.
    throw error instanceof RangeError ? tooLarge({ key: 'limit.deepElements' }) : error;
  }
}
