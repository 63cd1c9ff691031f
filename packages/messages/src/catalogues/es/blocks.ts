import type { Translated } from '../../template.ts';
import type { blocks as english } from '../en/blocks.ts';

export const blocks: Translated<typeof english> = {
  'reading.moreNames': '{names}…',
  'reading.stopped': 'La lectura se detuvo tras {count} errores. Corríjalos primero.',
  'reading.tooManyCells': 'Este juego supera el límite de {limit} celdas.',
  'reading.tooManyPlayers': 'Este juego supera el límite de {limit} jugadores.',
  'block.noTable':
    'Aquí no hay ninguna tabla. Añada una, por ejemplo con las filas «1 -1» y «-1 1», o una línea «from».',
  'block.idTwice': 'Un bloque anterior también tiene el id «{id}». Dé otro a este bloque.',
  'from.missing': '«{step}» necesita «from». Indique el bloque al que se aplica.',
  'from.stepWithTable':
    '«{step}» necesita «from». Póngalo en un segundo bloque que tome su juego de este.',
  'from.hasTable': 'Un bloque con «from» no tiene tabla propia. Quite esto o la línea «from».',
  'from.faultyParent': 'El bloque del que este toma su juego tiene un error. Corríjalo primero.',
  'from.tooManyCells':
    'Los bloques con «from» de esta página superan el límite de {limit} celdas en total.',
  'from.unknownId': 'Ningún bloque de esta página tiene el id «{id}».',
  'from.otherIds': 'Los demás id son {names}.',
  'from.noOtherIds': 'No hay ningún otro id.',
  'from.circle': 'Las líneas «from» forman un ciclo: {ids}. Dé una tabla a uno de estos bloques.',
  'from.outOfBudget':
    'La dominancia no se decidió dentro del presupuesto de {budget} pasos. Auméntelo con --budget o conserve las demás jugadas con «only».',
  'from.lastMove': '«{move}» es la última jugada de {player}. Consérvela.',
  'from.undominated.weak':
    '«{move}» no está dominada: para {player}, ninguna otra jugada es siempre al menos igual de buena.',
  'from.undominated.strict':
    '«{move}» no está dominada: para {player}, ninguna otra jugada es siempre mejor.',
  'from.undominated.mixed':
    '«{move}» no está dominada: para {player}, ninguna mezcla de otras jugadas es siempre mejor.',
  'from.otherDominance': 'Sí lo está con «dominance: {kind}».',
  'from.dropAnyway':
    'Para quitarla de todos modos, enumere en «only» las jugadas que se conservan.',
  'from.moveInBothLanguages':
    '«{name}» nombra una jugada aquí y otra en el original. Cambie la etiqueta de una de ellas.',
  'from.moveOfTwoPlayers':
    'Tanto {first} como {second} tienen una jugada «{name}». Indique el jugador, como en «{first}: {name}».',
  'transform.tooMany': 'Esto supera el límite de {limit} transformaciones por línea.',
  'transform.takesNothing': '«{name}» no lleva nada detrás. Separe las transformaciones con comas.',
  'transform.needsNumber': '«{name}» necesita un número, como en «{name} 2».',
  'transform.tooLong': 'Con esto, un pago supera el límite de {limit} cifras.',
  'transform.twoPlayers': 'Solo se puede transponer un juego de dos jugadores.',
  'labels.players': { one: '{count} jugador', other: '{count} jugadores' },
  'labels.rows': { one: '{count} fila', other: '{count} filas' },
  'labels.columns': { one: '{count} columna', other: '{count} columnas' },
  'labels.moves': { one: '{count} jugada', other: '{count} jugadas' },
  'labels.noPlayer': 'No hay ningún jugador «{name}».',
  'labels.thePlayers': 'Los jugadores son {names}.',
  'labels.twoPlayers':
    'Dos jugadores tienen la etiqueta «{name}». Dé a cada jugador su propia etiqueta.',
  'labels.noRow': 'No hay ninguna fila «{name}».',
  'labels.theRows': 'Las filas son {names}.',
  'labels.twoRows': 'Dos filas tienen la etiqueta «{name}». Dé a cada fila su propia etiqueta.',
  'labels.noColumn': 'No hay ninguna columna «{name}».',
  'labels.theColumns': 'Las columnas son {names}.',
  'labels.twoColumns':
    'Dos columnas tienen la etiqueta «{name}». Dé a cada columna su propia etiqueta.',
  'labels.noMove': 'No hay ninguna jugada «{name}».',
  'labels.theMoves': 'Las jugadas son {names}.',
  'labels.twoMoves':
    'Dos jugadas tienen la etiqueta «{name}». Dé a cada jugada su propia etiqueta.',
  'labels.empty': 'Una de estas etiquetas está vacía. Complétela o quite el separador que sobra.',
  'labels.countInGame': {
    one: 'Aquí hay {count} etiqueta, pero el juego tiene {has}: {names}.',
    other: 'Aquí hay {count} etiquetas, pero el juego tiene {has}: {names}.',
  },
  'labels.countInSource': {
    one: 'Aquí hay {count} etiqueta, pero el original tiene {has}: {names}.',
    other: 'Aquí hay {count} etiquetas, pero el original tiene {has}: {names}.',
  },
  'labels.giveOneEach':
    'Escriba una etiqueta por cada elemento, y ponga entre comillas dobles las que contengan una coma.',
  'labels.orderInGame': 'Estas son las etiquetas del juego en otro orden: en el juego son {names}.',
  'labels.orderInSource':
    'Estas son las etiquetas del original en otro orden: en el original son {names}.',
  'labels.keepOrder':
    'Las etiquetas se asignan por posición y no mueven los pagos, así que mantenga ese orden.',
  'labels.noKey':
    '«{text}» no tiene clave, a diferencia de las demás etiquetas. Escriba «Antigua = Nueva» en todas.',
  'labels.quoteEquals': 'Una etiqueta que contiene = va entre comillas dobles.',
  'labels.keyTwice': '«{name}» recibe dos etiquetas. Deje solo una.',
  'labels.movesTwice': 'Las jugadas de «{name}» se etiquetan dos veces. Deje solo una línea.',
  'observed.playsAlone':
    '«plays» cuenta las partidas en las que se basa «observed». Añada esa línea o quite esta.',
  'observed.playerCount': {
    one: 'Aquí hay datos de {count} jugador, pero el juego tiene {players}. Separe a los jugadores con |, como en «40, 60 | 45, 55».',
    other:
      'Aquí hay datos de {count} jugadores, pero el juego tiene {players}. Separe a los jugadores con |, como en «40, 60 | 45, 55».',
  },
  'observed.moveCount': {
    one: 'Aquí hay {count} número, pero {player} tiene {has}. Dé un recuento o una proporción para cada una.',
    other:
      'Aquí hay {count} números, pero {player} tiene {has}. Dé un recuento o una proporción para cada una.',
  },
  'observed.negative': '«{text}» es negativo. Dé un recuento o una proporción.',
  'observed.badPlays': '«plays» vale «{text}». Dé un número entero mayor que 0, o uno por jugador.',
  'observed.allZero': 'Todos son 0. Dé los recuentos o las proporciones observados.',
  'observed.countSum':
    'Estos recuentos suman {sum}, pero «plays» vale {plays}. Corrija uno de los dos o quite «plays».',
  'observed.shareSum':
    'Estas proporciones suman {sum}%. Haga que sumen 100% o dé recuentos enteros.',
  'translated.faultySource': 'Este bloque tiene un error en el original. Corríjalo primero.',
  'translated.unknownId': 'Ningún bloque del original tiene el id «{id}», y este no tiene tabla.',
  'translated.theIds': 'Los id del original son {names}.',
  'translated.noIds': 'El original no tiene ningún id.',
  'translated.unmatched': {
    one: 'El original tiene {count} bloque y este archivo tiene {here}, así que un bloque sin id no se puede emparejar por su orden. Dele el mismo id en ambos archivos.',
    other:
      'El original tiene {count} bloques y este archivo tiene {here}, así que un bloque sin id no se puede emparejar por su orden. Dele el mismo id en ambos archivos.',
  },
  'translated.otherShape':
    'Este juego es de {here}, pero el del original es de {there}. Vuelva a copiarlo, o quite la tabla para que el bloque herede la del original.',
  'translated.otherCell':
    'La celda ({moves}) vale {here} aquí, pero {there} en el original. Corríjala, o quite la tabla para que el bloque herede la del original.',
  'translated.otherSetting':
    '«{name}» no coincide con el del original. Quite la línea y el bloque lo heredará.',
  'reading.moreNotices': 'A partir de aquí hay más advertencias que estas {count}.',
  'translated.doubtfulMatch':
    'Este bloque no tiene id, y se tomó como traducción del bloque {number} del original. Si traduce «{id}», añada «id: {id}». Si no, dele el mismo id en ambos archivos.',
};
