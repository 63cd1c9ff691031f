import type { Translated } from '../../template.ts';
import type { claims as english } from '../en/claims.ts';

export const claims: Translated<typeof english> = {
  'claim.noName': 'Aquí falta el nombre de una afirmación.',
  'claim.unknown': '«{name}» no es una afirmación.',
  'claim.names': 'Las afirmaciones son: {names}.',
  'claim.wrongForm': '«{text}» no tiene la forma de esa afirmación. Escriba {forms}.',
  'claim.strayMinus':
    'El signo menos solo puede ir delante de un pago, y «{name}» no lo es. Quítelo.',
  'claim.neverRounded': 'La respuesta de «{name}» no se redondea. Escriba = en lugar de ≈.',
  'claim.noRelation': 'Se esperaba =, ≈ o ≠, pero aparece «{text}».',
  'claim.noAnswer':
    'No hay ninguna respuesta tras «{sign}». Escriba una, o quite el signo para que se inserte la calculada.',
  'claim.deniedInChain':
    'Una afirmación con ≠ solo admite una respuesta. Escriba una afirmación para cada una.',
  'claim.restateWhole':
    'Escriba la mezcla entera a cada lado del signo, como en «= 4/7, 3/7 ≈ 0.57, 0.43».',
  'claim.statesNothing':
    '«{text}» no da ninguna respuesta, así que no es ni verdadera ni falsa. Añada «=» y una respuesta.',
  'claim.tooDeep': 'Aquí hay más de {limit} niveles de paréntesis anidados, que es el límite.',
  'claim.openQuote': 'Estas comillas no se cierran. Añada las de cierre.',
  'claim.unpaired':
    'A este «{bracket}» le falta su pareja. Añádala o, si forma parte de un nombre, ponga el nombre entre comillas dobles.',

  'claim.noPlayer': 'Aquí falta un jugador.',
  'claim.noMove': 'Aquí falta una jugada de {player}.',
  'claim.notPlayer': '«{name}» no es un jugador.',
  'claim.notMove': '«{name}» no es una jugada de {player}.',
  'claim.writeOneOf': 'Escriba uno de estos nombres: {names}.',
  'claim.twoPlayers':
    '«{name}» podría designar a más de un jugador: el número {first} o el número {second}.',
  'claim.twoMoves':
    '«{name}» podría designar más de una jugada de {player}: la número {first} o la número {second}.',
  'claim.relabel': 'Use etiquetas distintas.',
  'claim.relabelBoth': 'Use etiquetas distintas entre sí y de las del original.',
  'claim.noneOrName':
    '«{text}» podría ser la palabra none o un nombre. Escriba none en minúsculas, o el nombre entre comillas dobles.',
  'claim.repeated': '«{text}» aparece dos veces. Quite una.',
  'claim.notCell': '«{text}» no es una celda. Indique una jugada por jugador, como en «{form}».',
  'claim.profileCount':
    'Se esperaban {wanted} jugadas o estrategias mixtas, como en «{form}», pero «{text}» tiene {found}.',
  'claim.notClass': '«{text}» no es una clase de juegos.',
  'claim.writeClass': 'Escriba {names}.',
  'claim.alwaysAnEquilibrium':
    'Todo juego finito tiene un equilibrio, aunque sea mixto. Escriba un perfil de estrategias.',

  'claim.noNumber': 'Aquí falta un número.',
  'claim.numberForms': 'Escriba uno como 20/7, {decimal} o 57%.',
  'claim.pointUnderComma':
    'Su bloque dice «decimal: comma», así que escriba una coma en lugar del punto.',
  'claim.strayEllipsis':
    '«{text}» lleva puntos suspensivos, que solo pueden seguir a cifras decimales. Quítelos o escriba más cifras.',
  'claim.notCount': '«{text}» no es una cantidad. Escriba un número entero o «infinite».',
  'claim.notRoot':
    '«{text}» no es un número. Escriba las raíces con números enteros, como en (53-sqrt(601))/46.',
  'claim.longRoot': 'Este número supera el límite de {limit} cifras. Redondéelo y use ≈.',
  'claim.mixCount': {
    one: 'Se esperaba {count} probabilidad, una por cada jugada de {player}, pero «{text}» tiene {found}.',
    other:
      'Se esperaban {count} probabilidades, una por cada jugada de {player}, pero «{text}» tiene {found}.',
  },
  'claim.cellCount': {
    one: 'Se esperaba {count} probabilidad, una por celda y fila por fila, pero «{text}» tiene {found}.',
    other:
      'Se esperaban {count} probabilidades, una por celda y fila por fila, pero «{text}» tiene {found}.',
  },
  'claim.useSemicolons': 'Con «decimal: comma», sepárelas con «;».',
  'claim.decimalCommas':
    'Si son comas decimales, escriba puntos en su lugar o ponga «decimal: comma» en el bloque.',
  'claim.negativeMix': '«{text}» contiene una probabilidad negativa.',
  'claim.mixTotal':
    'Una estrategia mixta de «{text}» suma {total}, no 1. Escríbala de forma exacta, con fracciones si hace falta.',
  'claim.inexactMix':
    'Una estrategia mixta de «{text}» lleva puntos suspensivos, pero entre los paréntesis debe ser exacta. Escríbala con fracciones.',

  'claim.notConstantSum': 'Este juego no es de suma constante.',
  'claim.manyPlayers': 'Este juego tiene {players} jugadores.',
  'claim.noValue': 'Por tanto, no tiene valor. Use security(PLAYER) o payoff(PLAYER, PROFILE).',
  'claim.noFavourite':
    'Por tanto, no tiene un valor que favorezca a nadie. Use payoff(PLAYER, PROFILE).',
  'claim.noSaddles': 'Por tanto, no tiene puntos de silla. Afirme un equilibrio con «nash».',
  'claim.minimaxPlayers':
    '«minimax» requiere dos jugadores, y este juego tiene {players}. Use maximin(PLAYER) o security(PLAYER).',
  'claim.severalEquilibria':
    'Este juego no es de suma constante y tiene {number} equilibrios, así que ninguna estrategia es la óptima. Afirme un equilibrio completo con «nash».',
  'claim.atLeastEquilibria':
    'Este juego no es de suma constante y tiene al menos {number} equilibrios, así que ninguna estrategia es la óptima. Afirme un equilibrio completo con «nash».',
  'claim.infiniteEquilibria':
    'Este juego no es de suma constante y tiene infinitos equilibrios, así que ninguna estrategia es la óptima. Afirme un equilibrio completo con «nash».',
  'claim.listIncomplete':
    'No se puede comprobar, porque hacen falta todos los equilibrios y en un juego de este tamaño solo se buscan numéricamente. Un perfil exacto siempre se puede comprobar con «nash =».',
  'claim.searchSpent':
    'No se puede comprobar, porque la búsqueda de equilibrios agotó su presupuesto.',
  'claim.budgetSpent':
    'No se puede comprobar, porque el cálculo agotó su presupuesto de {steps} pasos.',
  'claim.raiseBudget': 'Auméntelo con --budget o PAYOFF_BUDGET.',
  'claim.mixedRoots':
    'No se puede comprobar, porque mezcla las raíces de {first} y {second}. Redondee los números y use ≈.',
  'claim.rootsNotJudged': 'No se puede comprobar con raíces cuadradas. Redondéelas y use ≈.',
  'claim.rootsInLargeGame':
    'Las estrategias con raíces cuadradas se comprueban en juegos de hasta {limit} celdas. Redondéelas y use ≈.',

  'claim.wrong': 'La afirmación «{text}» es falsa.',
  'claim.denied': 'La respuesta que niega es correcta.',
  'claim.theRight': 'La respuesta correcta es {answer}.',
  'claim.aRight': 'Una respuesta correcta es {answer}.',
  'claim.theRightAbout': 'La respuesta correcta es aproximadamente {answer}.',
  'claim.aRightAbout': 'Una respuesta correcta es aproximadamente {answer}.',
  'claim.needsApprox': 'Para una respuesta redondeada, escriba ≈ en lugar de =.',
  'claim.certainIsExact':
    'Una probabilidad de 0 o 1 es exacta incluso con ≈, así que escriba más cifras.',
  'claim.dropMinus': 'Quite uno de los signos menos.',
  'claim.addMinus': 'Para expresar una pérdida, ponga un signo menos delante de la afirmación.',
  'claim.continuum': 'Los equilibrios forman un continuo.',
  'claim.allEquilibria': {
    one: 'El único equilibrio es {profiles}.',
    other: 'Los equilibrios son {profiles}.',
  },
  'claim.someEquilibria': 'Entre los equilibrios están {profiles}.',

  'claim.mix': 'la mezcla {mix}',
  'claim.rowPlayer': 'Fila',
  'claim.columnPlayer': 'Columna',
  'claim.plays': '{player} juega {play}',
  'claim.clauses': '{first}; {second}',
  'claim.both': '{first} y {second}',

  'reason.negative-probability': 'Una probabilidad no puede ser negativa.',
  'reason.bad-total': 'Las probabilidades suman {total}, no 1.',
  'reason.too-far': 'Ninguna respuesta correcta se redondea a esos números.',
  'reason.exploited':
    'Frente a esa estrategia, {opponent} juega {reply} y {row} obtiene {payoff}, cuando el valor es {value}.',
  'reason.exploited_costs':
    'Frente a esa estrategia, {opponent} juega {reply} y el coste de {row} es {payoff}, cuando el valor es {value}.',
  'reason.optimal-mixes': 'Si ambos juegan de forma óptima, {plays}.',
  'reason.even-split': 'El valor es {value}, y un reparto a partes iguales daría {half}.',
  'reason.even-split.zero': 'El valor es {value}.',
  'reason.out-of-range':
    'Las estrategias óptimas dan a esa jugada una probabilidad de {low} como mínimo y {high} como máximo.',
  'reason.out-of-range.point': 'Todas las estrategias óptimas coinciden en esa jugada.',
  'reason.secured-by': 'Lo más seguro para {player} es {mix}.',
  'reason.worst-case': 'El peor caso de {move} para {player} es {payoff}.',
  'reason.held-to': 'Frente a {move}, lo mejor que puede lograr {opponent} es {payoff}.',
  'reason.reached-at': 'Véase la celda {outcome}.',
  'reason.pays': '{move} da {payoff}',
  'reason.move-payoffs': 'Para {player}, {payoffs}.',
  'reason.deviation': '{player} mejora cambiando a {move}: {to} en vez de {from}.',
  'reason.better-reply': 'A {player}, {move} le da {to}, mientras que {claimed} le da {from}.',
  'reason.disobeyed': 'Si le aconsejan {told}, {player} mejora con {move}: {to} en vez de {from}.',
  'reason.not-a-saddle': 'En {outcome}, {player} mejora cambiando a {move}: {to} en vez de {from}.',
  'reason.missing-saddle': 'En {outcome}, nadie gana nada cambiando.',
  'reason.not-dominated':
    'En {outcome} el resultado para {player} es {own}, y con {by} sería {other}, que no es mejor.',
  'reason.dominated': '{move} está dominada por {by}.',
  'reason.no-such-order': 'Ningún orden de reducción deja exactamente esas jugadas.',
  'reason.improvable': '{better} es mejor que {outcome} para alguien, y no es peor para nadie.',
  'reason.unequal': 'Los dos lados de un signo igual no coinciden.',
  'reason.misrounded': 'La respuesta redondeada no corresponde a la anterior.',

  'view.needsTwoPlayers':
    'La vista «{view}» requiere un juego de dos jugadores, y este tiene {players}.',
  'view.needsConstantSum':
    'La vista «{view}» requiere un juego de suma cero o de suma constante, y aquí los pagos suman totales distintos.',
  'view.needsTwoByTwo': 'La vista «{view}» requiere un juego de 2×2, y este es de {shape}.',
  'view.needsTwoMoves':
    'La vista «{view}» requiere un jugador con dos jugadas, y la dominancia no reduce este juego de {shape} a 2×n ni a m×2.',
  'view.needsObserved':
    'La vista «{view}» requiere partidas registradas: añada un ajuste como «observed: 40, 60 | 42, 58».',
  'view.fitting': 'Estas vistas sirven para este juego: {views}.',
};
