import type { AnyExample } from '@payoffwiki/notation';
import type { Claim } from '@payoffwiki/notation/internal';
import type { Answer, Numeral, Statement } from './answer.ts';
import { isRounded, mapNumerals, negate, numeralsIn, round } from './numerals.ts';

/** The solver's statement as a page shows it: with the claim's minus, and to the block's `digits`. */
export function present(
  solved: Statement,
  claim: Claim,
  example: AnyExample | Pick<AnyExample, 'digits'>,
): Answer {
  const { numbers } = claim;
  const statement = mapNumerals(solved, (exact) => {
    const numeral = claim.negated ? negate(exact) : exact;
    if (!numbers || numeral.expression !== undefined) return numeral;
    const form = numbers === 'payoffs' ? 'decimal' : 'percent';
    if (example.digits !== undefined) return round(numeral, form, example.digits);
    if (numeral.spelling?.form === 'decimal')
      return round(numeral, 'decimal', numeral.spelling.decimals);
    return numbers === 'payoffs' && 'game' in example
      ? spelledAsInTable(numeral, example)
      : numeral;
  });
  return { ...statement, relation: isRounded(numeralsIn(statement)) ? '≈' : '=', computed: true };
}

/** A reader looks for 58.30 in the table, and would not know it as 583/10. */
export function spelledAsInTable(numeral: Numeral, example: AnyExample): Numeral {
  if (numeral.root) return numeral;
  const size = numeral.value.abs();
  if ('tree' in example) {
    for (const [index, spelled] of example.spellings) {
      const node = example.tree.nodes[index]!;
      const spelling =
        node.kind === 'leaf' &&
        spelled.find((each, player) => each && node.payoffs[player]!.abs().equals(size));
      if (spelling) return { ...numeral, spelling };
    }
    return numeral;
  }
  const { game, spellings } = example;
  for (const [player, spelled] of spellings.entries()) {
    const spelling = spelled.find(
      (each, cell) => each && game.payoffs[player]![cell]!.abs().equals(size),
    );
    if (spelling) return { ...numeral, spelling };
  }
  return numeral;
}
