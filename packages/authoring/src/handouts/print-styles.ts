/** Follows the styles of games and formulas. The page is light on screen too, as it will be on paper. */
export const PRINT_STYLES = `
@page { margin: 18mm 20mm; @bottom-center { content: counter(page); font: 9pt system-ui, sans-serif; } }
:root { color-scheme: only light; background: #fff; color: #1c1e24; }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.55 system-ui, sans-serif; }
h1, h2, h3, h4, h5, h6 { line-height: 1.25; break-after: avoid; }
h1 { margin-top: 0; font-size: 1.9em; }
h2 { margin-top: 1.6em; font-size: 1.35em; }
p, li { orphans: 2; widows: 2; overflow-wrap: break-word; }
a[href] { color: #1a4fa0; }
img, video { max-width: 100%; }
pre { padding: 0.6em 0.8em; border: 1px solid #dfe1e6; font-size: 0.9em; white-space: pre-wrap; overflow-wrap: anywhere; }
aside, blockquote { margin: 1em 0; padding: 0 1em; border-inline-start: 3px solid #a9adb6; }
.payoff-aside-title, summary { font-weight: 600; break-after: avoid; }
summary { list-style: none; }
table:not(.payoff *) { margin: 1em auto; border-collapse: collapse; }
:is(th, td):not(.payoff *) { padding: 0.3em 0.75em; border-bottom: 1px solid #a9adb6; }
tr, .katex-display, .payoff-ask { break-inside: avoid; }
.payoff-legend { break-before: avoid; }
.katex { font-size: 1.1em; }
.katex-display { overflow: auto hidden; padding: 2px; }
.payoff-aside { display: none; }
.payoff-answer { cursor: auto; }
.payoff-answer::after { content: none; }
.footnotes { font-size: 0.9em; }
@media print {
  :root { font-size: 10.5pt; }
  body { max-width: none; margin: 0; padding: 0; }
  a[href] { color: inherit; }
  .payoff .payoff-frame > svg { max-width: 100%; max-height: 22cm; height: auto; }
  .data-footnote-backref { display: none; }
}
`;
