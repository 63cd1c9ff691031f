import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Body, Site } from './site.ts';

/** Where the development server tells its store's `edition`. */
export const EDITION_ADDRESS = '/@payoff/edition';

/**
 * The folder through which the build hands rendered articles to the pages. Astro's own content
 * store would hold all their HTML in memory, several times over.
 */
export class Store {
  readonly folder: string;
  readonly siteFile: string;
  #read: { site: Site; modified: number } | undefined;

  constructor(cacheDir: URL, isDev: boolean) {
    this.folder = fileURLToPath(new URL(isDev ? 'payoff-dev' : 'payoff-build', cacheDir));
    this.siteFile = join(this.folder, 'site.json');
  }

  bodyFile(folder: string, slug: string): string {
    const name = createHash('sha256').update(`${folder}/${slug}`).digest('hex').slice(0, 32);
    return join(this.folder, `${name}.json`);
  }

  /** It changes with each update, and is empty before the first. */
  edition(): string {
    return String(statSync(this.siteFile, { throwIfNoEntry: false })?.mtimeMs ?? '');
  }

  site(): Site {
    const modified = statSync(this.siteFile).mtimeMs;
    if (this.#read?.modified !== modified) {
      this.#read = { site: JSON.parse(readFileSync(this.siteFile, 'utf8')) as Site, modified };
    }
    return this.#read.site;
  }

  body(folder: string, slug: string): Body {
    return JSON.parse(readFileSync(this.bodyFile(folder, slug), 'utf8')) as Body;
  }
}
