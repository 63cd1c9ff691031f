import type { AnyExample } from '@payoffwiki/notation';
import { toHtml } from 'hast-util-to-html';
import type { AnyAnalysis } from './either-scene.ts';
import { renderExample, type RenderOptions } from './example.ts';
import { h } from './html/element.ts';
import { plainLabel } from './words/label-math.ts';
import { Wording } from './words/wording.ts';
import styles from './styles/index.css';

const PAGE_STYLES = `:root{color-scheme:light dark}
@media print{:root{color-scheme:light;background:#fff}}
body{max-width:46rem;margin:2rem auto;padding:0 1rem;font:1rem/1.65 system-ui,sans-serif}
h1{font-size:1.6rem;line-height:1.25;overflow-wrap:anywhere}`;

/** A whole HTML document that needs no other file and no script. */
export function renderPage(
  example: AnyExample,
  analysis: AnyAnalysis,
  options: Omit<RenderOptions, 'math'> = {},
): string {
  const title = example.title ? plainLabel(example.title) : new Wording(options).text('page.title');
  const head = h(
    'head',
    {},
    h('meta', { charSet: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('title', {}, title),
    h('style', {}, PAGE_STYLES, styles),
  );
  const content = renderExample({ ...example, title: undefined }, analysis, {
    idPrefix: 'payoff',
    ...options,
    math: 'plain',
  });
  const body = h('body', {}, h('main', {}, h('h1', {}, title), content));
  return `<!doctype html>\n${toHtml(h('html', { lang: options.language ?? 'en' }, head, body))}\n`;
}
