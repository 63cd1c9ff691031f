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
  'compare.notNumber':
    'La respuesta de «{name}» no es un solo número, así que no puede compararse con {sign}.',
  'compare.nothing':
    'No hay nada después de {sign}. Escriba un número, u otra afirmación cuya respuesta lo sea.',
  'compare.goesOn':
    'Una comparación tiene dos lados, y esta continúa con «{text}». Escríbalo como otra afirmación.',
  'compare.noNumber':
    'Uno de los lados es «{answer}», que no es un número exacto, así que no puede compararse.',
  'compare.inexact': 'Una comparación necesita un número exacto. Quite los puntos suspensivos.',
  'compare.bothVary':
    'Ambos lados tienen varias respuestas correctas, y la comparación no está demostrada para todas. Indique el equilibrio, como en «payoff(PLAYER, PROFILE)».',
  'compare.is': 'El lado izquierdo vale {answer}.',
  'pure.listed': {
    one: 'El único equilibrio puro es {list}.',
    other: 'Los equilibrios puros son {list}.',
  },
  'unique.several':
    'El juego tiene más de un equilibrio. Afirme uno con «nash», o todos los puros con «pure-nash».',
  'risk.needsTwoStrict':
    'La dominancia en riesgo compara los dos equilibrios estrictos de un juego 2×2, y este juego no tiene tal par. Para nombrar sus equilibrios puros, use «pure-nash».',
  'type.unknown': '«{text}» no es un tipo de juego.',
  'type.needs-two-players':
    'El tipo «{type}» está definido para dos jugadores, y este juego es de {shape}.',
  'type.needs-two-by-two':
    'El tipo «{type}» está definido para juegos 2×2, y este juego es de {shape}.',
  'reason.sides': 'El lado izquierdo vale {own}, y el derecho {other}.',
  'reason.sides.nearest':
    'Incluso en el caso más favorable, el lado izquierdo vale {own} y el derecho {other}.',
  'reason.answers-between': 'La menor respuesta correcta es {from}, y la mayor es {to}.',
  'reason.infinitely-many': 'El juego tiene infinitos equilibrios.',
  'reason.another-equilibrium': 'Hay otro equilibrio, en el que {plays}.',
  'reason.missing-equilibrium': 'En {outcome}, ningún jugador gana con cambiar.',
  'reason.no-pure-equilibrium': 'En cada celda, algún jugador gana con cambiar.',
  'reason.nash-mix': 'Ningún equilibrio tiene esa mezcla para {player}.',
  'reason.nash-mix.reply':
    'Ante eso {opponent} juega {reply}, y entonces a {player} le va mejor con {move}: {to} en lugar de {from}.',
  'reason.nash-mix.replies':
    'Mezcle como mezcle {opponent} sus mejores respuestas a eso, a {player} le va mejor con otra jugada.',
  'reason.nash-probability': 'En ningún equilibrio juega {player} {move} con esa probabilidad.',
  'reason.nash-probability.point':
    'En todo equilibrio, {player} juega {move} con probabilidad {low}.',
  'reason.nash-probability.outside':
    'En todo equilibrio, {player} juega {move} con una probabilidad de al menos {low} y como mucho {high}.',
  'reason.nash-probability.gap':
    'Hay equilibrios que dan a {move} las probabilidades {low} y {high}, y ninguno le da una intermedia.',
  'reason.nash-payoff.point': 'En todo equilibrio, el resultado de {player} es {from}.',
  'reason.nash-payoff.outside':
    'En todo equilibrio, el resultado de {player} es al menos {from} y como mucho {to}.',
  'reason.nash-payoff.gap':
    'Hay equilibrios que dan a {player} los resultados {from} y {to}, y ninguno le da uno intermedio.',
  'reason.dominant': '{move} domina a todas las demás jugadas de {player}.',
  'reason.tied':
    '{move} da siempre exactamente lo mismo que {by}, y aquí los empates se conservan.',
  'reason.risk-products':
    'El producto de las pérdidas por desviarse es {to} en {better}, y {from} en {outcome}.',
  'reason.type.total': 'En {outcome} los pagos suman {to}.',
  'reason.type.totals': 'Los pagos suman {from} en {outcome}, y {to} en {better}.',
  'reason.type.unequal-sizes': 'Los jugadores tienen distinto número de jugadas.',
  'reason.type.unmirrored':
    'En {outcome} el resultado de {player} es {own}. Con los papeles intercambiados, en {better}, el resultado en ese papel es {other}.',
  'reason.type.nondegenerate':
    'Ninguna mezcla tiene más mejores respuestas puras que jugadas utiliza.',
  'reason.type.irreducible':
    'Todo orden de eliminación de jugadas dominadas deja más de un resultado.',
  'reason.type.no-dominant-move': 'Ninguna jugada de {player} es estrictamente dominante.',
  'reason.type.no-dilemma':
    'Las jugadas dominantes llevan a {outcome}, y a {player} no le va mejor en {better}.',
  'reason.type.not-strict':
    '{outcome} no es un equilibrio estricto, pues {player} no pierde nada con cambiar.',
  'compare.letters':
    'Una comparación admite números en sus mezclas, no letras. Afirme cada lado como una expresión con =, y compárelos en una fórmula.',
  'loan.noWiki':
    'Un juego de otro artículo necesita la wiki que lo rodea, que tienen «payoff check» y el sitio. Aquí el bloque se lee solo, así que copie la tabla en él.',
  'loan.noArticle':
    'No hay ningún artículo en «{address}». Escriba su ruta desde este archivo, como en un enlace.',
  'loan.outside':
    '«{address}» queda fuera de la wiki. Tome el juego de uno de sus artículos, o copie la tabla.',
  'loan.notArticle':
    '«{address}» no es un artículo. Indique un archivo Markdown y el id de un bloque, como en «./other.md#id».',
  'loan.unreadable': 'No se puede leer {path}. Corrija eso primero.',
  'loan.noId': 'Añada # y el id de un bloque de {path}.',
  'loan.unknownId': 'Ningún bloque de {path} tiene el id «{id}».',
  'loan.ids': 'Sus ids son {names}.',
  'loan.noIds': 'Ninguno de sus bloques tiene id, así que dele uno al juego allí.',
  'loan.faulty': 'El bloque «{id}» de {path} tiene un error. Corrija eso primero.',
  'loan.longChain':
    '«from» pasa por más de {limit} bloques de otros artículos. Indique el bloque que tiene la tabla.',
};
