import { claimsWithAnswer } from '@payoffwiki/claims';
import type { Issue, Message } from '@payoffwiki/messages';
import type { AnyExample } from '@payoffwiki/notation';
import { readNumber } from '@payoffwiki/notation/internal';
import { Rational } from '@payoffwiki/solver';
import type { Pair } from '@payoffwiki/translation';
import { quotedIssue, uncheckedNumbers } from '@payoffwiki/translation/internal';
import { claimsOf, type Document } from '@payoffwiki/workspace';
import { MOST_IN_A_SEGMENT, type Block } from './lookup.ts';
import { placeForClaim } from './place-for-claim.ts';
import { subjectsOf, type Subject } from './subjects.ts';

type Stated = ReturnType<typeof uncheckedNumbers>[number];

const MOST_OFFERS = 3;
/** Any text may hold a fraction with one of these denominators, or a whole percentage. */
const EVERYDAY_DENOMINATORS = [6n, 8n, 100n];

/** Fractions, probabilities and values in the prose about a game, which no claim checks. */
export function unboundNumbers(document: Document, pairs: readonly Pair[] = []): Issue[] {
  if (document.examination.blocks.length === 0) return [];
  const writing = writingOf(document);
  const sourceWriting = document.source && writingOf(document.source);
  const originals = new Map(
    pairs.flatMap((pair) => pair.translation.map((one) => [one, pair.source])),
  );
  return subjectsOf(document).flatMap((subject) => {
    const { segment, block } = subject;
    if (!block.solved) return [];
    const claims = claimsOf(document, segment).map(({ text }) => text);
    const source = sourceWriting && {
      segments: originals.get(segment) ?? [],
      writing: sourceWriting,
    };
    return uncheckedNumbers(segment, writing, { claims, source })
      .slice(0, MOST_IN_A_SEGMENT)
      .flatMap((number) => report(number, subject));
  });
}

function writingOf({ language, examination: { blocks } }: Document) {
  const setsDecimalComma = blocks.some(({ solved }) => solved?.example.decimal === 'comma');
  return { language, setsDecimalComma };
}

function report(number: Stated, { block, certainty }: Subject): Issue[] {
  if (!number.isValue && isGiven(number, block.solved!.example)) return [];
  const offers = claimsFor(number, block);
  if (certainty !== 'sure' && offers.length === 0) return [];
  if (certainty === 'unlikely' && mayBeCoincidence(number)) return [];
  const written = offers.map((claim) =>
    number.inFormula ? `\\payoff{${claim}}` : `\`payoff: ${claim}\``,
  );
  const claims = { join: 'or', items: written.slice(0, MOST_OFFERS) } as const;
  const summary: Message =
    offers.length > 0
      ? { key: 'prose.bareAnswer', values: { number: number.text, claims } }
      : { key: 'prose.bareNumber', values: { number: number.text } };
  const issue = quotedIssue('unbound-number', summary, { at: number });
  const place = placeForClaim(number, issue);
  // A whole profile cannot stand in the place of one of its numbers.
  const fitting = written.slice(0, MOST_OFFERS).filter((claim) => !claim.includes('|'));
  if (!place || fitting.length === 0) return [issue];
  const edits = fitting.map((text) => ({ ...place, text }));
  const isCertain = offers.length === 1 && !number.inFormula;
  return [{ ...issue, ...(isCertain ? { fix: edits } : { guesses: edits }) }];
}

/** Far from a game, 1/2 equals one of its answers by chance, and 20/7 or 2.86 does not. */
function mayBeCoincidence({ text, values }: Stated): boolean {
  const denominator = BigInt(/\/(\d+)$/.exec(values[0]!)?.[1] ?? 1);
  const isEveryday = EVERYDAY_DENOMINATORS.some((everyday) => everyday % denominator === 0n);
  const isPrecise = /[1-9](?:[.,]?\d){2}/.test(text) && !text.includes('/') && denominator > 4n;
  return isEveryday && !isPrecise;
}

function claimsFor({ text, values }: Stated, { solved }: Block): string[] {
  const typed = readNumber(text.replace(/\s/g, '').replace(',', '.'), 'point');
  const number = !typed.fault
    ? typed
    : /^-?\d+(?:\/\d+)?$/.test(values[0]!) && Rational.parse(values[0]!);
  return number && solved ? claimsWithAnswer(number, solved) : [];
}

const givens = new WeakMap<AnyExample, ReadonlySet<string>>();

/** Prose may quote the block's own payoffs, probabilities and recorded shares. */
function isGiven({ values }: Stated, example: AnyExample): boolean {
  if (!givens.has(example)) {
    const numbers =
      'tree' in example
        ? example.tree.nodes.flatMap((node) =>
            node.kind === 'leaf' ? node.payoffs : node.kind === 'chance' ? node.probabilities : [],
          )
        : [...example.game.payoffs.flat(), ...(example.observed?.shares.flat() ?? [])];
    givens.set(example, new Set(numbers.map(String)));
  }
  return values.some((value) => givens.get(example)!.has(value));
}
