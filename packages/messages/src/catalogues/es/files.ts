import type { Translated } from '../../template.ts';
import type { files as english } from '../en/files.ts';

export const files: Translated<typeof english> = {
  'encoding.unknown':
    '«{label}» no es una codificación conocida. Use un nombre como utf-8, windows-1252, gbk o big5.',
  'encoding.guessed':
    'Este archivo no es Unicode, así que se leyó como {encoding}. Si las letras se ven mal, indique su codificación con --encoding o guárdelo como UTF-8.',
  'encoding.badBytes':
    'Algunos bytes de este archivo no son {encoding} y se leyeron como «�». Indique la codificación correcta con --encoding o vuelva a guardar el archivo como UTF-8.',
  'file.tooLarge': 'Este archivo supera el límite de {megabytes} MB.',
  'file.wrongKind': '{explanation}',
  'file.pdf': 'Esto es un documento PDF.',
  'file.document':
    'Esto es un documento de un procesador de textos o de un programa de presentaciones.',
  'file.workbook': 'Esto es un libro de hojas de cálculo, no un archivo de texto.',
  'file.office': 'Esto es un libro de Excel u otro archivo de Office, no un archivo de texto.',
  'file.image': 'Esto es una imagen.',
  'file.binary': 'Esto no es un archivo de texto.',
  'file.notebook': 'Esto es un cuaderno de Jupyter.',
  'file.xml': 'Esto es un archivo XML.',
  'file.webPage': 'Esto es una página web sin ninguna tabla.',
  'file.saveAsCsv': 'Si contiene la tabla, guárdelo como CSV.',
  'file.copyTable': 'Copie la tabla y úsela como texto sin formato.',
  'file.typeTable': 'Escriba la tabla como texto sin formato, con una fila en cada línea.',
  'file.exportGame':
    'Exporte la tabla como CSV desde el programa que lo creó, o como .nfg si es un juego de Gambit.',
  'file.article':
    'Esto es un artículo en Markdown, no un solo juego. Copie una de sus tablas o bloques, o ejecute «payoff import» con él para convertir sus tablas en bloques.',
  'write.costsNegated':
    'Este formato no puede indicar que los pagos son costes, así que se les cambió el signo.',
  'write.latexCodes':
    'pdfLaTeX imprime algunos caracteres de las etiquetas como códigos [U+…]. Para verlos, use XeLaTeX con una fuente que los tenga.',
  'write.asciiLabels':
    'Gambit solo lee etiquetas en ASCII, así que se cambiaron algunas. El comentario del archivo las conserva, y payoff las restaura.',
  'json.unexpected': 'El JSON tiene «{found}» donde necesita {wanted}.',
  'json.ended': 'El JSON termina donde necesita {wanted}.',
  'json.wanted.key': 'una clave entre comillas dobles',
  'json.wanted.scalar': 'un número o una cadena',
  'json.wanted.comma': 'una coma o {close}',
  'json.wanted.sign': '{sign}',
  'json.goesOn':
    'El JSON continúa después de su última llave. Quite el resto o dé los juegos de uno en uno.',
  'json.badEscape':
    'Esta cadena tiene una secuencia de escape que JSON no conoce. Escriba la barra invertida como \\\\.',
  'json.noPayoffs': 'El JSON no tiene «payoffs». Escriba {example}, con una matriz por jugador.',
  'json.shape': {
    one: '«payoffs» contiene {count} lista de profundidad {levels}. Dé una por jugador, con un nivel por jugador: [A, B], o [A] si el juego es de suma cero.',
    other:
      '«payoffs» contiene {count} listas de profundidad {levels}. Dé una por jugador, con un nivel por jugador: [A, B], o [A] si el juego es de suma cero.',
  },
  'json.moveLists': {
    one: '«moves» tiene {count} lista para {players} jugadores. Dé una para cada uno.',
    other: '«moves» tiene {count} listas para {players} jugadores. Dé una para cada uno.',
  },
  'json.labelCount':
    'Esta lista nombra {named}, pero según los pagos hay {count}. Escriba cada nombre una vez.',
  'json.keyTwice': '«{name}» aparece dos veces. Deje solo una.',
  'json.misspeltKey': '«{name}» no es una clave de un juego. ¿Quiso decir «{meant}»?',
  'json.unreadKey':
    '«{name}» no es una clave de un juego, así que no se leyó. Las claves son {names}.',
  'json.badCosts': '«costs» vale {text}. Escriba true o false.',
  'json.emptyArray': 'Esta lista está vacía. Dé a cada jugador al menos una jugada.',
  'json.ragged': {
    one: 'Esta lista tiene {count} elemento, y la primera de su nivel tiene {usual}. Iguálelas.',
    other: 'Esta lista tiene {count} elementos, y la primera de su nivel tiene {usual}. Iguálelas.',
  },
  'scan.openQuote': 'Estas comillas no se cierran. Añada las de cierre.',
  'scan.writePayoff': 'Escriba un pago como -3, 0.5 o 1/3.',
  'nfg.unexpected': 'El archivo tiene «{found}» donde el formato de Gambit lleva {wanted}.',
  'nfg.ended': 'El archivo termina donde el formato de Gambit lleva {wanted}.',
  'nfg.wanted.header': 'la cabecera NFG 1 R',
  'nfg.wanted.title': 'el título entre comillas dobles',
  'nfg.wanted.players': 'los jugadores entre llaves',
  'nfg.wanted.player': 'el nombre de un jugador entre comillas dobles',
  'nfg.wanted.moves': 'las jugadas entre llaves',
  'nfg.wanted.move': 'la etiqueta de una jugada entre comillas dobles',
  'nfg.wanted.moveCount': 'un número de jugadas',
  'nfg.wanted.comment': 'un comentario entre comillas dobles',
  'nfg.wanted.payoff': 'un pago',
  'nfg.wanted.outcomes': 'los resultados entre llaves',
  'nfg.wanted.outcome': 'un resultado entre llaves',
  'nfg.wanted.outcomeName': 'el nombre del resultado entre comillas dobles',
  'nfg.wanted.outcomeEnd': 'la llave que cierra el resultado, tras un pago por jugador',
  'nfg.wanted.outcomeNumber': 'el número de un resultado',
  'nfg.notWhole': '«{text}» no es {wanted}. Escriba un número entero.',
  'nfg.badHeader':
    '«{text}» no es la cabecera de un juego en forma estratégica. Empiece el archivo con NFG 1 R.',
  'nfg.fewPlayers': {
    one: 'Este juego tiene {count} jugador. Un juego necesita al menos dos.',
    other: 'Este juego tiene {count} jugadores. Un juego necesita al menos dos.',
  },
  'nfg.noMoves': 'Este jugador no tiene jugadas. Dele al menos una.',
  'nfg.moveLists': {
    one: 'Aquí están las jugadas de {count} jugador, pero el juego tiene {players}.',
    other: 'Aquí están las jugadas de {count} jugadores, pero el juego tiene {players}.',
  },
  'nfg.goesOn': {
    one: 'El archivo continúa después de su única celda. Quite el resto o corrija las jugadas.',
    other:
      'El archivo continúa después de la última de sus {count} celdas. Quite el resto o corrija las jugadas.',
  },
  'nfg.fewPayoffs': 'El archivo termina después de {found} de sus {total} pagos. Añada el resto.',
  'nfg.shortOutcome': 'Este resultado necesita {count} pagos, uno por jugador.',
  'nfg.noOutcome': 'No existe el resultado {number}: el archivo enumera {count}.',
  'nfg.unusedOutcome':
    'Ninguna celda tiene el resultado {number}, así que sus pagos no están en el juego. Revise los números del final del archivo.',
  'nfg.staleLabels':
    'Las etiquetas que guarda este comentario ya no coinciden con las del archivo, así que se usaron las del archivo. Quite el comentario si eso es correcto.',
  'plays.moreFaults': 'A partir de aquí hay más errores que estos {count}. Corríjalos primero.',
  'plays.expected': 'Se esperaba uno de estos nombres: {names}.',
  'plays.player.missing': 'Esta fila no tiene jugador.',
  'plays.player.unknown': '«{text}» no es un jugador.',
  'plays.player.twice': '«{text}» nombra a más de un jugador. Deles nombres distintos.',
  'plays.move.missing': 'Esta fila no tiene ninguna jugada de {player}.',
  'plays.move.unknown': '«{text}» no es una jugada de {player}.',
  'plays.move.twice': '«{text}» nombra más de una jugada de {player}. Deles nombres distintos.',
  'plays.ambiguousCount': '«{text}» puede ser {small} o {large}. Escriba el que corresponda.',
  'plays.notCount': '«{text}» no es un recuento.',
  'plays.noCount': 'Esta fila no tiene recuento.',
  'plays.expectedCount': 'Se esperaba un número entero de partidas, de 0 a 1e12.',
  'plays.sameColumns':
    'Las columnas «{first}» y «{second}» se leerían como lo mismo. Cambie el nombre de una o quítela.',
  'plays.numberOrCount':
    'Esta columna puede numerar las filas o contar las partidas. Titúlela «play» o «count».',
  'plays.noOutcome': 'Esta fila no tiene resultado. Complételo, o quite la fila o la columna.',
  'plays.notCell': '«{text}» no es una celda de la tabla.',
  'plays.hugeOutcome': 'Este resultado supera 1e100. Cambie la escala de los resultados.',
  'plays.notOutcome':
    '«{text}» no es un resultado. Escriba con un número lo que la partida pagó a {player}, o use solo dos palabras, como gol y fallo.',
  'plays.misquoted':
    'En esta fila hay unas comillas sin cerrar, o que no están al final de su celda.',
  'plays.longRow':
    'Esta fila tiene {found} celdas, y la cabecera, {columns}. Dé nombre a la columna, o ponga entre comillas dobles la celda que contiene el separador.',
  'plays.idle': 'Debajo de esta cabecera no consta ninguna partida de {player}.',
  'plays.empty': 'Este archivo está vacío.',
  'plays.noColumn': 'Ninguna columna se titula «{player}».',
  'plays.nearColumn': 'Ninguna columna se titula «{player}», aunque una se titula «{near}».',
  'plays.expectedHeader':
    'Se esperaba una cabecera como «{header}» y, debajo, una fila por partida o una columna «count».',
  'plays.aboveHeader':
    'Esta línea está encima de la cabecera, así que no se leyó. Si es una partida, póngala debajo. Si es una nota, empiécela con «# ».',
  'plays.noHeading':
    'La columna de «{text}» no tiene título, así que no se leyó. Si contiene recuentos o resultados, titúlela «count» u «outcome».',
  'plays.wrongTotal':
    '«{text}» está entre los totales, pero no es la suma de sus recuentos. No se usó. Compruebe que no falte ningún recuento ni haya erratas.',
  'plays.rowWithNoMove':
    'Esta fila no nombra ninguna jugada de ningún jugador, así que no se leyó.',
  'plays.corner':
    'La esquina «{text}» no nombra a los jugadores. Las filas se leyeron como jugadas de {player}.',
};
