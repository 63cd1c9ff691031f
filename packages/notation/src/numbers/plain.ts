/** Joins the parts of a mixed number such as 1½. */
const INVISIBLE_PLUS = '\u2064';
/** TeX's `{,}`: a comma that is inside a number, and so separates no payoffs. */
export const INNER_COMMA = '\u066b';

const DASHES = /[\u2010-\u2015\u2212\ufe63]/g;
const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const VULGAR_FRACTION = /[¼-¾⅐-⅞]/g;
/** A Chinese keyboard gives its full stop for the point. */
const CHINESE_POINT = /(?<!\p{L})[。｡](?=\d)/gu;
const FULL_WIDTH = /[！-～]/g;

/** Full-width forms, dashes, odd spaces and `½` in their ASCII spellings. */
export function toAscii(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  // Not NFKC as a whole, which would turn 2² into 22 and 1½ into 11/2.
  return text
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(VULGAR_FRACTION, (fraction, at: number, whole: string) => {
      return (/\d/.test(whole[at - 1] ?? '') ? INVISIBLE_PLUS : '') + fraction.normalize('NFKC');
    })
    .replace(DASHES, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/、/g, ',')
    .replace(CHINESE_POINT, '.')
    .replace(/[\u202f\u2009](?=\d{3})/g, "'")
    .replace(/\s/g, ' ');
}

const TEX_SPACE = /\\[!,;:]|\\(?:q?quad|left|right|displaystyle|bf|it|rm)(?![a-z])|~/g;
const TEX_UNSEEN = /\\(?:h?phantom|color|textcolor|cellcolor|hspace) ?\{[^{}]*\}/g;
const TEX_MARK =
  /\\(?:underline|overline|underbar|boxed|fbox|text(?:bf|it|rm)?|math(?:bf|it|rm)|boldsymbol|bm|emph|mbox|circled)(?![a-z])/g;
const TEX_FRACTION = /\\(?:[tdcs]|nice)?frac ?(\{[^{}]*\}|\d) ?(\{[^{}]*\}|\d)/g;
const HTML_MARK = /<\/?(?:u|b|i|em|strong|ins|mark|span|font|sup(?=>[*<])|math)(?: [^<>]*)?>/gi;
const STAR = /\^?\{?(?:\\?\*|\\ast|\\star|[†★∗])\}?/g;

/** A cell without the author's emphasis and without TeX, which are no part of its numbers. */
export function withoutMarks(cell: string): string {
  const text = toAscii(cell);
  if (!/[^-+\d.,;/% ()]/.test(text)) return text.trim();
  return text
    .replace(/<sup>\*+<\/sup>/gi, '')
    .replace(HTML_MARK, '')
    .replace(/&minus;|&[nm]dash;/g, '-')
    .replace(/&nbsp;/g, ' ')
    .replace(/(?<=\d)\\,(?=\d{3})/g, "'")
    .replace(/\{,\}/g, INNER_COMMA)
    .replace(/(?<=[,;])\\ /g, ' ')
    .replace(TEX_UNSEEN, '')
    .replace(TEX_SPACE, ' ')
    .replace(TEX_MARK, '')
    .replace(TEX_FRACTION, (_, top: string, bottom: string, at: number, whole: string) => {
      const mixed = /\d ?$/.test(whole.slice(Math.max(0, at - 2), at));
      return `${mixed ? INVISIBLE_PLUS : ''}${top}/${bottom}`;
    })
    .replace(/\\(?=%)/g, '')
    .replace(/\\[()]|\\?\$|[€£¥￥]/g, '')
    .replace(STAR, '*')
    .replace(/[*_`{}]+/g, (marks, at: number, whole: string) => {
      // Dropping the star of 3*4 would leave 34.
      return /\d/.test(whole[at - 1] ?? '') && /\d/.test(whole[at + marks.length] ?? '')
        ? marks
        : '';
    })
    .trim();
}
