import type { Edit } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import { mislabelling } from '@payoffwiki/workspace';
import { claimEdit } from '../edit/copy.ts';
import { indent, indentAt } from '../edit/indent.ts';
import { innerRange, isField } from '../edit/segment-text.ts';
import { pairsOf, type Block, type Translation } from '../translation.ts';
import { questionOf, rewrittenFor, statementsIn, type Statement } from './statements.ts';

/** A comment of the source, and the translation's block and paragraph for it. */
interface Wanted {
  readonly statement: Statement;
  readonly twin: Block;
  readonly pair: TrackedPair;
}

/**
 * Copies in the `expect` comments that the source has gained. They hold no words to translate.
 * A stale paragraph gets none, since the comment would vouch for words that may be out of date.
 */
export function missingComments(translation: Translation): Edit[] {
  const { source, document } = translation;
  if (!source.examination.claims.some(({ node }) => node.type === 'html')) return [];
  if (pairsOf(translation).some((pair) => mislabelling(pair, document))) return [];
  const commentsIn = (statements: Statement[]) => statements.filter(({ isComment }) => isComment);
  const twins = new Map<Block | undefined, Block>();
  for (const block of document.examination.blocks) {
    const original = source.examination.blocks[block.reading.translates?.block ?? -1];
    if (block.solved?.example && !twins.has(original)) twins.set(original, block);
  }
  const spare = commentsIn(statementsIn(document.segments, document));
  // A comment that asks the same has at most an old answer, which `carryClaims` replaces.
  const takeSpare = ({ statement, twin }: Wanted, within?: readonly Segment[]): boolean => {
    const question = questionOf(statement);
    const at = spare.findIndex(
      (own) =>
        own.block === twin &&
        (within?.includes(own.segment) ?? true) &&
        questionOf(own) === question,
    );
    return at >= 0 && spare.splice(at, 1).length > 0;
  };
  return pairsOf(translation)
    .filter((pair) => pair.translation.length > 0)
    .flatMap((pair) =>
      commentsIn(statementsIn(pair.source, source)).flatMap((statement) => {
        const twin = twins.get(statement.block);
        return twin ? { statement, twin, pair } : [];
      }),
    )
    .filter((wanted) => !takeSpare(wanted, wanted.pair.translation))
    .filter((wanted) => !takeSpare(wanted))
    .filter(({ statement, pair }) => statement.isRight && pair.state !== 'stale')
    .flatMap((wanted) => insertion(wanted, translation));
}

function insertion(
  { statement, twin, pair }: Wanted,
  { document: { text, examination } }: Translation,
): Edit[] {
  const segment = pair.translation.at(-1)!;
  const above = examination.blocks.findLast(
    ({ node }) => node.position!.start.line <= segment.line,
  );
  const { id } = twin.reading;
  if (isField(segment) || (above !== twin && id === undefined)) return [];
  const claim = `${above === twin ? '' : `${id}: `}${rewrittenFor(statement, twin)}`;
  const comment = `<!-- expect ${claimEdit(statement, segment, claim).text} -->`;
  if (['formula', 'code', 'html'].includes(segment.kind)) {
    const line = indent(`\n${comment}`, indentAt(text, segment.start));
    return [{ start: segment.end, end: segment.end, text: line }];
  }
  // In a row, the comment goes into the last cell.
  const { start, end } = innerRange(segment);
  const words = text.slice(start, end);
  const at = segment.kind === 'row' ? start + words.replace(/\|$/, '').trimEnd().length : end;
  return [{ start: at, end: at, text: ` ${comment}` }];
}
