import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { generateWiki } from '../wiki/generate.ts';

const STARLIGHT = `title: 'Benchmark',
      defaultLocale: 'en',
      locales: { en: { label: 'English' }, es: { label: 'Español' }, zh: { label: '中文', lang: 'zh-CN' } }`;

/** As in a wiki that `payoff init` starts. */
const OPTIONS = "{ editor: true, sideBySide: 'source' }";

const PLAIN_CONFIG = `import { unified } from '@astrojs/markdown-remark';
import starlight from '@astrojs/starlight';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';

export default {
  site: 'https://example.org',
  markdown: { processor: unified({ remarkPlugins: [remarkMath], rehypePlugins: [rehypeKatex] }) },
  integrations: [starlight({ ${STARLIGHT}, customCss: ['katex/dist/katex.min.css'] })],
};
`;

const PAYOFF_CONFIG = `import starlight from '@astrojs/starlight';
import starlightPayoff from '@payoffwiki/starlight-payoff';

export default {
  site: 'https://example.org',
  integrations: [starlight({ ${STARLIGHT}, plugins: [starlightPayoff(${OPTIONS})] })],
};
`;

/** Writes an Astro project of this many pages: ours, or plain Starlight's on the same prose. */
export function writeProject(folder: string, pages: number, plain: boolean): void {
  const loader = plain
    ? "import { docsLoader as loader } from '@astrojs/starlight/loaders';"
    : "import { payoffLoader as loader } from '@payoffwiki/starlight-payoff/loader';";
  mkdirSync(join(folder, 'src'));
  generateWiki(join(folder, plain ? 'src/content/docs' : 'content'), pages, { plain });
  writeFileSync(join(folder, 'astro.config.js'), plain ? PLAIN_CONFIG : PAYOFF_CONFIG);
  writeFileSync(
    join(folder, 'src/content.config.ts'),
    `${loader}
import { docsSchema } from '@astrojs/starlight/schema';
import { defineCollection } from 'astro:content';

export const collections = { docs: defineCollection({ loader: loader(), schema: docsSchema() }) };
`,
  );
  const dependencies = manifest.devDependencies;
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(import.meta.dirname, '../node_modules', name)), link, 'junction');
  }
}
