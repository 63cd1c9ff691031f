import type { Translated } from '../../template.ts';
import type { treeClaims as english } from '../en/tree-claims.ts';

export const treeClaims: Translated<typeof english> = {
  'strategy.ofTables':
    '«{name}» es una afirmación sobre tablas, y este juego es un árbol. Póngala debajo de un bloque con «from» y «transform: strategic-form», o use una afirmación sobre árboles: {names}.',
  'strategy.ofTrees':
    '«{name}» es una afirmación sobre árboles, y este juego es una tabla. Nombre el bloque de un árbol, como en «payoff ID: {name}», o escriba el juego como un árbol.',
  'strategy.noSets': '{player} no juega nunca en este árbol. Escriba - en lugar de una estrategia.',
  'strategy.itemCount':
    '{player} tiene {sets} conjuntos de información, pero «{text}» tiene un elemento para {found}. Dé una jugada, o una mezcla entre paréntesis, para cada conjunto en el orden del árbol, como en «{example}».',
  'strategy.notHere':
    '«{name}» es una jugada de otro lugar del árbol. En este lugar las jugadas son {moves}.',
  'strategy.notSet': '«{name}» no es un conjunto de información.',
  'strategy.nameSet': 'Dé nombre a uno en el árbol, como en «Subir -> Luis @subida».',
  'strategy.beliefCount': {
    one: 'Se esperaba {count} probabilidad, una por cada nodo de @{name}, pero «{text}» tiene {found}.',
    other:
      'Se esperaban {count} probabilidades, una por cada nodo de @{name}, pero «{text}» tiene {found}.',
  },
  'strategy.beliefForm':
    'Una creencia es un conjunto, dos puntos y sus probabilidades, como en «given subida: 3/4, 1/4». Una varias con «and».',
  'strategy.pastEnd':
    'El juego ha terminado antes de «{text}». Termine la trayectoria en los pagos.',
  'strategy.unfinished':
    'El juego sigue después de «{text}», con una de estas jugadas: {moves}. Escriba las jugadas hasta llegar a los pagos.',

  'strategy.unreached':
    'Con este perfil el juego no llega a @{name}, así que la regla de Bayes no da allí ninguna creencia. Indique una con «pbe = PROFILE given {name}: …».',
  'strategy.beliefNeeded':
    'Esto no se puede juzgar sin una creencia en @{name}, adonde el juego no llega. Añada una después del perfil, como en «given {name}: …».',
  'strategy.roundedUnsure':
    'Esto no se puede decidir: no se ha hallado ningún equilibrio que se redondee a estos números, ni se ha podido descartar. Escriba fracciones exactas con =.',
  'strategy.noPbeFound':
    'No se ha hallado un perfil con creencias que mostrar aquí. Escriba uno tras «pbe =» y se comprobará con exactitud.',
  'strategy.noneListed': 'Ningún perfil puro es un equilibrio de ese tipo.',
  'refused.view': 'La vista «{view}» no sirve para este árbol.',
  'refused.recall':
    'Esto requiere memoria perfecta, y en el conjunto de información @{name} {player} ha olvidado una jugada anterior o algo que sabía. Divida el conjunto, o use «transform: strategic-form».',
  'refused.hidden':
    'La inducción hacia atrás requiere información perfecta, y {player} no distingue los nodos de @{name}.',
  'refused.constantSum':
    'Esto requiere un árbol de suma constante, y aquí los pagos suman totales distintos. Afirme payoff(PLAYER, PROFILE).',
  'refused.twoPlayers':
    'Esto requiere un árbol de dos jugadores, y este tiene {players}. Un perfil que usted escriba siempre se puede comprobar, con «nash =», «spe =» o payoff(PLAYER, PROFILE).',
  'refused.largeTable':
    'Esto requiere una forma estratégica que supera el límite de {limit} celdas. Un perfil que usted escriba siempre se puede comprobar, con «nash =» o «spe =».',
  'refused.letters':
    'Esto requiere números, y el árbol tiene letras. Deles valores en un bloque con «from» y «at».',

  'reason.tree.better-move':
    '{player} puede mejorar: {place}, {played} da {from} y {move} da {to}.',
  'reason.tree.better-move_costs':
    '{player} puede mejorar: {place}, {played} cuesta {from} y {move} cuesta {to}.',
  'reason.tree.later': 'Para ello, {player} cambia también jugadas posteriores.',
  'reason.tree.not-bayes': 'La regla de Bayes da la creencia {belief} {place}.',
  'reason.tree.beaten': 'Crea lo que crea {player} {place}, {move} es mejor que {played}.',
  'reason.tree.no-belief':
    'El juego no llega al conjunto de información @{name}, así que hay que indicar la creencia de {player} en él.',
  'reason.tree.off-path': 'Ningún equilibrio perfecto en subjuegos puro sigue con {move} {place}.',
  'reason.tree.no-pure-spe': 'Ningún perfil puro es perfecto en subjuegos.',
  'reason.tree.atStart': 'al principio',
  'reason.tree.atSet': 'en el conjunto de información @{name}',
  'reason.tree.once': 'una vez que {history}',
  'reason.tree.onceDeep': 'tras {depth} jugadas, al final de las cuales {history}',
  'reason.tree.plays': '{player} juega {move}',
  'reason.tree.picks': 'el azar elige {move}',
  'reason.tree.series': '{first}, {second}',
  'reason.tree.both': '{first} y {second}',
};
