import { isSequence, type Inline, type Span } from '../document.ts';
import { lowered, plainLabel } from './label-math.ts';

/** Sets a span in a way of the caller's own, or leaves it to `plain` by returning nothing. */
export type Setter = (span: Span) => string | undefined;

/** The words alone: for attributes, SVG and the terminal. */
export function plain(inline: Inline, set?: Setter): string {
  if (typeof inline === 'string') return inline;
  if (isSequence(inline)) return inline.map((part) => plain(part, set)).join('');
  const custom = set?.(inline);
  if (custom !== undefined) return custom;
  switch (inline.kind) {
    case 'fraction': {
      const text = [inline.top, inline.bottom]
        .map((half) => plain(half, set))
        .map((half) => (half.includes(' ') ? `(${half})` : half))
        .join('/');
      return inline.isCoefficient ? `(${text})` : text;
    }
    case 'radical':
      return `√${inline.radicand}`;
    case 'variable':
      return inline.name + lowered(inline.index);
    case 'label':
      return plainLabel(inline.text);
    default:
      return plain(inline.content, set);
  }
}
