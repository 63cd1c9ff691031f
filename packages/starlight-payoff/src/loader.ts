import type { Loader } from 'astro/loaders';
import { failure } from './build/failure.ts';

/** Loads the wiki's articles as Starlight's `docs` collection. */
export function payoffLoader(): Loader {
  return {
    name: 'starlight-payoff',
    load(context) {
      // Astro evaluates this module apart from the configuration, which holds the plugin's state.
      const wiki = context.config.integrations.find(({ name }) => name === 'starlight-payoff');
      const load = wiki?.hooks['payoff:load'];
      if (load) return load(context);
      throw failure({ key: 'site.noPlugin' });
    },
  };
}
