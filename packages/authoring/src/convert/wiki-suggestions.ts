import { claimsWithAnswer } from '@payoffwiki/claims';
import { readNumber } from '@payoffwiki/notation/internal';
import { analyse, type Analysis } from '@payoffwiki/solver';
import { anyGameWord } from '@payoffwiki/translation/internal';
import type { Imported, ImportedPage } from '@payoffwiki/wikitext';

export type Note = Omit<Imported['notes'][number], 'message'>;

const NUMBER =
  /(?<![\w.,/{])[-−–]?(?:\\[td]?frac\{\d+\}\{\d+\}|\d+(?:[.,]\d+)?(?: ?\/ ?\d+| ?\\?[%％])?)(?![\w/]|[.,]\d)/g;
/** A whole number is most often a move or a payoff, so its sentence must name the kind of answer. */
const CUES: readonly [claim: RegExp, words: RegExp][] = [
  [/^-?value/, new RegExp(anyGameWord('namesValue'), 'iu')],
  [/^-?maximin|^security/, new RegExp(anyGameWord('namesMaximin'), 'iu')],
  [/^minimax/, new RegExp(anyGameWord('namesMinimax'), 'iu')],
];
const MOST_SUGGESTED = 3;

/** For each number in the prose that is an answer of the game above it or the next, the claim to write. */
export function suggestClaims({ prose, games, language }: ImportedPage): Note[] {
  const analyses = new Map<number, Analysis>();
  const claimsFor = (typed: string, text: string, index: number): string[] => {
    const example = games[index]?.example;
    const number = readNumber(
      typed,
      language.startsWith('es') && typed.includes(',') ? 'comma' : undefined,
    );
    if (!example || number.fault) return [];
    if (!analyses.has(index)) analyses.set(index, analyse(example.game));
    const isWhole = number.value.denominator === 1n && !number.spelling;
    const cues = isWhole ? CUES.filter(([, words]) => words.test(text)) : [];
    if (isWhole && cues.length === 0) return [];
    return claimsWithAnswer(number, { example, analysis: analyses.get(index)! })
      .filter((claim) => !isWhole || cues.some(([kind]) => kind.test(claim)))
      .slice(0, MOST_SUGGESTED);
  };
  return prose.flatMap(({ line, text, gamesAbove }) =>
    [...new Set(games.length > 0 ? text.match(NUMBER) : [])].flatMap((typed): Note[] => {
      const above = claimsFor(typed, text, gamesAbove - 1);
      // A claim about a game below must name it.
      const prefix = above.length > 0 ? 'payoff' : `payoff ${games[gamesAbove]?.example.id}`;
      const claims = (above.length > 0 ? above : claimsFor(typed, text, gamesAbove)).map(
        (claim) => `\`${prefix}: ${claim}\``,
      );
      if (claims.length === 0) return [];
      const number = typed.replace(/\\[td]?frac\{(\d+)\}\{(\d+)\}/, '$1/$2');
      const values = { number, claims: { join: 'or', items: claims } } as const;
      return [{ kind: 'undecided', line, reason: { key: 'convert.answer', values } }];
    }),
  );
}
