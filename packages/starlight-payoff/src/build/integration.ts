import { existsSync } from 'node:fs';
import type { AstroIntegration } from 'astro';
import type { LoaderContext } from 'astro/loaders';
import { EDITOR } from '../editor/address.ts';
import { SIDE_BY_SIDE } from '../reading/addresses.ts';
import { EDITION_ADDRESS, Store } from '../reading/store.ts';
import { failure } from './failure.ts';
import { gate, logVerdict } from './gate.ts';
import { draftFolder, publisher } from './publish.ts';
import { say } from './say.ts';
import { shipped, type Settings } from './settings.ts';
import { SiteBuilder } from './site-builder.ts';
import { watchContent } from './watch.ts';

declare global {
  namespace Astro {
    interface IntegrationHooks {
      /** What `payoffLoader` calls. */
      'payoff:load'?: (context: LoaderContext) => Promise<void>;
    }
  }
}

const ROUTES = {
  '/[language]': 'home.astro',
  '/[language]/contents': 'contents.astro',
  '/[language]/glossary': 'glossary.astro',
  '/[language]/playground': 'playground.astro',
  '/[language]/strings.json': 'strings.ts',
  '/[language]/status': 'status.astro',
  [`/[language]/${SIDE_BY_SIDE}/[other]/[...slug]`]: 'side-by-side.astro',
};

/** The development server does not look for imports in an installed package, and one is CommonJS. */
const BROWSER_PACKAGES = [
  ...['solver', 'notation', 'render'].flatMap((name) => [
    `@payoffwiki/${name}`,
    `@payoffwiki/${name}/internal`,
  ]),
  '@payoffwiki/claims',
  '@payoffwiki/messages',
  'hast-util-to-html',
  ...['commands', 'language', 'lint', 'state', 'view'].map((name) => `@codemirror/${name}`),
  '@lezer/highlight',
  '@lezer/markdown',
  'diff',
  'node-diff3',
].map((name) => `@payoffwiki/starlight-payoff > ${name}`);

/** Vite warns from 500 kB. The solver and the detector of encodings are larger, but load on demand. */
const LARGEST_CHUNK_KB = 1500;

export function wikiIntegration(settings: Settings, hasNotFoundPage: boolean): AstroIntegration {
  let astroCommand: string | undefined;
  let isLoaded = false;
  let store: Store;
  return {
    name: 'starlight-payoff',
    hooks: {
      async 'payoff:load'(context) {
        const builder = new SiteBuilder(settings, store, context);
        isLoaded = true;
        const { watcher, logger } = context;
        if (watcher) return watchContent(builder, settings, watcher, logger);
        const verdict = await builder.build();
        logVerdict(verdict, logger);
        if (astroCommand === 'build') gate(verdict);
      },
      'astro:config:setup'({ command, config, injectRoute, updateConfig, addWatchFile, logger }) {
        astroCommand = command;
        store = new Store(config.cacheDir, command === 'dev');
        if (config.build.format !== 'directory' || config.trailingSlash === 'never') {
          throw failure({ key: 'site.trailingSlash' });
        }
        updateConfig({ base: settings.base || '/', site: settings.siteUrl });
        for (const [pattern, page] of Object.entries(ROUTES)) {
          injectRoute({ pattern, entrypoint: shipped(`pages/${page}`), prerender: true });
        }
        if (settings.hasEditor) {
          const entrypoint = shipped('pages/edit.astro');
          injectRoute({ pattern: `/[language]/${EDITOR}`, entrypoint, prerender: true });
        }
        const hasOwn = (page: string) => existsSync(new URL(`pages/${page}`, config.srcDir));
        if (hasNotFoundPage && !hasOwn('404.astro')) {
          injectRoute({ pattern: '/404', entrypoint: shipped('pages/404.astro'), prerender: true });
        }
        if (!hasOwn('index.astro')) {
          injectRoute({ pattern: '/', entrypoint: shipped('pages/root.astro'), prerender: true });
        }
        if (command === 'dev') {
          addWatchFile(settings.contentFolder);
          updateConfig({ vite: { optimizeDeps: { include: BROWSER_PACKAGES } } });
          injectRoute({ pattern: '/files/[...path]', entrypoint: shipped('pages/files.ts') });
        }
        if (command !== 'build') return;
        if (settings.base && !settings.hasSiteUrl) {
          const values = { base: settings.base, address: settings.siteUrl };
          logger.warn(say({ key: 'site.noSiteUrl', values }));
        }
        const { chunkSizeWarningLimit = LARGEST_CHUNK_KB } = config.vite.build ?? {};
        updateConfig({ vite: { build: { chunkSizeWarningLimit } } });
        // An adapter decides for itself where the site goes.
        const outDir = config.adapter ? undefined : config.outDir;
        updateConfig({ integrations: [publisher(settings.buildStore, outDir)] });
        if (outDir) updateConfig({ outDir: draftFolder(outDir) });
      },
      'astro:server:setup'({ server }) {
        server.middlewares.use(EDITION_ADDRESS, (_, response) => response.end(store.edition()));
      },
      'astro:build:start'() {
        if (!isLoaded) throw failure({ key: 'site.noLoader' });
      },
    },
  };
}
