import type { GameWords } from '../pack.ts';

export const gameWords: GameWords = {
  valueIs:
    /\bvalue(?: of(?: \p{L}+){1,2})?(?: (?:is|of|equals)(?: (?:about|exactly|therefore|then))?| ?[=:≈])|\bworth/u,
  valueStem: /\bvalu|worth/,
  percent: /cent/,
  documentPart: /section|figure|chapter/,
  genericPlayer: /(?:player|row|column)\b/,
  gameTalk: /\b(?:play|row|column|strateg|equilibri|mix|payoff)/,
  namesValue: /value|average|expected/,
  namesMaximin: /maximin|guarantee|at (?:most|least)/,
  namesMinimax: /minimax/,
  namesAnswer: /\b(?:answer|solution|hint)s?\b/,
};
