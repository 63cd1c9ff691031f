import { MARKDOWN } from '../files/names.ts';

export interface WikiFile {
  /** Starts with the wiki's folder as it was given. */
  readonly path: string;
  /** The name of its language folder. Empty for a file that lies in no wiki. */
  readonly language: string;
  /** The path under the language folder, with no extension, in composed Unicode. */
  readonly slug: string;
}

/** The files of one name in all languages. Which is the source is known once they are read. */
export interface Article {
  readonly slug: string;
  /** The slug as it stands in an address: `guide/index` is served as `guide`. */
  readonly route: string;
  readonly files: readonly WikiFile[];
}

/** macOS writes `í` in a file's name as two characters, and a link to it has one. */
export function slugOf(name: string): string {
  return name.replace(MARKDOWN, '').normalize();
}

export function articlesOf(files: readonly WikiFile[]): Article[] {
  const bySlug = new Map<string, WikiFile[]>();
  for (const file of files) bySlug.set(file.slug, [...(bySlug.get(file.slug) ?? []), file]);
  return [...bySlug.keys()].sort().map((slug) => {
    // Astro cannot route these three signs.
    const route = slug.replace(/(?:^|\/)index$/, '').replace(/[#?%]/g, '-');
    return { slug, route, files: bySlug.get(slug)! };
  });
}
