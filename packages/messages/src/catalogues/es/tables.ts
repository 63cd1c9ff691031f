import type { Translated } from '../../template.ts';
import type { tables as english } from '../en/tables.ts';

export const tables: Translated<typeof english> = {
  'number.notNumber': '«{text}» no es un número.',
  'number.dividesByZero': '«{text}» divide entre cero.',
  'number.ambiguous': '«{text}» podría ser {whole} o {decimal}. Escriba el que quiere decir.',
  'number.tooLong':
    'Este número supera el límite de {limit} cifras. Redondéelo o cambie la escala de los pagos.',
  'cell.empty': 'Esta celda está vacía. Escriba su pago, aunque sea 0.',
  'cell.writeFinite': 'Escriba un pago finito.',
  'cell.notPayoff':
    '«{text}» no es un pago. Escriba un número como -3, 0.5 o 1/3, o uno para cada jugador.',
  'cell.notCommaPayoff':
    '«{text}» no es un pago con «decimal: comma». Escriba 1,5 para un decimal y 3; 0 para un par.',
  'cell.macro':
    'Esta celda no es un pago, porque la macro {macro} no se expande. Escriba los números sin ella.',
  'cell.maybeLabels':
    'Si esta columna contiene etiquetas, ponga encima una cabecera con la esquina vacía.',
  'cell.wrongSize': {
    one: '«{text}» contiene {count} pago, pero cada celda de esta tabla necesita {size}.',
    other: '«{text}» contiene {count} pagos, pero cada celda de esta tabla necesita {size}.',
  },
  'cell.writeOne': 'Escriba un solo número.',
  'cell.writeEach': 'Escriba {count} números, uno para cada jugador.',
  'cell.maybeDecimal': 'Si la coma es el separador decimal, añada la línea «decimal: comma».',
  'cell.wholeOrDecimal':
    '«{text}» podría ser {whole} o {decimal}. Añada la línea «{wholeLine}» para lo primero, o «{decimalLine}» para lo segundo.',
  'cell.decimalOrPair':
    '«{text}» podría ser el decimal {decimal} o el par {pair}. Añada la línea «decimal: comma» para decimales, o «decimal: point» para pares.',
  'cell.pairInTwoTables':
    'Estas dos tablas se leen como un solo juego, con una tabla por jugador, así que «{text}» es un solo número. Si lo es, añada la línea «decimal: comma». Si es un par, son dos juegos: ponga cada uno en su propio bloque o archivo.',
  'cell.thousandsOrPair':
    '«{text}» podría ser el número {whole} o el par {pair}. Añada la línea «thousands: yes» si hay un número por celda, o «thousands: no» para pares.',
  'cell.orDecimal': 'Si es el decimal {decimal}, añada «decimal: comma».',
  'cell.mixedOrPair':
    '«{text}» podría ser un número o un par. Escriba «{number}» para el número, o «{pair}» para el par.',
  'csv.thousandsOrCells':
    '«{text}» podría ser el número {whole}, o las dos celdas {left} y {right}. Quite los separadores de miles, o ponga | entre las celdas.',
  'csv.openQuote':
    'Una celda entre comillas no está cerrada. Termine la celda con una comilla y duplique las comillas que haya dentro.',
  'table.noPayoffs':
    'Aquí no hay pagos. Añada una tabla con una fila para cada jugada del primer jugador.',
  'table.onlyLabels': 'Esta tabla tiene etiquetas, pero no pagos. Añádalos.',
  'table.third':
    'Esta es una tercera tabla. Un juego tiene una, o una para cada uno de dos jugadores. Con más jugadores, ponga cada tabla bajo una línea como «when Carol: Left».',
  'table.manyPayoffs':
    'Cada una de estas celdas contiene {count} pagos. Con más de dos jugadores, ponga cada tabla bajo una línea como «when Carol: Left».',
  'table.otherShape':
    'Esta tabla es de {shape}, pero la primera es de {first}. Ponga las mismas jugadas en ambas.',
  'table.otherLabels':
    'Las etiquetas de esta tabla difieren de las de la primera. Ponga las mismas jugadas en ambas, en el mismo orden.',
  'table.halves':
    'Esto podrían ser dos matrices de {half} filas, una para cada jugador, o una de {all} filas. Si son dos, escriba «Row:» sobre la primera y «Column:» sobre la segunda. Si es una, borre la línea vacía.',
  'table.shortHeader':
    'La cabecera tiene una celda menos que las filas. O bien {labels} son las etiquetas de las filas, o bien son pagos y a una columna le falta la etiqueta. Empiece la cabecera con una esquina vacía, como en «| | A | B |», o añada la etiqueta que falta.',
  'table.firstRowUnclear':
    'La primera fila ({cells}) podría contener las etiquetas de las columnas, o los pagos de una fila llamada «{corner}». Si son etiquetas, deje la esquina vacía o nombre en ella a los jugadores, como en «Rojo \\ Azul». Si son pagos, añada la línea «rows: {labels}».',
  'table.firstColumnUnclear':
    'La primera columna ({cells}) podría contener las etiquetas de las filas, o los pagos de una columna llamada «{corner}». Si son etiquetas, deje la esquina vacía o nombre en ella a los jugadores, como en «Rojo \\ Azul». Si son pagos, añada la línea «columns: {labels}».',
  'table.maybeRowNumbers':
    'La primera columna ({cells}) se lee como pagos, pero podría contener números de fila. Si es así, bórrela. Si contiene pagos, añada la línea «columns: {labels}».',
  'table.maybeColumnNumbers':
    'La primera fila ({cells}) se lee como pagos, pero podría contener números de columna. Si es así, bórrela. Si contiene pagos, añada la línea «rows: {labels}».',
  'table.twoPerLabel':
    'Las filas tienen dos pagos por cada etiqueta de esta cabecera. Si son pares, escriba cada uno como (3, 0). Si no, añada las etiquetas que faltan.',
  'table.cellCount': { one: '{count} celda', other: '{count} celdas' },
  'table.labelCount': { one: '{count} etiqueta', other: '{count} etiquetas' },
  'table.rowLength': {
    one: 'Esta fila tiene {found}, pero la tabla tiene {count} columna.',
    other: 'Esta fila tiene {found}, pero la tabla tiene {count} columnas.',
  },
  'table.addCell': 'Añada la celda que falta.',
  'table.addLabel': 'Añada la etiqueta que falta.',
  'table.removeCell': 'Quite la celda que sobra, o complete las demás filas.',
  'table.removeLabel': 'Quite la etiqueta que sobra, o complete las demás filas.',
  'table.sameRowLabel': 'Dos filas tienen la etiqueta «{label}». Dé a cada una su propia etiqueta.',
  'table.sameColumnLabel':
    'Dos columnas tienen la etiqueta «{label}». Dé a cada una su propia etiqueta.',
  'table.noRowLabel': 'Esta fila no tiene etiqueta. Ponga etiqueta a todas las filas, o a ninguna.',
  'table.noColumnLabel':
    'Esta columna no tiene etiqueta. Ponga etiqueta a todas las columnas, o a ninguna.',
  'table.samePlayer': 'Dos jugadores se llaman «{name}». Dé a cada uno su propio nombre.',
  'table.rowOfSums':
    'La fila «{label}» contiene las sumas de las demás. Quítela o, si es una jugada, dele otra etiqueta.',
  'table.rowOfMinima':
    'La fila «{label}» contiene los mínimos de las demás. Quítela o, si es una jugada, dele otra etiqueta.',
  'table.rowOfMaxima':
    'La fila «{label}» contiene los máximos de las demás. Quítela o, si es una jugada, dele otra etiqueta.',
  'table.columnOfSums':
    'La columna «{label}» contiene las sumas de las demás. Quítela o, si es una jugada, dele otra etiqueta.',
  'table.columnOfMinima':
    'La columna «{label}» contiene los mínimos de las demás. Quítela o, si es una jugada, dele otra etiqueta.',
  'table.columnOfMaxima':
    'La columna «{label}» contiene los máximos de las demás. Quítela o, si es una jugada, dele otra etiqueta.',
  'table.unusedCorner':
    '«{text}», en la esquina, no se usa. Deje la esquina vacía, o nombre en ella a los dos jugadores, como en «Rojo \\ Azul».',
  'table.unusedName':
    '«{text}» no se usa, porque la tabla da otro nombre a este jugador. Deje solo uno de los dos.',
  'table.unknownMatrix':
    '«{text}» no indica cómo obtener una segunda matriz a partir de esta. Escriba «{name} =» antes de la matriz, y «{example}» después para un juego simétrico.',
  'table.notSquare':
    '«{text}» necesita una matriz cuadrada, pero esta es de {shape}. Escriba la matriz del segundo jugador.',
  'table.needlessRelation':
    '«{text}» da pagos que ya están dados. Quítelo, o deje en la tabla solo los pagos del primer jugador.',
  'text.unread':
    '«{text}» no forma parte de la tabla y no se puede leer. Quítelo, o conviértalo en el título con «title:». Para dar los pagos del segundo jugador, escriba su matriz, o «B = A^T» si el juego es simétrico.',
  'text.aroundTable':
    'Solo se lee la tabla, y no el texto que la rodea, como «{text}». Compruebe que ese texto no cambia el juego.',
  'text.tooDeep': 'El anidamiento de paréntesis supera el límite de {limit} niveles.',
  'caption.claim':
    '«{text}» parece una afirmación, pero aquí nada la comprueba. Escriba «expect {claim}» para comprobarla, o empiece la línea con «title:» si es un título.',
  'caption.holdsClaim':
    'Este título parece contener una afirmación, y los títulos no se comprueban. Ponga la afirmación en una línea «expect», o empiece esta línea con «title:».',
  'caption.saysCosts':
    '«{text}» se lee como título, así que no cambia el juego. Si estos números son costes, añada la línea «payoffs: costs». Si no, empiece esta línea con «title:».',
  'caption.holdsFormula':
    '«{text}» se lee como título, así que no cambia el juego. Para dar los pagos del segundo jugador, escriba una segunda matriz. Si es un título, empiece la línea con «title:».',
  'caption.unused':
    '«{text}» no se usa: no es el título del juego ni el nombre de un jugador. Quítelo, o páselo a la línea «title:».',
  'line.commentOrRow':
    'Esto podría ser un comentario, o una fila cuya etiqueta empieza por «#». Borre la línea, o el «#».',
  'line.unknown': 'Ninguna línea conocida empieza por «{word}». ¿Quiso decir «{name}»?',
  'line.secondBlock': 'Aquí empieza un segundo bloque. Indique un solo juego cada vez.',
  'setting.unknown': '«{word}» no es un ajuste.',
  'setting.all': 'Los ajustes son {names}.',
  'setting.needsColon': 'Un ajuste lleva dos puntos. Escriba «{line}».',
  'setting.asCaption':
    '«{text}» parece un ajuste, pero no está escrito como tal. Escriba «{line}» sin nada más en la línea, o empiece la línea con «title:» si es un título.',
  'setting.noValue': '«{name}» no tiene valor. Indique uno, o quite la línea.',
  'setting.twice': '«{name}» aparece dos veces. Deje solo uno.',
  'setting.notValue': '«{text}» no es uno de los valores de «{name}».',
  'setting.values': 'Los valores de «{name}» son {names}.',
  'setting.notView': '«{text}» no es una de las vistas.',
  'setting.views': 'Las vistas son {names}.',
  'setting.notTransform': '«{text}» no es una de las transformaciones.',
  'setting.transforms': 'Las transformaciones son {names}.',
  'setting.badId':
    '«{text}» no puede ser un id. Use letras, cifras y guiones, como en «rojo-azul».',
  'setting.badDigits': '«digits» vale «{text}». Indique un número entero de 0 a {limit}.',
  'when.tooMany': 'Este juego supera el límite de {limit} tablas «when».',
  'when.missingLine': 'Esta tabla no tiene encima una línea «when», como las demás. Añádala.',
  'when.incomplete': 'Nombre aquí a un jugador y una jugada, como en «when Carol: Left, Dave: Up».',
  'when.playerTwice': 'Esta línea nombra a «{player}» dos veces. Deje solo una.',
  'when.repeated': 'Ya hay una tabla anterior para estas mismas jugadas. Cambie una de las dos.',
  'when.missingTable':
    'No hay tabla para «when {line}». Añádala, o revise cómo están escritas sus jugadas.',
  'when.unknownPlayer': '«{player}» no es el tercer jugador ni uno de los siguientes.',
  'when.players': 'Los jugadores que siguen a los dos primeros son {names}.',
  'when.addPlayer': 'Añada el nombre a «players».',
  'when.noMove': 'Esta línea no indica ninguna jugada de «{player}». Añada una.',
  'longForm.orMatrix':
    'Esto podría ser una fila por resultado, con las jugadas en las primeras {count} columnas, o una matriz de {width} columnas. Si son resultados, ponga la palabra «pago» en la cabecera de cada columna de pagos. Si es una matriz, añada la línea «columns: {labels}».',
  'longForm.noMove': 'En esta fila falta una jugada. Indique una para cada jugador.',
  'longForm.twoRows': 'El resultado ({moves}) tiene dos filas. Deje solo una.',
  'longForm.noRow':
    'El resultado ({moves}) no tiene fila. Añádala, o revise cómo están escritas sus jugadas.',
  'brackets.matricesOrPairs':
    'Esto podrían ser dos matrices, una para cada jugador, o una matriz de pares. Escriba los pares entre paréntesis, o las matrices como A = [[…]] y B = [[…]].',
  'brackets.closesNothing': 'Este ] no cierra nada. Quítelo.',
  'brackets.neverClosed': 'Este {opening} nunca se cierra. Añada su {closing}.',
  'brackets.outsideRows':
    'Esto queda fuera de las filas de la matriz. Muévalo a una fila, o quítelo.',
  'brackets.function':
    'La función «{name}» no se aplica a esta matriz. Quítela y escriba las entradas que produce.',
  'brackets.unusedName':
    '«{text}» no se usa, porque estas listas se leen como las filas de una sola matriz. Quite el nombre o, si la lista es una matriz entera, póngala entre corchetes dobles.',
  'tex.noTable': 'Aquí no hay ninguna tabla. Use un entorno tabular, array, matrix o game.',
  'tex.secondTable':
    'Esta segunda tabla podría ser otro juego, o los pagos del segundo jugador. Deje un solo juego por archivo, o escriba «A =» antes de la matriz del primer jugador y «B =» antes de la del segundo, sin más texto entre ellas.',
  'tex.neverClosed': 'Este {opening} nunca se cierra. Añada {closing}.',
  'tex.statedRows':
    'Aquí se indican {stated} filas, pero la tabla tiene {found}. Corrija una de las dos cosas.',
  'tex.statedColumns':
    'Aquí se indican {stated} columnas, pero la tabla tiene {found}. Corrija una de las dos cosas.',
  'tex.needsBraces': '{command} necesita sus filas entre llaves.',
  'tex.arithmetic':
    'Esta matriz tiene un factor o un exponente, que no se aplica. Escriba sus entradas ya calculadas.',
  'tex.macroInLabel':
    'La macro {macro} no se expande, así que aparecería en esta etiqueta. Escriba la etiqueta sin ella.',
  'html.secondTable':
    'Esta segunda tabla podría ser otro juego, o los pagos del segundo jugador. Deje una sola tabla, o dé a cada una de las dos un <caption> con el nombre de su jugador.',
  'html.outsideCells':
    '«{text}» está en la tabla, pero en ninguna de sus celdas. Muévalo a una celda, o quítelo.',
  'html.unreadable':
    'Este <{tag}> dentro de una celda no se puede leer. Escriba el contenido de la celda como texto sin formato y cierre cada etiqueta.',
  'html.tooDeep': 'El anidamiento de etiquetas supera el límite de {limit} niveles.',
};
