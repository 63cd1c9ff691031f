import type { AstroIntegration } from 'astro';
import { shipped, type Settings } from './settings.ts';

/** What search leaves out. A fold in an exercise holds what the reader should not see yet. */
export const NOT_SEARCHED: readonly string[] = [
  '.katex',
  'svg',
  '.payoff-exercise details',
  '.payoff-numbered-exercise details',
];

/** The cards of glossary terms, and what the site adds to tooltips and search. */
export function readingAids({ base, languages }: Settings): AstroIntegration {
  const site = {
    base,
    languages: languages.map(({ folder, tag, dir, label }) => ({ folder, tag, dir, label })),
  };
  return {
    name: 'starlight-payoff-reading',
    hooks: {
      'astro:config:setup'({ injectRoute, injectScript }) {
        const entrypoint = shipped('pages/terms.ts');
        injectRoute({ pattern: '/[language]/terms/[number].json', entrypoint, prerender: true });
        const script = JSON.stringify(shipped('reading/every-page.ts'));
        injectScript('page', `import { start } from ${script}; start(${JSON.stringify(site)});`);
      },
    },
  };
}
