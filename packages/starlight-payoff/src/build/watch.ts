import { edits } from '@payoffwiki/check/internal/node';
import type { LoaderContext } from 'astro/loaders';
import { logVerdict } from './gate.ts';
import type { Settings } from './settings.ts';
import type { SiteBuilder } from './site-builder.ts';

/** Builds the development server's pages, and updates them whenever the content changes. */
export async function watchContent(
  builder: SiteBuilder,
  { contentFolder }: Settings,
  watcher: NonNullable<LoaderContext['watcher']>,
  logger: LoaderContext['logger'],
): Promise<void> {
  watcher.add(contentFolder);
  const changes = edits([contentFolder], watcher);
  // Listening starts here, so that a file which is saved during the first build is not missed.
  await changes.next();
  logVerdict(await builder.build(), logger);

  // Starlight takes its languages only at the start. Astro restarts when a path that was given to
  // `addWatchFile` changes, and a folder has no such event of its own.
  const restart = () => watcher.emit('change', contentFolder);
  if (builder.hasOldLanguages()) restart();

  async function follow(): Promise<void> {
    for await (const changed of changes) {
      try {
        builder.change(changed);
        if (builder.hasOldLanguages()) restart();
        else logVerdict(await builder.update(), logger);
      } catch (error) {
        logger.error((error as Error).message);
        builder.showFailure(error as Error);
      }
    }
  }
  void follow();
}
