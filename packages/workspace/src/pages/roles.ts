import { nearest, sentences, type Issue, type Message } from '@payoffwiki/messages';
import type { WikiFile } from '../wiki/article.ts';
import type { Parsed } from './document.ts';

const KEY = 'translatedFrom';

export interface ParsedFile extends Parsed {
  readonly file: WikiFile;
}

/** An article has one source, and every other file of it names what it was translated from. */
export class Roles {
  /** With no source or with two, the likeliest file is used, and `issueOf` reports the fault. */
  readonly source: ParsedFile;
  /** The source is first. */
  readonly all: readonly ParsedFile[];

  constructor(files: readonly ParsedFile[]) {
    const originals = files.filter(({ frontMatter }) => frontMatter.translatedFrom === undefined);
    const understood = originals.filter(({ issues }) => issues.length === 0);
    const isNamed = ({ file }: ParsedFile): boolean =>
      files.some(({ frontMatter }) => frontMatter.translatedFrom === file.language);
    const isEnglish = ({ file }: ParsedFile): boolean => file.language === 'en';
    this.source =
      originals.find(isNamed) ??
      understood.find(isEnglish) ??
      understood[0] ??
      originals[0] ??
      files[0]!;
    this.all = [this.source, ...files.filter((file) => file !== this.source)];
  }

  /** The file that a translation was made from, which may itself be a translation. */
  originOf(translation: ParsedFile): ParsedFile | undefined {
    if (translation === this.source) return undefined;
    let step = this.#namedBy(translation);
    for (let left = this.all.length; left > 0 && step !== this.source; left--) {
      step &&= this.#namedBy(step);
    }
    return step === this.source ? this.#namedBy(translation) : undefined;
  }

  issueOf(parsed: ParsedFile): Issue | undefined {
    const message = parsed.readable && this.#whatIsWrong(parsed);
    if (!message) return undefined;
    const { frontMatter, frontMatterYaml: yaml } = parsed;
    const issue = { rule: 'bad-article', message } as const;
    if (frontMatter.translatedFrom !== undefined) {
      const isMisnamed = parsed !== this.source && !this.originOf(parsed);
      const fix = [{ ...yaml.rangeOf([KEY]), text: this.source.file.language }];
      return { ...issue, ...yaml.rangeOfKey([KEY]), ...(isMisnamed && { fix }) };
    }
    const misspelt = nearest(KEY, Object.keys(frontMatter));
    if (misspelt === undefined) return { ...issue, start: 0, end: 0 };
    const range = yaml.rangeOfKey([misspelt]);
    return { ...issue, ...range, fix: [{ ...range, text: KEY }] };
  }

  #namedBy({ frontMatter }: ParsedFile): ParsedFile | undefined {
    return this.all.find(({ file }) => file.language === frontMatter.translatedFrom);
  }

  #whatIsWrong(parsed: ParsedFile): Message | undefined {
    const { file, frontMatter } = parsed;
    const twin = this.all.find((other) => other.file.language === file.language)!;
    if (twin !== parsed) return { key: 'roles.twin', values: { other: twin.path } };
    const { translatedFrom: named } = frontMatter;
    if (named === undefined) return this.#secondSource(parsed);
    if (file.language === '') return { key: 'roles.noFolder', values: { named } };
    if (this.originOf(parsed)) return undefined;
    const { language } = this.source.file;
    return sentences(
      { key: this.#namedBy(parsed) ? 'roles.circle' : 'roles.noSuchFile', values: { named } },
      parsed === this.source
        ? { key: 'roles.addSource' }
        : { key: 'roles.nameSource', values: { language } },
    );
  }

  #secondSource(parsed: ParsedFile): Message | undefined {
    // Front matter that cannot be read has an error of its own.
    if (parsed === this.source || parsed.issues.length > 0) return undefined;
    const { path: other, language } = this.source.file;
    const name = nearest(KEY, Object.keys(parsed.frontMatter));
    return sentences(
      { key: 'roles.twoSources', values: { other } },
      name
        ? { key: 'roles.correctKey', values: { name } }
        : { key: 'roles.addKey', values: { language } },
    );
  }
}
