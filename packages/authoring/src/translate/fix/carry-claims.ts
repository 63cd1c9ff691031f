import { blockOf, type Document } from '@payoffwiki/check/internal';
import { rewriteClaim } from '@payoffwiki/claims';
import { formulaClaims, splitClaim, type Block } from '@payoffwiki/remark-payoff/internal';
import type { Segment } from '@payoffwiki/translation';
import { essenceOf, type TrackedPair } from '@payoffwiki/translation/internal';
import { claimEdit } from '../edit/copy.ts';
import { itemsWithin, type Edit, type Range } from '../edit/edits.ts';
import type { Translation } from '../translation.ts';

/** A claim in prose, or an `expect` line. */
interface Statement extends Range {
  readonly text: string;
  readonly segment: Segment;
  readonly block: Block;
  readonly isRight: boolean;
}

/** `block` is the source's, and `key` the claim in the source's notation, without spaces. */
interface Keyed {
  readonly statement: Statement;
  readonly block: Block;
  readonly key: string;
}

export interface Carried {
  readonly edits: readonly Edit[];
  /** With these edits the translation has caught up with all that changed in its source. */
  readonly catchesUp: boolean;
}

const CODE_OR_FORMULA = /\\.|(`+)(?!`)(.*?)(?<!`)\1(?!`)|\$((?:\\.|[^\\$])*)\$/gs;

/**
 * Replaces each claim that is wrong, or that the source no longer makes, by the source's. In a
 * `mislabelled` block the labels are at fault, and a claim rewritten in them would name the wrong move.
 */
export function carryClaims(
  pair: TrackedPair,
  { source, document }: Translation,
  mislabelled: ReadonlySet<Block | undefined>,
): Carried {
  const theirs = statementsIn(pair.source, source).map((one) => keyed(one, one.block));
  const ours = statementsIn(pair.translation, document).flatMap((one) => {
    const block = source.examination.blocks[one.block.reading.translates?.block ?? -1];
    return block?.reading.example ? keyed(one, block) : [];
  });
  const formerly = claimsIn(pair.previous ?? '');
  const isOutdated = ({ statement, block, key }: Keyed): boolean =>
    !statement.isRight || formerly.some((text) => keyOf(text, block, block) === key);
  const outdated = without(ours, theirs).filter(isOutdated);
  const offered = without(theirs, ours);
  const edits = match(outdated, offered).flatMap(([{ statement }, { statement: model }]) => {
    if (!model.isRight || mislabelled.has(statement.block)) return [];
    return claimEdit(
      statement,
      statement.segment,
      rewrite(model.text, model.block, statement.block),
    );
  });
  const isAllRight = theirs.every(({ statement }) => statement.isRight);
  return { edits, catchesUp: isAllRight && edits.length === offered.length };
}

function without(claims: readonly Keyed[], others: readonly Keyed[]): Keyed[] {
  const left = [...others];
  return claims.filter(({ block, key }) => {
    const at = left.findIndex((other) => other.block === block && other.key === key);
    return at < 0 || left.splice(at, 1).length === 0;
  });
}

/** By the question that they answer, since a translation may reorder a sentence; else by its kind. */
function match(outdated: readonly Keyed[], offered: readonly Keyed[]): [Keyed, Keyed][] {
  const matches = new Map<Keyed, Keyed>();
  const left = new Set(offered);
  for (const subject of [/^[^=≈≠~!]*/, /^[-−]?[a-z-]*/i]) {
    const same = (a: Keyed, b: Keyed): boolean =>
      a.block === b.block && subject.exec(a.key)![0] === subject.exec(b.key)![0];
    const relation = ({ key }: Keyed): string | undefined => /[=≈≠~!]/.exec(key)?.[0];
    for (const claim of outdated.filter((one) => !matches.has(one))) {
      const candidates = [...left].filter((other) => same(claim, other));
      const model = candidates.find((one) => relation(one) === relation(claim)) ?? candidates[0];
      if (model && left.delete(model)) matches.set(claim, model);
    }
  }
  return [...matches];
}

function keyed(statement: Statement, block: Block): Keyed {
  return { statement, block, key: keyOf(statement.text, statement.block, block) };
}

function keyOf(text: string, from: Block, to: Block): string {
  return rewrite(text, from, to).replace(/\s/g, '');
}

function rewrite(text: string, from: Block, to: Block): string {
  const [a, b] = [from.reading.example!, to.reading.example!];
  return rewriteClaim(text, { example: a, decimal: a.decimal }, { example: b, decimal: b.decimal });
}

function statementsIn(segments: readonly Segment[], document: Document): Statement[] {
  return segments.flatMap((segment) => {
    const own = blockOf(document, [segment]);
    if (own) return expectLines(own, segment, document);
    return itemsWithin(document.examination.claims, segment).flatMap(
      ({ block, answer, ...claim }) =>
        block?.reading.example ? { ...claim, segment, block, isRight: answer !== undefined } : [],
    );
  });
}

function expectLines(block: Block, segment: Segment, { examination }: Document): Statement[] {
  const lines = segment.raw.split(/(?<=\n)/);
  const faults = examination.problems.filter(({ node }) => node === block.node);
  return (block.reading.example?.expects ?? []).flatMap(({ text, line, inherited }) => {
    const column = inherited ? -1 : (lines[line]?.lastIndexOf(text) ?? -1);
    if (column < 0) return [];
    const start = segment.start + lines.slice(0, line).join('').length + column;
    const isRight = !faults.some((fault) => fault.line === segment.line + line);
    return { text, start, end: start + text.length, segment, block, isRight };
  });
}

function claimsIn(wording: string): string[] {
  return [...wording.matchAll(CODE_OR_FORMULA)].flatMap(([, , code = '', tex = '']) =>
    [splitClaim(code) ?? [], formulaClaims(tex)].flat().map(({ text }) => text),
  );
}

/** The wording with each number that a claim answers reduced to its sign, on which the words may hang. */
export function signsOf(wording: string): string {
  const signs = (claim: string): string =>
    claim.replace(/(?<=[=≈≠~]).*/s, (answer) =>
      answer
        .replace(/\s/g, '')
        .replace(/(\d+(?:[.,]\d+)?|\.\d+)(?:\/\d+)?\\?%?/g, (_, digits) =>
          /[1-9]/.test(digits) ? '1' : '0',
        ),
    );
  const reduced = wording.replace(CODE_OR_FORMULA, (markup) =>
    claimsIn(markup).reduce((text, claim) => text.replace(claim, () => signs(claim)), markup),
  );
  return essenceOf(reduced);
}
