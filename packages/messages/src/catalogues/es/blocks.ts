import type { Translated } from '../../template.ts';
import type { blocks as english } from '../en/blocks.ts';

export const blocks: Translated<typeof english> = {
  'reading.moreNames': '{names}…',
  'reading.stopped': 'La lectura se detuvo tras {count} errores. Corríjalos primero.',
  'reading.tooManyCells': 'Este juego supera el límite de {limit} celdas.',
  'reading.tooManyPlayers': 'Este juego supera el límite de {limit} jugadores.',
};
