import type { StarlightRouteData } from '@astrojs/starlight/route-data';
import { articleNamed, versionFor, type Language, type Site } from './site.ts';

type Entry = StarlightRouteData['sidebar'][number];

/** Starlight labels a sub-folder with its name on the disk, in every language. */
export function withFolderNames(
  entries: readonly Entry[],
  site: Site,
  language: Language,
  parent?: string,
): Entry[] {
  return entries.map((entry) => {
    if (entry.type === 'link') return entry;
    // A group from the project's own `sidebar` setting is no folder.
    const root = 'autogenerate' in entry ? entry.autogenerate.directory : undefined;
    const path =
      root === undefined ? undefined : [parent ?? root, entry.label].filter(Boolean).join('/');
    const label = (path && nameOf(path, site, language)) || entry.label;
    return { ...entry, label, entries: withFolderNames(entry.entries, site, language, path) };
  });
}

/** The reader's language comes first: its string for the folder, then the title of its `index.md`. */
function nameOf(path: string, site: Site, { folder, strings }: Language): string | undefined {
  const index = articleNamed(site, path.normalize());
  const key = `folder.${path.normalize()}` as const;
  return (
    strings[key] ??
    index?.versions[folder]?.title ??
    site.languages[0]!.strings[key] ??
    (index && versionFor(index, folder).title)
  );
}
