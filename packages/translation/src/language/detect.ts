import type { Segment } from '../segment/types.ts';
import { FUNCTION_WORDS } from './function-words.ts';

const SAMPLE_SEGMENTS = 40;
const SAMPLE_CHARACTERS = 160;

/** Each script's pattern, and how many Latin letters one of its characters is worth. */
const SCRIPTS: readonly (readonly [string, RegExp, number])[] = [
  ['ja', /[\u3041-\u30fa]/g, 8],
  ['zh', /[\u3400-\u9fff]/g, 3],
  ['ko', /[\uac00-\ud7a3]/g, 2],
  ['und', /[\u0370-\u1cff]/g, 1],
];

/** `zh` for `zh-CN`. */
export function baseLanguage(tag: string): string {
  return tag.split(/[-_]/, 1)[0]!.toLowerCase();
}

export function isUnspaced(language: string): boolean {
  return language === 'zh' || language === 'ja';
}

/**
 * The language that most of a file is in, or `und`. A translation is often partly in its source's
 * language, so with `other` given, any second language that is really there comes first.
 */
export function detectLanguage(
  segments: readonly Pick<Segment, 'prose'>[],
  other?: string,
): string {
  const stride = Math.ceil(segments.length / SAMPLE_SEGMENTS);
  const votes = new Map<string, number>();
  for (let at = 0; at < segments.length; at += stride) {
    const sample = segments[at]!.prose.slice(0, SAMPLE_CHARACTERS);
    for (const [language, weight] of evidenceIn(sample)) {
      votes.set(language, (votes.get(language) ?? 0) + weight);
    }
  }
  const ranked = [...votes].sort((a, b) => b[1] - a[1]);
  const [first, second] = ranked;
  if (!first) return 'und';
  return first[0] === other && second && second[1] > first[1] / 10 ? second[0] : first[0];
}

/** The likeliest languages of a piece of text: several when they tie. */
function evidenceIn(sample: string): [string, number][] {
  const words = sample.toLowerCase().match(/[a-zß-ÿ]+/g) ?? [];
  const scripts = SCRIPTS.map(([language, pattern, worth]): [string, number] => [
    language,
    ((sample.match(pattern)?.length ?? 0) * worth) / 5,
  ]);
  const latin = [...FUNCTION_WORDS].map(([language, list]): [string, number] => [
    language,
    2 * words.filter((word) => list.has(word)).length,
  ]);
  const counts = [...scripts, ...latin];
  const most = Math.max(...counts.map(([, count]) => count));
  return most > 0 ? counts.filter(([, count]) => count === most) : [];
}
