import { word, type Issue } from '@payoffwiki/messages';
import type { Element, ElementContent } from 'hast';
import type { Nodes } from 'mdast';

/** Shows a node's errors where it stands, for an author who is previewing the page. */
export function errorBox(node: Nodes, errors: readonly Issue[], language = 'en'): Element {
  const isBlock = node.type === 'code' || node.type === 'math';
  const typed = node.type === 'inlineCode' ? [element('code', node.value), text(' ')] : [];
  const messages = errors.flatMap(({ rule, message }) => [
    element(isBlock ? 'p' : 'span', `${rule}: ${word(message, language)}`),
    text(' '),
  ]);
  return {
    type: 'element',
    tagName: isBlock ? 'div' : 'span',
    properties: {
      className: ['payoff-error'],
      lang: word({ key: 'inline.languageOfMessages' }, language),
    },
    children: [...typed, ...messages],
  };
}

function element(tagName: string, value: string): Element {
  return { type: 'element', tagName, properties: {}, children: [text(value)] };
}

function text(value: string): ElementContent {
  return { type: 'text', value };
}
