import type { Translated } from '../../template.ts';
import type { observe as english } from '../en/observe.ts';

export const observe: Translated<typeof english> = {
  'observe.solving': 'Resolviendo el juego. Ctrl-C lo detiene.',
  'observe.outOfBudget':
    'La búsqueda no encontró dentro de su presupuesto ningún equilibrio que contrastar. Auméntelo con --budget o PAYOFF_BUDGET.',
  'observe.player': { one: '{player}: {count} partida', other: '{player}: {count} partidas' },
  'observe.move': 'Jugada',
  'observe.count': 'Veces',
  'observe.observed': 'Observado',
  'observe.predicted': 'Previsto',
  'observe.rate': 'Tasa de {success}',
  'observe.meanOutcome': 'Resultado medio',
  'observe.meanCost': 'Coste medio',
  'observe.meanPayoff': 'Pago medio',
  'observe.frequencies.fit': 'Frecuencias: son compatibles con el equilibrio.',
  'observe.frequencies.differ':
    'Frecuencias: se apartan del equilibrio más de lo que explica el azar.',
  'observe.frequencies.unpredicted':
    'Frecuencias: contradicen el equilibrio, que nunca juega {moves}.',
  'observe.frequencies.pure': 'Frecuencias: solo se hizo la jugada prevista.',
  'observe.payoffs.same':
    'Pagos: las jugadas usadas pagan lo mismo, hasta donde estas partidas permiten saber.',
  'observe.payoffs.differ':
    'Pagos: las jugadas usadas pagan distinto, más de lo que explica el azar.',
  'observe.payoffs.separate':
    'Pagos: sin contrastar, porque el archivo no dice qué jugadas coincidieron.',
  'observe.payoffs.oneMove': 'Pagos: sin contrastar, porque solo se hizo una jugada.',
  'observe.payoffs.few':
    'Pagos: sin contrastar, porque hay muy pocas partidas o todas pagaron lo mismo.',
  'observe.order.random':
    'Orden: el jugador cambia de jugada más o menos tanto como si eligiera al azar.',
  'observe.order.often':
    'Orden: el jugador cambia de jugada demasiado para estar eligiendo al azar.',
  'observe.order.seldom':
    'Orden: el jugador cambia de jugada demasiado poco para estar eligiendo al azar.',
  'observe.order.counts':
    'Orden: sin contrastar, porque los recuentos no dan el orden de las partidas.',
  'observe.order.oneMove': 'Orden: sin contrastar, porque solo se hizo una jugada.',
  'observe.order.few': 'Orden: sin contrastar, porque hay muy pocas partidas.',
  'observe.chiSquare': {
    one: 'Ji cuadrado = {statistic}; {count} grado de libertad; {p}.',
    other: 'Ji cuadrado = {statistic}; {count} grados de libertad; {p}.',
  },
  'observe.chiSquareOfOthers': {
    one: 'Entre las demás jugadas, ji cuadrado = {statistic}; {count} grado de libertad; {p}.',
    other: 'Entre las demás jugadas, ji cuadrado = {statistic}; {count} grados de libertad; {p}.',
  },
  'observe.welch': 'F de Welch = {statistic}; {between} y {within} grados de libertad; {p}.',
  'observe.runs': {
    one: '{count} racha, frente a {expected} esperadas; z = {statistic}; {p}.',
    other: '{count} rachas, frente a {expected} esperadas; z = {statistic}; {p}.',
  },
  'observe.predictedSpread':
    'Hay muy pocas partidas para medir cuánto varían los resultados de cada jugada, así que la prueba toma ese dato del equilibrio.',
  'observe.smallCounts':
    'Advertencia: los recuentos son demasiado pequeños para fiarse de esta prueba.',
  'observe.rareResult':
    'Advertencia: los recuentos son demasiado pequeños para fiarse de esta prueba, porque una jugada o un resultado poco frecuente tiene pocas partidas.',
  'observe.nearest':
    'Este juego puede tener otros equilibrios. La predicción es, de los conocidos, el más cercano a lo jugado.',
  'observe.unusedColumns': 'Columnas no leídas: {names}.',
  'observe.rowIsPlay':
    'Cada fila se leyó como una partida. Si una columna contiene recuentos, titúlela «count».',
  'observe.significance':
    'Una prueba cuenta en contra de la teoría cuando p es menor que {level}, lo que ocurre por puro azar 1 de cada 20 veces.',
};
