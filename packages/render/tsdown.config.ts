import { readdirSync, readFileSync } from 'node:fs';
import { reasonTemplates } from '@payoffwiki/messages';
import type { UserConfig } from 'tsdown';
import { library } from '../../tsdown.base.ts';

const STYLES = '\0styles';

/** With its imports in place, so that the sheet works as one linked file. */
function styleSheet(name = 'index.css'): string {
  const css = readFileSync(new URL(`src/styles/${name}`, import.meta.url), 'utf8');
  return css.replace(/@import '\.\/(.+)';/g, (_, imported: string) => styleSheet(imported));
}

const config: UserConfig = {
  ...library,
  // With pages and text in separate chunks, a bundle that needs one leaves the other out.
  entry: ['src/{index,internal,page,terminal}.ts', 'src/markdown/index.ts'],
  plugins: [
    {
      name: 'strings',
      // A translator starts from one whole file, so each is published with the reasons in it.
      generateBundle() {
        const folder = new URL('strings/', import.meta.url);
        for (const name of readdirSync(folder)) {
          const own = JSON.parse(readFileSync(new URL(name, folder), 'utf8')) as object;
          const strings = { ...own, ...reasonTemplates(name.replace('.json', '')) };
          const source = `${JSON.stringify(strings, undefined, 2)}\n`;
          this.emitFile({ type: 'asset', fileName: `strings/${name}`, source });
        }
      },
    },
    {
      name: 'style-sheet',
      // A page that stands alone embeds the sheet as text, since a browser cannot read it from disk.
      resolveId: (id) => (id.endsWith('.css') ? STYLES : undefined),
      load(id) {
        if (id !== STYLES) return undefined;
        const css = styleSheet();
        this.emitFile({ type: 'asset', fileName: 'style.css', source: css });
        const compact = css.replace(/\/\*[^]*?\*\//g, '').replace(/\s*\n\s*/g, ' ');
        return { code: `export default ${JSON.stringify(compact)}`, moduleType: 'js' };
      },
    },
  ],
};

export default config;
