import { isSequence, type Inline, type Phrase, type Span } from '../document.ts';
import { plain } from './plain.ts';

/** A name is the same in every sentence, so that it can be found in the table. */
function isName({ kind }: Span): boolean {
  return kind === 'player' || kind === 'move';
}

function holds(inline: Inline, test: (phrase: Phrase) => boolean): boolean {
  if (typeof inline === 'string') return false;
  if (isSequence(inline)) return inline.some((part) => holds(part, test));
  if (inline.kind === 'phrase' && test(inline)) return true;
  return 'content' in inline && !isName(inline) && holds(inline.content, test);
}

export function isPhrase(inline: Inline): inline is Phrase {
  return typeof inline !== 'string' && !isSequence(inline) && inline.kind === 'phrase';
}

/** English that stands in for a missing string. */
export function standIn(content: Inline): Phrase {
  return { kind: 'phrase', content, lang: 'en', dir: 'ltr' };
}

export function holdsStandIn(inline: Inline): boolean {
  return holds(inline, ({ lang }) => lang !== undefined);
}

/** The same words, for a sentence that is English as a whole. */
export function inEnglish(inline: Inline): Inline {
  if (typeof inline === 'string') return inline;
  if (isSequence(inline)) return inline.map(inEnglish);
  if (inline.kind === 'phrase') return inline.english ?? inEnglish(inline.content);
  if (!('content' in inline) || isName(inline)) return inline;
  return { ...inline, content: inEnglish(inline.content) } as Span;
}

/** Whether some of it is words that state their own direction. */
export function holdsWords(inline: Inline): boolean {
  return holds(inline, ({ lang, dir }) => lang !== undefined || dir === 'rtl');
}

/** Among right-to-left words, −3 would read as 3− and (3, 2) as (2, 3). */
export function leftToRight(inline: Inline): Inline {
  return holdsWords(inline) || inline === ''
    ? inline
    : { kind: 'phrase', content: inline, dir: 'ltr' };
}

const ISOLATES = { ltr: '\u2066', rtl: '\u2067', auto: '\u2068' };

/** Unicode's own way to give a piece of text a direction, for where there is no element to do so. */
export function isolates(dir: keyof typeof ISOLATES): [open: string, close: string] {
  return [ISOLATES[dir], '\u2069'];
}

export function hasRightToLeft(text: string): boolean {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e800}-\u{1eeff}]/u.test(text);
}

/** As `plain`, for an attribute that a browser shows. */
export function directedText(inline: Inline): string {
  const isolated = (dir: keyof typeof ISOLATES, text: string) => isolates(dir).join(text);
  const text = plain(inline);
  if (!hasRightToLeft(text)) return text;
  return plain(inline, function set(span): string | undefined {
    if (span.kind === 'label') return isolated('auto', plain(span));
    if (span.kind === 'formula') return isolated('ltr', plain(span.content, set));
    return span.kind === 'phrase' && span.dir
      ? isolated(span.dir, plain(span.content, set))
      : undefined;
  });
}
