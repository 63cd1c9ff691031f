import { aboutFile, type FileIssue } from '@payoffwiki/messages';
import type { Files } from '../files/files.ts';
import { readText } from '../files/read-text.ts';
import type { Loaded } from '../wiki/loaded.ts';
import { entryHeads, type BibFile } from './entry-heads.ts';
import type { Work } from './work.ts';

const MOST_BYTES = 10_000_000;

/** All the BibTeX files of a wiki. Checking an article needs only their keys, and so no parser. */
export class Bibliography {
  readonly keys: ReadonlySet<string>;
  readonly #files: BibFile[] = [];
  readonly #issues: FileIssue[] = [];
  #works: Promise<Loaded<ReadonlyMap<string, Work>>> | undefined;

  constructor(files: Files, paths: readonly string[]) {
    for (const path of paths) {
      if ((files.stat(path)?.size ?? 0) > MOST_BYTES) {
        this.#issues.push(aboutFile(path, 'bad-bibliography', { key: 'bibtex.tooLarge' }));
        continue;
      }
      const { text: stored, issue } = readText(files, path, 'bad-bibliography');
      const text = stored.replace(/^\ufeff/, '');
      if (issue) this.#issues.push(issue);
      this.#files.push({ path, text, heads: entryHeads(text) });
    }
    this.keys = new Set(this.#files.flatMap(({ heads }) => heads.flatMap(({ key }) => key || [])));
  }

  /** The entries by key, and what is wrong with them. The first call loads the parser. */
  read(): Promise<Loaded<ReadonlyMap<string, Work>>> {
    return (this.#works ??= this.#parse());
  }

  async #parse(): Promise<Loaded<ReadonlyMap<string, Work>>> {
    const { readWorks } = await import('./read-works.ts');
    const { value, issues } = readWorks(this.#files);
    return { value, issues: this.#issues.concat(issues) };
  }
}
