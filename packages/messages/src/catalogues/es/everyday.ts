import type { Translated } from '../../template.ts';
import type { everyday as english } from '../en/everyday.ts';

export const everyday: Translated<typeof english> = {
  'implied.pairs':
    '«{setting}» necesita un solo número en cada celda, y esta tabla da los pagos de todos los jugadores. Deje solo los del jugador fila, o quite el ajuste.',
  'implied.notSquare':
    'Un juego simétrico tiene tantas filas como columnas, y esta tabla es de {shape}.',
  'implied.otherOrder':
    'Las filas y las columnas nombran las mismas jugadas en distinto orden. Un juego simétrico necesita el mismo orden en ambas.',
  'implied.both':
    'Tanto «sum» como «payoffs: symmetric» dicen qué recibe el jugador columna. Deje solo uno.',
  'implied.costsAndGains':
    'Los pagos no pueden ser a la vez costes y ganancias. Deje solo una de las dos palabras.',
  'implied.badSum':
    '«{text}» no es un número. Escriba cuánto suman los dos pagos de cada celda, como en «sum: 1».',
};
