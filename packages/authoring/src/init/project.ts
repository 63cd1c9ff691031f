import manifest from '../../package.json' with { type: 'json' };

const CONTENT_CONFIG = `import { i18nLoader } from '@astrojs/starlight/loaders';
import { docsSchema, i18nSchema } from '@astrojs/starlight/schema';
import { payoffLoader } from '@payoffwiki/starlight-payoff/loader';
import { defineCollection } from 'astro:content';

export const collections = {
  docs: defineCollection({ loader: payoffLoader(), schema: docsSchema() }),
  i18n: defineCollection({ loader: i18nLoader(), schema: i18nSchema() }),
};
`;

const FAVICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" fill="#4f5fe8">
  <path d="M17 2h13v13H17zM2 17h13v13H2z"/>
  <path d="M2 2h13v13H2zM17 17h13v13H17z" opacity=".45"/>
</svg>
`;

const README = `A game theory wiki in which every answer is checked. The articles are in \`content/\`, one folder a language. The site needs Node 22.23 or later.

\`\`\`sh
npm install    # or, from tarballs of the Payoff Wiki packages: npm install ./vendor/*.tgz
npm run dev    # preview the articles as you write
npm run check  # check every game, claim, link and translation
npm run build  # check, then write the site to dist/
\`\`\`

To publish, commit \`package-lock.json\` (and \`vendor/\`), push to \`main\` on GitHub, and set the repository's Pages source to "GitHub Actions". For any other host, set \`SITE_URL\` and \`BASE_PATH\`, build, and upload \`dist/\`.
`;

/** The files of an Astro project around a content folder. */
export function projectFiles(title: string): Record<string, string> {
  return {
    '.gitignore': 'node_modules/\ndist/\n.dist-*/\n.astro/\n',
    'README.md': `# ${title}\n\n${README}`,
    'astro.config.js': astroConfig(title),
    'package.json': `${JSON.stringify(packageManifest(), undefined, 2)}\n`,
    'public/favicon.svg': FAVICON,
    'src/content.config.ts': CONTENT_CONFIG,
    // Starlight's own words are changed here, and Astro warns if the collection is empty.
    'src/content/i18n/en.json': '{\n  "page.editLink": "Edit this page"\n}\n',
  };
}

function astroConfig(title: string): string {
  return `import starlight from '@astrojs/starlight';
import starlightPayoff from '@payoffwiki/starlight-payoff';
import { defineConfig } from 'astro/config';

export default defineConfig({
  integrations: [
    starlight({
      title: ${JSON.stringify(title)},
      plugins: [starlightPayoff({ editor: true })],
    }),
  ],
});
`;
}

function packageManifest(): object {
  return {
    private: true,
    type: 'module',
    engines: { node: '>=22.23' },
    scripts: {
      dev: 'astro dev',
      check: 'payoff check content',
      build: 'astro build',
      preview: 'astro preview',
    },
    dependencies: {
      '@astrojs/starlight': '^0.43.1',
      '@payoffwiki/cli': `^${manifest.version}`,
      '@payoffwiki/starlight-payoff': `^${manifest.version}`,
      astro: '^7.5.1',
    },
  };
}
