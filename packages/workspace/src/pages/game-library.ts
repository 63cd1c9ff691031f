import { excerpt, nearest, sentences, type Message } from '@payoffwiki/messages';
import { readBlocks, type BlockReading } from '@payoffwiki/notation';
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Wiki } from '../wiki/wiki.ts';
import type { Library } from './document.ts';
import { findLender, type Lender } from './find-lender.ts';
import { readParsed } from './read-document.ts';
import { Roles, type ParsedFile } from './roles.ts';

type Answer = ReturnType<Library['lend']>;

/** Each step to another article uses the call stack. */
const LONGEST_CHAIN = 100;
const MOST_IDS_NAMED = 12;

/**
 * Finds the games of `from: ./other.md#id`. It reads only the block that is asked for, so two
 * articles may take games from each other. It remembers what it has read, so it serves one reading.
 */
export class GameLibrary implements Library {
  readonly consulted: Set<string> = new Set();
  readonly #wiki: Wiki;
  readonly #roles = new Map<string, Roles>();
  readonly #answers = new Map<string, Answer>();
  /** The blocks that wait for their game, each for that of the next. */
  readonly #waiting: string[] = [];

  constructor(wiki: Wiki) {
    this.#wiki = wiki;
  }

  lend(address: string, path: string, language: string): Answer {
    const lender = findLender(address, path, this.#wiki, this.consulted);
    if ('fault' in lender) return lender;
    const key = `${language} ${lender.place}`;
    if (this.#answers.has(key)) return this.#answers.get(key)!;
    if (this.#waiting.includes(lender.place)) {
      const circle = [...this.#waiting.slice(this.#waiting.indexOf(lender.place)), lender.place];
      return { fault: { key: 'from.circle', values: { ids: circle.join(' → ') } } };
    }
    if (this.#waiting.length >= LONGEST_CHAIN)
      return { fault: { key: 'loan.longChain', values: { limit: LONGEST_CHAIN } } };
    this.#waiting.push(lender.place);
    const answer = this.#gameIn(lender, language);
    this.#waiting.pop();
    this.#answers.set(key, answer);
    return answer;
  }

  #gameIn({ article, name, id, place }: Lender, language: string): Answer {
    if (!this.#roles.has(name)) {
      const read = article.files.map((file) => ({
        ...readParsed(this.#wiki.files, file.path),
        file,
      }));
      this.#roles.set(name, new Roles(read));
    }
    const roles = this.#roles.get(name)!;
    const { path, readable } = roles.source;
    if (!readable) return { fault: { key: 'loan.unreadable', values: { path } } };

    const original = this.#read(roles.source, id, undefined);
    const index = original.findIndex((reading) => id !== '' && reading.id === id);
    if (index < 0) return unknownId(id, path, original);
    const faults = faultsOf(original, index);
    if (faults) {
      const endless = faults.find(({ key }) => key === 'from.circle' || key === 'loan.longChain');
      return { fault: endless ?? { key: 'loan.faulty', values: { id, path } } };
    }

    const readingsOf = (file: ParsedFile): BlockReading[] =>
      file === roles.source
        ? original
        : this.#read(file, id, readingsOf(roles.originOf(file) ?? roles.source));
    const own = roles.all.find(({ file }) => file.language === language);
    const translated = own ? readingsOf(own) : [];
    const twin = translated.findIndex((reading) => reading.id === id);
    // A translation that lacks the block, or has a fault in it, leaves the labels to the source.
    const { example, tree } =
      twin < 0 || faultsOf(translated, twin) ? original[index]! : translated[twin]!;
    return { place, example, tree };
  }

  #read(parsed: ParsedFile, id: string, source: BlockReading[] | undefined): BlockReading[] {
    const texts: string[] = [];
    walk(parsed.tree, (node) => {
      if (node.type === 'code' && node.lang === 'payoff') texts.push(node.value);
    });
    const language = parsed.file.language || parsed.frontMatter.lang || 'en';
    const borrow = (address: string) => this.lend(address, parsed.path, language);
    return readBlocks(texts, { language, source, borrow, only: id, budget: this.#wiki.budget });
  }
}

/** Undefined if the block and those that it comes from have none. A wrong setting changes the game. */
function faultsOf(readings: readonly BlockReading[], index: number): Message[] | undefined {
  const { example, tree } = readings[index]!;
  if (!example && !tree)
    return readings.flatMap(({ issues }) => issues.map(({ message }) => message));
  for (let at = index; at >= 0; at = readings[at]!.derivation?.block ?? -1) {
    if (readings[at]!.issues.length > 0) return [];
  }
  return undefined;
}

function unknownId(id: string, path: string, readings: readonly BlockReading[]): Answer {
  const ids = readings.flatMap((reading) => reading.id ?? []);
  const name = nearest(id, ids.slice(0, 1000));
  const items = ids.length > MOST_IDS_NAMED ? [...ids.slice(0, MOST_IDS_NAMED), '…'] : ids;
  const fault = sentences(
    id === ''
      ? { key: 'loan.noId', values: { path } }
      : { key: 'loan.unknownId', values: { id: excerpt(id), path } },
    id !== '' && name
      ? { key: 'common.didYouMean', values: { name } }
      : ids.length > 0
        ? { key: 'loan.ids', values: { names: { join: 'commas', items } } }
        : { key: 'loan.noIds' },
  );
  return { fault, nearestId: id === '' ? undefined : name };
}
