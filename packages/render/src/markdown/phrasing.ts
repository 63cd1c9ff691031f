import type { PhrasingContent } from 'mdast';
import type {} from 'mdast-util-math';
import { isSequence, type Inline, type Span } from '../document.ts';
import { labelParts } from '../words/label-math.ts';
import { plain } from '../words/plain.ts';
import { formulaTex, isAlgebra } from './formulas.ts';

/** Saves a text as a file beside the page, and gives its address. */
export type Attach = (extension: 'svg' | 'payoff', text: string) => string;

export function phrasingOf(inline: Inline, attach: Attach): PhrasingContent[] {
  const nodes = nodesOf(inline, attach);
  while (nodes.at(-1)?.type === 'break') nodes.pop();
  return nodes;
}

function nodesOf(inline: Inline, attach: Attach): PhrasingContent[] {
  if (typeof inline === 'string') return inline === '' ? [] : [{ type: 'text', value: inline }];
  if (isSequence(inline)) return inline.flatMap((part) => nodesOf(part, attach));
  const inner = (content: Inline) => nodesOf(content, attach);
  switch (inline.kind) {
    case 'fraction':
    case 'radical':
    case 'variable':
      return formula(inline);
    case 'formula':
      return isAlgebra(inline) ? formula(inline) : inner(inline.content);
    case 'label':
      return labelParts(inline.text).map(({ text, isTex }) =>
        isTex ? formula({ kind: 'label', text: `$${text}$` })[0]! : { type: 'text', value: text },
      );
    case 'marked':
      if (!inline.marks.includes('struck')) return formula(inline);
      // Word draws no line through a formula.
      return [{ type: 'delete', children: inner(withoutFractions(inline.content)) }];
    case 'move':
    case 'strong':
      return [{ type: 'strong', children: phrasingOf(inline.content, attach) }];
    case 'title':
      return [{ type: 'strong', children: inner(inline.content) }, { type: 'break' }];
    case 'line':
      return [{ type: 'break' }, ...inner(inline.content)];
    case 'link': {
      const held = inline.file && decodeURIComponent(inline.url.replace(/^[^,]*,/, ''));
      const url = held ? attach('payoff', held) : inline.url;
      return [{ type: 'link', url, children: inner(inline.content) }];
    }
    default:
      return inner(inline.content);
  }
}

function formula(span: Span): PhrasingContent[] {
  return [{ type: 'inlineMath', value: formulaTex(span) }];
}

function withoutFractions(inline: Inline): Inline {
  if (typeof inline === 'string') return inline;
  if (isSequence(inline)) return inline.map(withoutFractions);
  return inline.kind === 'fraction' || inline.kind === 'formula' ? plain(inline) : inline;
}
