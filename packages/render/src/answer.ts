import type { Example } from '@payoffwiki/notation';
import type { Answer, Numeral, Play, Statement } from '@payoffwiki/claims';
import type { Element } from 'hast';
import { joined, type Inline } from './document.ts';
import { h } from './html/element.ts';
import { inlineToHast } from './html/inline.ts';
import { inlineToTex } from './tex.ts';
import { Names } from './words/names.ts';
import { Numerals } from './words/numerals.ts';
import { Wording, type LanguageOptions } from './words/wording.ts';

/** A claim's answer in the reader's language, with a mark that says how it was checked. */
export function renderAnswer(
  answer: Answer,
  example: Example,
  options: LanguageOptions = {},
): Element {
  const words = new Wording(options);
  const how = answer.computed ? 'computed' : 'checked';
  const title = words.text(`answer.${how}${answer.relation === '≈' ? '.rounded' : ''}`);
  const content = inlineToHast(wordAnswer(answer, example, words), 'tex');
  // Focusable, so that a tap or a key shows the title as a pointer does.
  return h('span.answer', { title, tabIndex: 0 }, content);
}

/** The same answer, to stand inside a formula. The formula supplies its own relation sign. */
export function answerToTex(
  answer: Answer,
  example: Example,
  options: LanguageOptions = {},
): string {
  return `{${inlineToTex(wordStatement(answer, example, new Wording(options)))}}`;
}

export function wordAnswer(answer: Answer, example: Example, words: Wording): Inline {
  const relation = answer.relation === '=' ? '' : `${answer.relation}\u00a0`;
  return [relation, wordStatement(answer, example, words)];
}

export function wordStatement(statement: Statement, example: Example, words: Wording): Inline {
  const numerals = new Numerals(words.locale);
  const names = new Names(example, words);
  const number = ({ value, spelling, root }: Numeral) =>
    root ? numerals.root(root) : numerals.spelt(value, spelling);
  const play = (part: Play, player: number) =>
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
    case 'profile': {
      const plays = statement.plays.map(play);
      return ['(', joined(plays, numerals.separatorFor(plays)), ')'];
    }
    case 'class':
      return words.say(`class.${statement.name}`);
    default:
      return words.say(`answer.${statement.kind}`);
  }
}
