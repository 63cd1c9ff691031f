import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Rolldown } from 'tsdown';

const IMPORT = /@import '(.+)';/g;
const FONT_FACE = /@font-face\{.*?\}/g;
const FONT_FILES = /src:url\((fonts\/[^)]+\.woff2)\)[^;}]*/g;

const require = createRequire(import.meta.url);

function withImports(path: string): string {
  return readFileSync(path, 'utf8').replace(IMPORT, (_, name: string) =>
    withImports(createRequire(path).resolve(name)),
  );
}

/**
 * Writes `preview.css` and KaTeX's fonts. VS Code loads the sheet into every Markdown preview, so
 * its rules are scoped to our pages: VS Code's own formulas use another version of KaTeX.
 */
export const styleSheet: Rolldown.Plugin = {
  name: 'style-sheet',
  generateBundle() {
    const plugin = require.resolve('@payoffwiki/remark-payoff/style.css');
    const katex = dirname(createRequire(plugin).resolve('katex/dist/katex.min.css'));
    const shared = withImports(plugin).replace(FONT_FILES, (_, fileName: string) => {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(join(katex, fileName)) });
      return `src:url(${fileName})`;
    });
    const source = [
      ...shared.match(FONT_FACE)!,
      `@scope (.payoff-page) {\n${shared.replace(FONT_FACE, '')}\n}`,
      readFileSync(new URL('src/preview/preview.css', import.meta.url), 'utf8'),
    ].join('\n');
    this.emitFile({ type: 'asset', fileName: 'preview.css', source });
  },
};
