export { answerToTex } from './answer.ts';
export { renderExample, type RenderOptions } from './example.ts';
export { renderAnswer } from './mark.ts';
export { renderPage } from './page.ts';
export { renderText, type TextOptions } from './terminal.ts';
export { viewProblems } from './view-problems.ts';
export { stringsFor, type Strings } from './words/strings.ts';
export type { LanguageOptions } from './words/wording.ts';
