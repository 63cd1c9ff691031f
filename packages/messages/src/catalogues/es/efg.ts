import type { Translated } from '../../template.ts';
import type { efg as english } from '../en/efg.ts';

export const efg: Translated<typeof english> = {
  'efg.wanted.header': 'la cabecera EFG 2 R',
  'efg.wanted.node': 'el siguiente nodo, que empieza por p, c o t',
  'efg.wanted.nodeName': 'el nombre del nodo entre comillas dobles',
  'efg.wanted.player': 'el número de un jugador',
  'efg.wanted.set': 'el número de un conjunto de información',
  'efg.wanted.setName': 'el nombre del conjunto de información entre comillas dobles',
  'efg.wanted.probability': 'una probabilidad',
  'efg.badHeader':
    '«{text}» no es la cabecera de un árbol de juego. Empiece el archivo con EFG 2 R.',
  'efg.noPlayers': 'Este archivo no enumera ningún jugador. Indique al menos uno.',
  'efg.noPlayer': 'No existe el jugador {number}. Los jugadores se numeran del 1 al {count}.',
  'efg.noMoves':
    'Este nodo no tiene jugadas. Indique al menos una, o conviértalo en una hoja con t.',
  'efg.onlyLeaf': 'Este árbol es solo una hoja, así que nadie juega. Empiécelo con un nodo p o c.',
  'efg.unknownSet':
    'El conjunto de información {number} aparece aquí por primera vez, sin sus jugadas. Enumérelas entre llaves.',
  'efg.setDiffers':
    'El conjunto de información {number} tenía otras jugadas o probabilidades en su primer nodo. Repítalas tal cual, o dé otro número a este nodo.',
  'efg.setRenamed':
    'El conjunto de información {number} ya tiene otro nombre, que es el que se conservó. Use un solo nombre.',
  'efg.unknownOutcome':
    'El resultado {number} aparece aquí por primera vez, sin sus pagos. Enumérelos entre llaves.',
  'efg.outcomeDiffers':
    'El resultado {number} tenía otros pagos más arriba. Repítalos tal cual, o dé otro número a este resultado.',
  'efg.nullOutcome':
    'El resultado 0 significa que no hay pagos, pero aquí los tiene. Dele otro número.',
  'efg.payoffCount':
    'Este resultado necesita un pago por jugador, {count} en total, pero tiene {found}.',
  'efg.goesOn':
    'El archivo continúa después de la última hoja del árbol. Quite el resto, o añada la jugada que falta a un nodo anterior.',
  'efg.nodeNames':
    'En nuestros árboles, los nodos y los conjuntos del azar no tienen nombre, así que no se conservaron este nombre ni los siguientes.',

  'efg.wroteTable':
    'Este formato guarda tablas, así que se escribió la forma estratégica reducida del árbol. Para conservar el árbol, use efg o payoff.',
  'efg.wroteTree':
    'Este formato guarda árboles, así que la tabla se escribió como un árbol en el que ningún jugador ve las jugadas de los demás.',
  'efg.tableOfOne':
    'Este formato guarda tablas, que necesitan dos jugadores, y este árbol tiene uno. Use efg o payoff.',
  'efg.tableTooLarge':
    'Este formato guarda tablas, y la forma estratégica de este árbol es demasiado grande para una. Use efg o payoff.',
  'efg.needsTable':
    '{file} contiene un árbol de juego, y este comando necesita una tabla. «payoff export {file} --to csv» escribe su forma estratégica.',
};
