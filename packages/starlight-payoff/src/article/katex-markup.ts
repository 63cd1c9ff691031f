// KaTeX's markup is most of a page's bytes, and its style sheet uses only some of it.

/** TeX's kinds of atom. KaTeX needs them to work out spacing, which it then writes out in full. */
const UNSTYLED = /^m(?:ord|op|bin|rel|open|close|punct|inner|tight)$/;
/** No rule of the style sheet selects the direct children of a span with one of these classes. */
const PLAIN_PARENT = /^(?:base|sizing)\b/;
const SPAN = /<span(?: class="([^"]*)")?([^>]*)>|<\/span>/g;

const SHORTER: readonly (readonly [string, string])[] = [
  // TeX's three usual spaces, which `formulas.css` defines.
  ['class="mspace" style="margin-right:0.1667em;"', 'class="payoff-3mu"'],
  ['class="mspace" style="margin-right:0.2222em;"', 'class="payoff-4mu"'],
  ['class="mspace" style="margin-right:0.2778em;"', 'class="payoff-5mu"'],
  // An HTML parser knows the namespace of MathML.
  ['<math xmlns="http://www.w3.org/1998/Math/MathML"', '<math'],
];

/** The same formula in fewer bytes. It looks and sounds the same. */
export function compactFormula(html: string): string {
  return withoutAtoms(SHORTER.reduce((text, [long, short]) => text.replaceAll(long, short), html));
}

/** Drops the classes that nothing styles, and the spans that then do nothing. */
function withoutAtoms(html: string): string {
  const open: { isDropped: boolean; isPlain: boolean }[] = [];
  return html.replace(SPAN, (tag, given: string | undefined, rest: string | undefined) => {
    if (rest === undefined) return open.pop()!.isDropped ? '' : tag;
    const names = (given ?? '').split(' ').filter((name) => !UNSTYLED.test(name));
    const isAtom = given !== undefined && names.length === 0;
    const isDropped = isAtom && rest === '' && open.at(-1)?.isPlain === true;
    open.push({ isDropped, isPlain: isAtom || PLAIN_PARENT.test(given ?? '') });
    if (isDropped) return '';
    const classes = names.join(' ');
    return `<span${classes && ` class="${classes}"`}${shorterStyle(rest)}>`;
  });
}

/** `style="height:0.15em;"` becomes `style="height:.15em"`. */
function shorterStyle(attributes: string): string {
  return attributes.replace(/ style="[^"]*"/, (style) =>
    style.replace(/\b0\./g, '.').replace(';"', '"'),
  );
}
