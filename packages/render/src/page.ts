import { directionOf } from '@payoffwiki/messages';
import type { AnyExample } from '@payoffwiki/notation';
import { toHtml } from 'hast-util-to-html';
import { label } from './document.ts';
import type { AnyAnalysis } from './either-scene.ts';
import { renderExample, type RenderOptions } from './example.ts';
import { h } from './html/element.ts';
import { inlineToHast } from './html/inline.ts';
import { plain } from './words/plain.ts';
import { Wording } from './words/wording.ts';
import styles from './styles/index.css';

const PAGE_STYLES = `:root{color-scheme:light dark}
@media print{:root{color-scheme:light;background:#fff}html body{margin-block:0}}
body{max-width:46rem;margin:2rem auto;padding:0 1rem;font:1rem/1.65 system-ui,sans-serif}
h1{font-size:1.6rem;line-height:1.25;overflow-wrap:anywhere}`;

/** A whole HTML document that needs no other file and no script. */
export function renderPage(
  example: AnyExample,
  analysis: AnyAnalysis,
  options: Omit<RenderOptions, 'math'> = {},
): string {
  const title = example.title ? label(example.title) : new Wording(options).say('page.title');
  const head = h(
    'head',
    {},
    h('meta', { charSet: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('title', {}, plain(title)),
    h('style', {}, PAGE_STYLES, styles),
  );
  const content = renderExample({ ...example, title: undefined }, analysis, {
    idPrefix: 'payoff',
    ...options,
    math: 'plain',
  });
  const body = h('body', {}, h('main', {}, h('h1', {}, inlineToHast(title, 'plain')), content));
  const lang = options.language ?? 'en';
  const dir = directionOf(lang) === 'rtl' ? 'rtl' : undefined;
  return `<!doctype html>\n${toHtml(h('html', { lang, dir }, head, body))}\n`;
}
