export const PACKAGES_FOLDER = 'payoff-packages';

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

const README = `**This needs Node 24, or Node 22 from 22.23.4.** Run \`node --version\` to see which you have, and get a newer one from <https://nodejs.org>.

A game theory wiki in which every answer is checked. The articles are in \`content/\`, one folder a language.

\`\`\`sh
npm install
npm run check
npm run build
\`\`\`

\`check\` checks every game, claim, link and translation. \`build\` checks too, and then writes the site to \`dist/\`. While you write, \`npm run dev\` shows the pages. \`npx payoff --help\` lists the other commands.

## Publish

Commit the whole folder. That includes \`package-lock.json\`, and \`${PACKAGES_FOLDER}/\`, which holds Payoff Wiki itself.

\`\`\`sh
git init --initial-branch main
git add --all
git commit --message "Start the wiki"
\`\`\`

Make a repository on GitHub, set its Pages source to "GitHub Actions", and push to it. For any other host, set \`SITE_URL\` and \`BASE_PATH\`, build, and upload \`dist/\`.
`;

/** The files of an Astro project around a content folder. */
export function projectFiles(
  title: string,
  packages: Readonly<Record<string, string>>,
): Record<string, string> {
  return {
    '.gitignore': 'node_modules/\ndist/\n.dist-*/\n.astro/\n',
    'README.md': `# ${title}\n\n${README}`,
    'astro.config.js': astroConfig(title),
    'package.json': `${JSON.stringify(packageManifest(packages), undefined, 2)}\n`,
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
      // One line for each folder of content/. Remove the line when you remove a language.
      locales: {
        en: { label: 'English' },
        es: { label: 'Español' },
        zh: { label: '简体中文', lang: 'zh-CN' },
      },
      defaultLocale: 'en',
      plugins: [starlightPayoff({ editor: true, sideBySide: 'source' })],
    }),
  ],
});
`;
}

/** Each of our packages is named by its file, so npm never looks for one in a registry. */
function packageManifest(packages: Readonly<Record<string, string>>): object {
  const ours = Object.keys(packages)
    .sort()
    .map((name) => [name, `file:${PACKAGES_FOLDER}/${packages[name]}`] as const);
  return {
    private: true,
    type: 'module',
    engines: { node: '^22.23.4 || >=24' },
    scripts: {
      dev: 'astro dev',
      check: 'payoff check content',
      build: 'astro build',
      preview: 'astro preview',
    },
    dependencies: {
      '@astrojs/starlight': '^0.43.1',
      ...Object.fromEntries(ours),
      astro: '^7.5.1',
    },
  };
}
