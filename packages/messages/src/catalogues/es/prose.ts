import type { Translated } from '../../template.ts';
import type { prose as english } from '../en/prose.ts';

export const prose: Translated<typeof english> = {
  'prose.bareAnswer':
    'Ninguna afirmación comprueba {number}. Es una respuesta del juego de arriba: escriba {claims}.',
  'prose.bareNumber':
    'Ninguna afirmación comprueba {number}. No es el valor del juego de arriba ni una probabilidad óptima. Corríjalo, escríbalo como afirmación o ponga <!-- payoff-ignore unbound-number --> encima del párrafo.',
  'prose.claimLost': 'El original afirma {claim}, y la traducción no.',
  'prose.claimAdded': 'La traducción afirma {claim} donde el original no tiene esa afirmación.',
  'prose.claimChanged': 'La traducción afirma {found} donde el original afirma {expected}.',
  'prose.claimOfGame': '{claim} de «{id}»',
  'prose.claimOfBlock': '{claim} del bloque de la línea {line}',
  'prose.playerKept':
    'La tabla llama «{translated}» al jugador {original}, y este texto conserva «{original}». Use siempre el mismo nombre.',
  'prose.playerRenamed':
    'La tabla llama «{translated}» al jugador {original}, y este texto no. Use siempre el mismo nombre.',
  'prose.moveKept':
    'La tabla llama «{translated}» a la jugada {original}, y este texto conserva «{original}». Use siempre el mismo nombre.',
  'prose.moveRenamed':
    'La tabla llama «{translated}» a la jugada {original}, y este texto no. Use siempre el mismo nombre.',
  'prose.twoNames':
    'Este bloque llama «{translated}» al jugador {original}, y el de la línea {line} dice «{earlier}». Use siempre el mismo nombre.',
};
