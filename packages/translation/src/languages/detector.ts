import type { Segment } from '../segment/types.ts';
import { baseLanguage, packOf, PACKS } from './index.ts';
import { modelWeigher, scriptWeigher, type Weigher } from './weighers.ts';

const MOST_SAMPLES = 40;
const SAMPLE_CHARACTERS = 160;
/** A second language is really there if it has this share of the first one's evidence. */
const LEAST_SECOND = 1 / 10;
/** A function word is as much evidence as this many letters of a script. */
const FUNCTION_WORD = 10;
/** Greek, Cyrillic, Arabic and other scripts that several languages share. */
const OTHER_SCRIPTS = /[\u0370-\u1cff]/g;

/** Tells languages apart. */
export class Detector {
  readonly #candidates: readonly string[];

  /** It chooses among `candidates`, which are by default the languages that have a pack. */
  constructor(candidates: readonly string[] = [...PACKS.keys()]) {
    this.#candidates = candidates;
  }

  /**
   * The language that most of a text is in, or `und`. A translation is often partly in its source's
   * language, so with `other` given, any second language that is really there comes first.
   */
  languageOf(text: readonly Segment[] | string, other?: string): string {
    const pieces = typeof text === 'string' ? text.split(/\n+/) : text.map(({ prose }) => prose);
    const stride = Math.ceil(pieces.length / MOST_SAMPLES);
    const votes = new Map<string, number>();
    for (let at = 0; at < pieces.length; at += stride) {
      for (const [language, weight] of this.#likeliest(pieces[at]!.slice(0, SAMPLE_CHARACTERS)))
        votes.set(language, (votes.get(language) ?? 0) + weight);
    }
    const [first, second] = [...votes].sort((a, b) => b[1] - a[1]);
    if (!first) return 'und';
    const isSource = other !== undefined && first[0] === baseLanguage(other);
    return isSource && second && second[1] > LEAST_SECOND * first[1] ? second[0] : first[0];
  }

  /** Weighs the first candidate against the second, in texts as short as one word. */
  async weigher(): Promise<Weigher> {
    const [first, second] = this.#candidates as [string, string];
    const [isFirstWide, isSecondWide] = [first, second].map((tag) => !!packOf(tag).script);
    return isFirstWide === isSecondWide ? modelWeigher(first, second) : scriptWeigher(isFirstWide!);
  }

  /** With their evidence. There are several when they tie. */
  #likeliest(sample: string): [string, number][] {
    const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
    const words = sample.toLowerCase().match(/[a-zß-ÿ]+/g) ?? [];
    const evidence = this.#candidates.map((language): [string, number] => {
      const { script, functionWords } = packOf(language);
      const letters = script ? script.worth * count(script.characters) : 0;
      const small = words.filter((word) => functionWords?.has(word));
      return [language, letters + FUNCTION_WORD * small.length];
    });
    evidence.push(['und', count(OTHER_SCRIPTS)]);
    const most = Math.max(...evidence.map(([, weight]) => weight));
    return most > 0 ? evidence.filter(([, weight]) => weight === most) : [];
  }
}
