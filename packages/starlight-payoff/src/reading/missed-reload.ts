import { defineRouteMiddleware } from '@astrojs/starlight/route-data';
import { store } from './current-store.ts';
import { EDITION_ADDRESS } from './store.ts';

/** Longer than Astro takes to reload a page itself, so that no page loads twice. */
const PAUSE_MS = 2000;

/**
 * A page misses the development server's call to reload if it is loading just then, and is cut off
 * for good if the server restarts. So each page also asks whether it is still the latest.
 */
export const onRequest: ReturnType<typeof defineRouteMiddleware> = defineRouteMiddleware(
  ({ locals: { starlightRoute } }) => {
    const content = `(async function ask() {
      const latest = await fetch('${EDITION_ADDRESS}').then((reply) => reply.text(), () => '');
      const isOld = latest && latest !== '${store.edition()}';
      setTimeout(isOld ? () => location.reload() : ask, ${PAUSE_MS});
    })();`;
    starlightRoute.head.push({ tag: 'script', content });
  },
);
