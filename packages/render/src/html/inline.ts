import type { Element } from 'hast';
import { isSequence, type Inline, type Marked, type Span } from '../document.ts';
import { widthOf } from '../text/width.ts';
import { labelParts, plainLabel } from '../words/label-math.ts';
import { hasRightToLeft, holdsWords } from '../words/phrases.ts';
import { plain, type Setter } from '../words/plain.ts';
import { colourOf, h, type Child } from './element.ts';

/** `tex` leaves formulas in labels for rehype-katex; `plain` needs nothing after it. */
export type MathOutput = 'tex' | 'plain';

/** Past this many columns, a fraction or formula must be free to wrap on a phone. */
const WIDEST_UNBROKEN = 22;

/** A stacked fraction takes the room of its longer half. */
function columnsOf(inline: Inline): number {
  const longerHalf: Setter = (span) => {
    if (span.kind !== 'fraction') return undefined;
    const [top, bottom] = [plain(span.top), plain(span.bottom)];
    return top.length > bottom.length ? top : bottom;
  };
  return widthOf(plain(inline, longerHalf));
}

export function inlineToHast(inline: Inline, math: MathOutput): Child {
  if (typeof inline === 'string') return inline;
  if (isSequence(inline)) return inline.map((part) => inlineToHast(part, math));
  switch (inline.kind) {
    case 'fraction':
      return columnsOf(inline) > WIDEST_UNBROKEN ? plain(inline) : stacked(inline, math);
    case 'radical':
      return ['√', h('span.radicand', {}, inline.radicand)];
    case 'variable':
      return h('var', {}, inline.name, inline.index !== '' && h('sub', {}, inline.index));
    case 'label': {
      const name = math === 'plain' ? plainLabel(inline.text) : labelToHast(inline.text);
      // Two Arabic names in a row would swap places, and take the number between them along.
      return hasRightToLeft(inline.text) ? h('bdi', {}, name) : name;
    }
    case 'phrase': {
      const { lang, dir } = inline;
      const content = inlineToHast(inline.content, math);
      return dir ? h('span', { lang, dir }, content) : content;
    }
    case 'player':
    case 'move': {
      const tag = inline.kind === 'move' ? 'b' : 'span';
      return h(`${tag}.${colourOf(inline.player)}`, {}, inlineToHast(inline.content, math));
    }
    case 'rounded':
      return inline.content;
    case 'strong':
      return h('strong', {}, inlineToHast(inline.content, math));
    case 'title':
    case 'line':
      return h(`span.${inline.kind}`, {}, inlineToHast(inline.content, math));
    case 'formula': {
      const content = inlineToHast(inline.content, math);
      return columnsOf(inline) > WIDEST_UNBROKEN ? content : h('span.unit', {}, content);
    }
    case 'link':
      return h(
        'a',
        { href: inline.url, download: inline.file },
        inlineToHast(inline.content, math),
      );
    case 'marked':
      return markedToHast(inline, math);
  }
}

/** One element that needs no typesetter after it. A bare number keeps its order on any page. */
export function inlineToSpan(inline: Inline): Element {
  return h('span', { dir: holdsWords(inline) ? undefined : 'ltr' }, inlineToHast(inline, 'plain'));
}

/** The slash and brackets are unseen, but keep the fraction whole when copied or read aloud. */
function stacked(fraction: Extract<Span, { kind: 'fraction' }>, math: MathOutput): Child {
  const { top, bottom, isCoefficient = false } = fraction;
  const isSum = plain(top).includes(' ');
  const isOverSum = plain(bottom).includes(' ');
  const parts = [
    (isSum || isCoefficient) && h('span', {}, '('),
    h('sup', {}, inlineToHast(top, math)),
    h('span', {}, isSum && ')', '/', isOverSum && '('),
    h('sub', {}, inlineToHast(bottom, math)),
    (isOverSum || isCoefficient) && h('span', {}, ')'),
  ];
  return h('span.stack', {}, h('span.frac', {}, parts));
}

function labelToHast(text: string): Child {
  return labelParts(text).map((part) =>
    part.isTex ? h('code', { className: ['language-math', 'math-inline'] }, part.text) : part.text,
  );
}

function markedToHast({ marks, meaning, player, content }: Marked, math: MathOutput): Child {
  const tag = marks.includes('struck') ? 's' : marks.includes('highlight') ? 'mark' : 'span';
  const classes = player === undefined ? marks : [...marks, colourOf(player)];
  return h(
    [tag, ...classes].join('.'),
    { title: meaning || undefined },
    inlineToHast(content, math),
  );
}
