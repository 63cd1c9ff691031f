import type { AnyExample } from '@payoffwiki/notation';
import { type Answer, type Claim, type Numeral, type Statement } from '@payoffwiki/claims';
import { joined, type Inline } from './document.ts';
import { inlineToTex } from './tex.ts';
import { wordBehaviour, wordPath } from './trees/statements.ts';
import { Names } from './words/names.ts';
import { Numerals } from './words/numerals.ts';
import { Wording, type LanguageOptions } from './words/wording.ts';

const TEX_SIGNS: Readonly<Record<Answer['relation'], string>> = {
  '=': '=',
  '≈': '\\approx',
  '≠': '\\ne',
  '<': '<',
  '≤': '\\le',
  '>': '>',
  '≥': '\\ge',
};

const ENDS_IN_SIGN: Partial<Record<Answer['relation'], RegExp>> = {
  '<': /(?:<|\\lt)[\s&]*$/,
  '≤': /(?:≤|\\le|\\leq|\\leqslant)[\s&]*$/,
  '>': /(?:>|\\gt)[\s&]*$/,
  '≥': /(?:≥|\\ge|\\geq|\\geqslant)[\s&]*$/,
};

/**
 * The same answer, to stand inside a formula. The formula supplies its own first sign. A bound would
 * pass for the answer, so it brings its sign unless the TeX `before` it ends in that sign.
 */
export function answerToTex(
  answer: Answer,
  example: AnyExample,
  options: LanguageOptions & { readonly before?: string } = {},
): string {
  const words = new Wording(options);
  const tex = (statement: Statement) => inlineToTex(wordStatement(statement, example, words));
  const restated = (answer.restated ?? []).map(
    ({ relation, written }) => ` ${TEX_SIGNS[relation]} ${tex(written)}`,
  );
  const lacksSign = ENDS_IN_SIGN[answer.relation]?.test(options.before ?? '') === false;
  const sign = lacksSign ? `{} ${TEX_SIGNS[answer.relation]} ` : '';
  return `{${sign}${tex(answer)}${restated.join('')}}`;
}

export function wordAnswer(answer: Answer, example: AnyExample, words: Wording): Inline {
  const sign = answer.relation === '=' ? '' : `${answer.relation}\u00a0`;
  const restated = (answer.restated ?? []).map(({ relation, written }) => [
    ` ${relation}\u00a0`,
    wordStatement(written, example, words),
  ]);
  return [sign, wordStatement(answer, example, words), restated];
}

export function wordStatement(statement: Statement, example: AnyExample, words: Wording): Inline {
  const numerals = new Numerals(words.locale);
  const names = new Names(example, words);
  const number = ({ value, spelling, root, expression }: Numeral) => {
    if (expression !== undefined) return numerals.expression(expression);
    return root ? numerals.root(root) : numerals.spelt(value, spelling);
  };
  const play = (part: Claim['plays'][number], player: number) =>
    'move' in part ? names.move(player, part.move) : numerals.tuple(part.mix.map(number));
  switch (statement.kind) {
    case 'number':
      return number(statement.number);
    case 'numbers':
      return numerals.tuple(statement.numbers.map(number));
    case 'player':
      return names.player(statement.player);
    case 'moves':
      return names.moves(statement.player, statement.moves);
    case 'outcomes':
      return names.outcomes(statement.outcomes);
    case 'path':
      return 'tree' in example ? wordPath(example.tree, statement.leaf) : '';
    case 'profile': {
      if ('tree' in example)
        return wordBehaviour(statement, example.tree, { words, numerals, number });
      const plays = statement.plays.map(play);
      return ['(', joined(plays, numerals.separatorFor(plays)), ')'];
    }
    case 'class':
    case 'type':
      return words.say(`${statement.kind}.${statement.name}`);
    default:
      return words.say(`answer.${statement.kind}`);
  }
}
