import type { GameWords } from '../pack.ts';

export const gameWords: GameWords = {
  valueIs:
    /\bvalor(?: del?(?: \p{L}+){1,2})?(?: (?:es|de|vale)(?: aproximadamente)?| ?[=:≈])|\bvale/u,
  valueStem: /\bval[eo]/,
  percent: /ciento/,
  documentPart: /sección|figura|capítulo/,
  genericPlayer: /(?:jugadora?|fila|columna)\b/,
  gameTalk: /\b(?:jugad|juega|fila|column|estrategi|equilibri|mix|mezcl|pago)/,
  namesValue: /valor|promedio|media/,
  namesMaximin: /maximin|garantiz/,
  namesMinimax: /minimax/,
  namesAnswer: /\b(?:respuestas?|soluci[oó]n(?:es)?|pistas?)\b/,
};
