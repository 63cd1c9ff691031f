import { edits } from '@payoffwiki/check/internal/node';
import type { LoaderContext } from 'astro/loaders';
import { logVerdict } from './gate.ts';
import { say } from './say.ts';
import type { SiteBuilder } from './site-builder.ts';

/** Updates the development server's pages whenever Vite's watcher sees the content change. */
export async function watchContent(
  folder: string,
  builder: SiteBuilder,
  { watcher, logger }: LoaderContext,
): Promise<void> {
  if (!watcher) return;
  watcher.add(folder);
  for await (const changed of edits([folder], watcher)) {
    if (changed.length === 0) continue;
    if (changed.some((path) => path.endsWith('strings.json'))) {
      logger.warn(say({ key: 'site.restart' }));
    }
    await builder.update(changed).then(
      (verdict) => logVerdict(verdict, logger),
      (error: Error) => logger.error(error.message),
    );
  }
}
