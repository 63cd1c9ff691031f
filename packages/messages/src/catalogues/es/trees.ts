import type { Translated } from '../../template.ts';
import type { trees as english } from '../en/trees.ts';

export const trees: Translated<typeof english> = {
  'outline.noFirstMover':
    '«tree» no nombra a nadie. Escriba quién juega primero, como en «tree: Ana» o «tree: chance».',
  'outline.noHead':
    'Estas líneas parecen las jugadas de un árbol. Si lo son, empiece con una línea que diga quién juega primero, como «tree: Ana».',
  'outline.noArrow':
    '«{text}» no tiene flecha. Escriba una jugada, luego -> y luego quién juega después o los pagos.',
  'outline.twoArrows':
    'Esta línea tiene una segunda flecha. Escriba cada jugada en su propia línea, y ponga entre comillas dobles el nombre que contenga una flecha.',
  'outline.noMove': 'Esta jugada no tiene nombre. Escriba uno delante de la flecha.',
  'outline.noPayoff': 'Faltan los pagos de «{move}». Escríbalos después de la flecha.',
  'outline.payoffCount': {
    one: '«{text}» tiene {count} pago, pero los jugadores son: {names}. Escriba uno para cada uno, en ese orden.',
    other:
      '«{text}» tiene {count} pagos, pero los jugadores son: {names}. Escriba uno para cada uno, en ese orden.',
  },
  'outline.notSingle':
    '«{text}» tiene varios pagos, pero las demás hojas tienen un solo número. Escriba aquí uno, o uno por jugador en todas las hojas.',
  'outline.notLeaf':
    '«{text}» no es un pago. Escriba aquí números o, si es un jugador, ponga sus jugadas sangradas debajo de esta línea.',
  'outline.noMover':
    'Hay líneas sangradas debajo de esta, así que escriba después de la flecha quién juega a continuación.',
  'outline.noMoves':
    'Aquí le toca a {player}, pero no hay jugadas sangradas debajo de esta línea. Añádalas, o escriba los pagos en lugar del nombre.',
  'outline.emptyTree':
    'Este árbol no tiene jugadas. Escriba una línea sangrada para cada una debajo de «tree», como en «Izquierda -> 2, 1».',
  'outline.uneven':
    'La sangría de esta línea no coincide con la de ninguna línea anterior. Use la misma sangría para todas las jugadas de un nodo.',
  'outline.underPayoffs':
    'Esta línea está sangrada debajo de los pagos «{text}», donde el juego ya ha terminado. Alinéela con las demás jugadas de su nodo, o nombre a un jugador en lugar de esos pagos.',
  'outline.stray':
    '«{text}» no es un ajuste, una afirmación ni una jugada de este árbol. Póngalo debajo de «tree», conviértalo en «title» o quítelo.',
  'outline.secondTree': 'Un bloque contiene un solo árbol. Ponga este en su propio bloque.',
  'outline.tooDeep': 'Este árbol supera el límite de {limit} niveles.',
  'outline.tooLarge': 'Este árbol supera el límite de {limit} nodos.',
  'outline.shape':
    'Este nodo está incompleto. Cada jugada necesita un nodo; cada jugada del azar, una probabilidad; y cada hoja, un pago por jugador.',

  'outline.idlePlayers':
    'Cada hoja tiene {payoffs} pagos, pero quienes juegan son: {names}. Enumere a todos los jugadores en el orden de sus pagos, como en «players: Ana, Luis».',
  'outline.comment':
    'Un comentario no puede ir después de una jugada. Póngalo en una línea aparte.',
  'outline.notChance':
    '«{text}» no es una probabilidad. Escriba un número como 1/2, o declare sus letras, como en «let: 0 < p < 1».',
  'outline.noPlayers':
    'En este árbol solo juega el azar. Enumere a los jugadores, como en «players: Ana, Luis».',
  'outline.repeatedMove':
    'Este nodo tiene dos jugadas llamadas «{move}». Dé a cada una su propio nombre, o revise la sangría.',
  'outline.badSetName':
    '«{text}» no puede ser el nombre de un conjunto de información. Escriba una sola palabra tras la @, como en «@subida».',
  'outline.chanceInSet': 'El azar no tiene conjuntos de información. Quite «{text}».',
  'outline.setPlayers':
    'Aquí juega {here}, pero en el primer nodo del conjunto de información @{name} juega {there}. Un conjunto es de un solo jugador, así que dé otro nombre a este nodo.',
  'outline.setMoves':
    'Aquí las jugadas son {here}, pero en el primer nodo del conjunto de información @{name} son {there}. Quien no distingue dos nodos tiene las mismas jugadas en ambos.',
  'outline.noChance':
    'Esta jugada del azar no tiene probabilidad. Añádala entre paréntesis, como en «{move} (1/2)».',
  'outline.negativeChance': 'La probabilidad de «{move}» es negativa. Escriba una entre 0 y 1.',
  'outline.chanceTotal':
    'Las probabilidades de estas jugadas suman {total}, no 1. Escríbalas con exactitud, con fracciones si hace falta.',
  'outline.negativeAt':
    'La probabilidad {text} es negativa con {at}. Restrinja el rango en «let», como en «let: 0 < p < 1».',
  'outline.mayBeNegative':
    'No se ha podido probar que la probabilidad {text} sea 0 o más con todos los valores permitidos. Restrinja el rango en «let».',
  'outline.tooManyWithLetters':
    'Un árbol con letras supera el límite de {limit} nodos, o su tabla el de otras tantas celdas. Escriba números en lugar de las letras.',
  'outline.meantChance':
    'Las jugadas de «{player}» llevan probabilidades, y solo el azar las lleva. Escriba aquí «chance». Si los paréntesis forman parte de los nombres, ponga los nombres entre comillas dobles.',

  'outline.tableSetting':
    '«{name}» se aplica a tablas, y este juego es un árbol. Quítelo, o póngalo en un bloque con «from» y «transform: strategic-form».',
  'outline.useMoves':
    'Un árbol no tiene filas ni columnas. Nombre las jugadas con una línea como «moves {player}: Antiguo = Nuevo».',
  'outline.tableView':
    '«{view}» es una vista de tablas, y este juego es un árbol. Muestre una de estas: {views}; o haga una tabla en un bloque con «from» y «transform: strategic-form».',
  'outline.treeView':
    '«{view}» es una vista de árboles, y este juego es una tabla. Quítela, o escriba el juego como un árbol.',
  'outline.fromWithTree':
    'Un bloque con «from» no tiene árbol propio. Quite el árbol o la línea «from».',
  'outline.formFirst':
    'Este paso necesita una tabla, y el juego es un árbol. Ponga antes «transform: strategic-form» o «transform: reduced-form».',
  'outline.formOfTable':
    '«{name}» convierte un árbol en una tabla, y este juego ya es una tabla. Quítelo.',
  'outline.formOfOne':
    'Una tabla necesita dos jugadores, y este árbol tiene uno. Añada otro a «players», con sus pagos.',
  'outline.formTooLarge':
    'La forma estratégica de este árbol supera el límite de {limit} celdas. Haga las afirmaciones sobre el propio árbol.',
  'outline.otherKind':
    'Entre este bloque y su original, uno es un árbol y el otro una tabla. Deje aquí solo los nombres, para que el bloque herede el juego del original.',
  'outline.otherShape':
    'Aquí este árbol difiere del original en sus jugadas, jugadores o conjuntos de información. Vuelva a copiarlo, o quite el árbol para que el bloque herede el del original.',
  'outline.otherNumbers':
    'Aquí los números son {here}, pero en el original son {there}. Corríjalos, o quite el árbol para que el bloque herede el del original.',
  'outline.twoLabels':
    'La jugada «{name}» del original es «{first}» más arriba y «{second}» aquí. Use un solo nombre para ella.',
  'outline.oneLabel':
    '«{name}» corresponde a dos jugadas del original, «{first}» y «{second}». Dé a cada una su propio nombre.',
};
