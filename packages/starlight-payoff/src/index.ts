import type { StarlightPlugin } from '@astrojs/starlight/types';
import { sitemapOf } from './build/sitemap.ts';
import { wikiIntegration } from './build/integration.ts';
import { useUnified } from './build/processor.ts';
import { NOT_SEARCHED, readingAids } from './build/reading-aids.ts';
import { readSettings, shipped } from './build/settings.ts';
import { STARLIGHT_WORDS } from './build/starlight-words.ts';
import type { Options } from './options.ts';

export type { Options };

/** Turns a folder of articles into a site in several languages, and builds it only if it is right. */
export default function starlightPayoff(options: Options = {}): StarlightPlugin {
  return {
    name: 'starlight-payoff',
    hooks: {
      'i18n:setup': ({ injectTranslations }) => injectTranslations(STARLIGHT_WORDS),
      'config:setup'({
        command,
        config,
        astroConfig,
        updateConfig,
        addIntegration,
        addRouteMiddleware,
        logger,
      }) {
        const settings = readSettings(options, config, astroConfig);
        const { languages } = settings;
        const search = typeof config.pagefind === 'object' ? config.pagefind : {};
        const excludeSelectors = [...(search.index?.excludeSelectors ?? []), ...NOT_SEARCHED];
        updateConfig({
          defaultLocale: languages[0]!.folder,
          locales: Object.fromEntries(
            languages.map(({ folder, label, tag, dir }) => [folder, { label, lang: tag, dir }]),
          ),
          disable404Route: true,
          customCss: [shipped('styles/index.css'), ...(config.customCss ?? [])],
          pagefind: config.pagefind !== false && {
            ...search,
            index: { ...search.index, excludeSelectors },
          },
        });
        if (settings.hasEditor) {
          const components = { EditLink: shipped('editor/EditLink.astro'), ...config.components };
          updateConfig({ components });
        }
        useUnified(astroConfig, logger);
        addRouteMiddleware({ entrypoint: shipped('reading/route-data.ts'), order: 'pre' });
        if (command === 'dev') {
          addRouteMiddleware({ entrypoint: shipped('reading/error-banner.ts') });
          addRouteMiddleware({ entrypoint: shipped('reading/missed-reload.ts') });
        }
        addIntegration(wikiIntegration(settings, !config.disable404Route));
        addIntegration(readingAids(settings));
        if (!astroConfig.integrations.some(({ name }) => name === '@astrojs/sitemap')) {
          addIntegration(sitemapOf(settings));
        }
      },
    },
  };
}
