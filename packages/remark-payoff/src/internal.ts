export { examine } from './examine.ts';
export { typesetter } from './formulas/tex.ts';
export { parseMarkdown } from './parse/parse-markdown.ts';
export { Textbook } from './textbook/textbook.ts';
export { walk } from './walk.ts';
