import type { Range } from '@payoffwiki/messages';
import type { Nodes } from 'mdast';
import type { Inline, Segment, Span } from './types.ts';

const BLANK = '\ufffc';
const ADDRESS = /\bhttps?:\/\/[!-~]+/g;
/** The names in `\eqref{eq:1}` and `[@nash1950]` are neither words nor numbers of the text. */
const REFERENCE =
  /\\(?:label|(?:eq|auto|[cC])?ref)\{[^{}]{1,200}\}|@(?<=\[(?:[^[\]]{0,200}[^\w[\]])?@)[\p{L}\p{N}_][^\s[\];；,，]{0,200}/gu;

/** What a segment shows, gathered piece by piece. */
export class Content implements Pick<Segment, 'text' | 'prose' | 'inlines' | 'spans'> {
  text = '';
  prose = '';
  readonly inlines: Inline[] = [];
  readonly spans: Span[] = [];

  addWords(value: string, { start, end }: Range): void {
    this.spans.push({ index: this.text.length, start, end });
    this.text += value;
    const words = /[\\@]/.test(value) ? value.replace(REFERENCE, blank) : value;
    this.prose += words.includes('://') ? words.replace(ADDRESS, blank) : words;
  }

  addLiteral(kind: 'math' | 'code', value: string, { start, end }: Range): void {
    const shown = kind === 'math' ? `$${value}$` : `\`${value}\``;
    this.inlines.push({ kind, value, start, end });
    this.spans.push({ index: this.text.length, start, end });
    this.text += shown;
    this.prose += blank(shown);
  }

  addLink(value: string, { start, end }: Range): void {
    this.inlines.push({ kind: 'link', value, start, end });
  }

  addGap(gap: string): void {
    this.text += gap;
    this.prose += gap;
  }
}

export function blank(text: string): string {
  return BLANK.repeat(text.length);
}

export function rangeOf({ position }: Nodes): Range {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}
