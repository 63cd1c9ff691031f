import { hasDots, type Answer } from '@payoffwiki/claims';
import type { AnyExample, Example } from '@payoffwiki/notation';
import { analyse, type Analysis } from '@payoffwiki/solver';
import type { Element } from 'hast';
import { wordAnswer } from './answer.ts';
import type { Inline } from './document.ts';
import { h } from './html/element.ts';
import { inlineToHast } from './html/inline.ts';
import { wordClaim } from './parts/ask.ts';
import { sceneOf } from './scene.ts';
import { wordTreeClaim } from './trees/ask.ts';
import { deniesInWords, type Around } from './words/denial.ts';
import { directedText } from './words/phrases.ts';
import { Wording, type LanguageOptions } from './words/wording.ts';

export interface AnswerOptions extends LanguageOptions {
  /** The text on each side of the answer. A denied answer drops its `≠` where these words deny it. */
  readonly around?: Around | undefined;
}

/** A claim's answer in the reader's language, with a mark that says what was checked, and how. */
export function renderAnswer(
  answer: Answer,
  example: AnyExample,
  options: AnswerOptions = {},
): Element {
  const words = new Wording(options);
  const how = words.say(`answer.${howChecked(answer)}`);
  const title = directedText(words.sentences(factOf(answer, example, options), how));
  const isBare = answer.relation === '≠' && deniesInWords(answer, options.around, words);
  const shown = wordAnswer(isBare ? { ...answer, relation: '=' } : answer, example, words);
  // Focusable, so that a tap or a key shows the title as a pointer does.
  return h('span.answer', { title, tabIndex: 0 }, inlineToHast(shown, 'tex'));
}

/** A page may hold many claims about one game. */
const analyses = new WeakMap<Example, Analysis>();

function factOf(answer: Answer, example: AnyExample, options: LanguageOptions): Inline | undefined {
  if (!answer.claim) return undefined;
  if ('tree' in example)
    return wordTreeClaim(example, new Wording(options, example.game.costs), answer.claim, answer);
  if (!analyses.has(example)) analyses.set(example, analyse(example.game));
  return wordClaim(sceneOf(example, analyses.get(example)!, options), answer.claim, answer);
}

function howChecked(answer: Answer): string {
  const how = answer.computed ? 'computed' : 'checked';
  if (answer.relation === '≠') return how;
  const parts = [{ relation: answer.relation, written: answer }, ...(answer.restated ?? [])];
  if (parts.some(({ written }) => hasDots(written))) return 'checked.cut';
  return parts.some(({ relation }) => relation === '≈') ? `${how}.rounded` : how;
}
