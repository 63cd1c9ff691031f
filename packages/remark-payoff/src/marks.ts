import { renderAnswer, type LanguageOptions } from '@payoffwiki/render';
import type { Element } from 'hast';
import type { RootContent } from 'mdast';
import type { Claim, Formula } from './examination.ts';
import { isDisplayed } from './syntax/math.ts';
import type { Around } from './words-around.ts';

/** The answer of a claim that holds, with the mark that says what was checked. */
export function markedAnswer(
  { answer, block }: Claim,
  options: LanguageOptions,
  around?: Around,
): Element | undefined {
  const example = block?.solved?.example;
  return answer && example && renderAnswer(answer, example, { ...options, around });
}

/** KaTeX draws the answers of a formula, so one mark around it explains them all. */
export function markedFormula(
  node: Formula,
  claims: readonly Claim[],
  options: LanguageOptions,
): RootContent {
  const marks = claims.map((claim) => markedAnswer(claim, options)?.properties);
  if (marks.includes(undefined)) return node;
  const className = ['payoff-answer', ...(isDisplayed(node) ? ['payoff-displayed'] : [])];
  const title = [...new Set(marks.map((mark) => mark!['title']))].join('\n');
  const hName = node.type === 'inlineMath' ? 'span' : 'div';
  return {
    type: 'payoff',
    data: { hName, hProperties: { ...marks[0], className, title } },
    // The site finds a piece of the file by its position, so only the mark has it.
    children: [{ ...node, position: undefined }],
    position: node.position,
  } as unknown as RootContent;
}
