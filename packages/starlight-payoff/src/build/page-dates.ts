import { spawnSync } from 'node:child_process';
import { relative, sep } from 'node:path';
import type { Page } from '@payoffwiki/workspace';

interface DateSettings {
  readonly contentFolder: string;
  /** Starlight's `lastUpdated`. */
  readonly showsDates: boolean;
}

/** Starlight asks git only about files in its own folder, so the plugin asks about the articles. */
export class PageDates {
  readonly #settings: DateSettings;
  #commits: ReadonlyMap<string, Date> | undefined;

  constructor(settings: DateSettings) {
    this.#settings = settings;
  }

  /** The front matter's `lastUpdated` as Starlight should get it. */
  lastUpdated({ frontMatter, path }: Pick<Page, 'frontMatter' | 'path'>): unknown {
    const { contentFolder, showsDates } = this.#settings;
    const wanted = frontMatter['lastUpdated'] ?? showsDates;
    // Our YAML parser leaves a date as text.
    if (typeof wanted === 'string') return new Date(wanted);
    if (wanted !== true) return wanted;
    this.#commits ??= lastCommits(contentFolder);
    const name = relative(contentFolder, path).replaceAll(sep, '/').normalize();
    return this.#commits.get(name) ?? false;
  }
}

/** When each file of the folder was last committed. It is empty outside a git repository. */
function lastCommits(folder: string): Map<string, Date> {
  // A file's name here never starts with a slash, so that sign marks a commit's time.
  const log = ['log', '--format=/%ct', '--name-only', '--relative', '-z', '--', '.'];
  const { stdout } = spawnSync('git', log, { cwd: folder, encoding: 'utf8', maxBuffer: Infinity });
  const dates = new Map<string, Date>();
  let date = new Date(0);
  for (const entry of (stdout ?? '').split('\0').map((each) => each.trimStart().normalize())) {
    if (entry.startsWith('/')) date = new Date(1000 * Number(entry.slice(1)));
    else if (!dates.has(entry)) dates.set(entry, date);
  }
  return dates;
}
