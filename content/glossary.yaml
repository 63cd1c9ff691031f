# The Spanish and Chinese entries are model-translated.
version: 1
terms:
  backward-induction:
    en:
      preferred: backward induction
      definition: Solving a game tree from its last choices up to its first.
    es:
      preferred: inducción hacia atrás
      definition: Resolver un árbol de juego desde sus últimas decisiones hasta la primera.
    zh:
      preferred: 逆向归纳
      definition: 从最后的选择倒推到最初的选择，以此求解博弈树。
  belief:
    en:
      preferred: belief
      definition: A player's probabilities for the nodes of an information set.
    es:
      preferred: creencia
      definition: Las probabilidades que un jugador da a los nodos de un conjunto de información.
    zh:
      preferred: 信念
      definition: 参与者赋予信息集中各个节点的概率。
  best-response:
    en:
      preferred: best response
      definition: A move that does at least as well as any other against a given strategy of the opponent.
    es:
      preferred: mejor respuesta
      discouraged: [mejor réplica]
      safe: [mejor réplica]
      definition: Jugada que rinde al menos tanto como cualquier otra contra una estrategia dada del rival.
    zh:
      preferred: 最优反应
      discouraged: [最佳反应, 最佳响应, 最优响应]
      safe: [最佳反应, 最佳响应, 最优响应]
      definition: 面对对手的某个给定策略，结果不比其他任何行动差的行动。
  correlated-equilibrium:
    en:
      preferred: correlated equilibrium
      definition: A lottery over outcomes whose private advice no player gains by ignoring.
    es:
      preferred: equilibrio correlacionado
      discouraged: [equilibrio correlado]
      safe: [equilibrio correlado]
      definition: Sorteo entre resultados cuyos consejos privados a ningún jugador le conviene ignorar.
    zh:
      preferred: 相关均衡
      discouraged: [关联均衡]
      safe: [关联均衡]
      definition: 对各种结果的一种抽签方式，任何参与者都无法靠不听从它私下给出的建议而获益。
  discount-factor:
    en:
      preferred: discount factor
      definition: What a payoff in the next round is worth now, as a fraction of the same payoff today.
    es:
      preferred: factor de descuento
      definition: Lo que vale ahora un pago de la ronda siguiente, como fracción del mismo pago hoy.
    zh:
      preferred: 贴现因子
      discouraged: [折现因子, 折扣因子]
      safe: [折现因子, 折扣因子]
      definition: 下一轮的收益在现在看来相当于今天同样收益的比例。
  dominance:
    en:
      preferred: dominance
      definition: The relation between two moves when one does better, or never worse, whatever the opponent does.
    es:
      preferred: dominancia
      discouraged: [predominio, dominio]
      definition: Relación entre dos jugadas cuando una da mejor resultado, o nunca peor, haga lo que haga el rival.
    zh:
      preferred: 占优
      discouraged: [支配]
      definition: 两个行动之间的一种关系：不论对手怎么做，其中一个总是更好，或者从不更差。
  envelope:
    en:
      preferred: envelope
      definition: The graph of the lowest, or of the highest, of several lines.
    es:
      preferred: envolvente
      definition: Gráfica de la más baja, o de la más alta, de varias rectas.
    zh:
      preferred: 包络线
      definition: 若干条直线中最低者（或最高者）构成的图像。
  evolutionarily-stable-strategy:
    en:
      preferred: evolutionarily stable strategy
      definition: A strategy that, once a whole population uses it, does better than any rare mutant.
    es:
      preferred: estrategia evolutivamente estable
      definition: Estrategia que, cuando la usa toda una población, rinde más que cualquier mutante poco frecuente.
    zh:
      preferred: 演化稳定策略
      discouraged: [进化稳定策略]
      safe: [进化稳定策略]
      definition: 整个种群都采用它时，结果比任何少数突变者都好的策略。
  expected-payoff:
    en:
      preferred: expected payoff
      definition: The average of the payoffs, each weighted by its probability.
    es:
      preferred: pago esperado
      definition: Promedio de los pagos, cada uno ponderado por su probabilidad.
    zh:
      preferred: 期望收益
      discouraged: [期望支付, 预期收益]
      safe: [期望支付, 预期收益]
      definition: 以各自的概率为权重，对收益求得的平均值。
  game-tree:
    en:
      preferred: game tree
      definition: A picture of a game that shows who moves when, and what each player then knows.
    es:
      preferred: árbol de juego
      definition: Dibujo de un juego que muestra quién juega cuándo, y qué sabe entonces cada jugador.
    zh:
      preferred: 博弈树
      definition: 表示谁在何时行动、当时知道什么的博弈图示。
  grim-trigger:
    en:
      preferred: grim trigger
      definition: Keeping to a plan until anyone leaves it, and then playing an equilibrium of the single game for ever.
    es:
      preferred: estrategia del gatillo
      definition: Atenerse a un plan hasta que alguien se aparte, y jugar después para siempre un equilibrio del juego sin repetir.
    zh:
      preferred: 冷酷触发策略
      definition: 遵守约定直到有人偏离，此后永远采用单轮博弈的某个均衡。
  information-set:
    en:
      preferred: information set
      definition: Nodes of a game tree that the player who moves there cannot tell apart.
    es:
      preferred: conjunto de información
      definition: Nodos de un árbol de juego que el jugador al que le toca no puede distinguir.
    zh:
      preferred: 信息集
      definition: 博弈树中轮到行动的参与者无法区分的一组节点。
  linear-program:
    en:
      preferred: linear program
      definition: The problem of making a linear function largest or smallest under linear inequalities.
    es:
      preferred: programa lineal
      definition: Problema de hacer máxima o mínima una función lineal bajo desigualdades lineales.
    zh:
      preferred: 线性规划
      definition: 在线性不等式的约束下，使线性函数最大或最小的问题。
  maximin:
    en:
      preferred: maximin
      definition: The best of a player's worst cases, when each move is judged by its worst outcome.
    es:
      preferred: maximin
      definition: El mejor de los peores casos de un jugador, cuando cada jugada se juzga por su peor resultado.
    zh:
      preferred: 极大极小值
      definition: 按最坏结果评价每个行动时，各个最坏结果中最好的一个。
  mixed-strategy:
    en:
      preferred: mixed strategy
      definition: A probability for each of a player's moves.
    es:
      preferred: estrategia mixta
      discouraged: [estrategia mezclada]
      safe: [estrategia mezclada]
      definition: Una probabilidad para cada jugada de un jugador.
    zh:
      preferred: 混合策略
      discouraged: [混合战略]
      safe: [混合战略]
      definition: 给参与者的每个行动指定一个概率。
  move:
    en:
      preferred: move
      definition: One of the choices open to a player.
    es:
      preferred: jugada
      definition: Una de las opciones que tiene un jugador.
    zh:
      preferred: 行动
      definition: 参与者可以做出的一种选择。
  nash-equilibrium:
    en:
      preferred: Nash equilibrium
      definition: A strategy for each player such that nobody gains by changing theirs alone.
    es:
      preferred: equilibrio de Nash
      definition: Una estrategia para cada jugador tal que nadie gana cambiando solo la suya.
    zh:
      preferred: 纳什均衡
      discouraged: [纳什平衡, 纳许均衡]
      safe: [纳什平衡, 纳许均衡]
      definition: 每位参与者各有一个策略，且谁也无法靠单方面改变策略而获益。
  parameter:
    en:
      preferred: parameter
      definition: A letter that stands for a number in a game, so that one solution covers all its values.
    es:
      preferred: parámetro
      definition: Letra que representa un número de un juego, de modo que una sola solución abarca todos sus valores.
    zh:
      preferred: 参数
      definition: 在博弈中代表某个数的字母，使同一个解适用于它的所有取值。
  pareto-optimal:
    en:
      preferred: Pareto-optimal
      definition: Said of an outcome that cannot be bettered for one player without harm to another.
    es:
      preferred: óptimo de Pareto
      definition: Se dice del resultado que no puede mejorarse para un jugador sin perjudicar a otro.
    zh:
      preferred: 帕累托最优
      discouraged: [帕雷托最优]
      safe: [帕雷托最优]
      definition: 指这样的结果：不损害别人，就无法让任何参与者变得更好。
  payoff-matrix:
    en:
      preferred: payoff matrix
      definition: The table of payoffs, with one player's moves as rows and the other's as columns.
    es:
      preferred: matriz de pagos
      discouraged: [matriz de recompensas, matriz de ganancias]
      safe: [matriz de recompensas, matriz de ganancias]
      definition: Tabla de los pagos, con las jugadas de un jugador como filas y las del otro como columnas.
    zh:
      preferred: 收益矩阵
      discouraged: [支付矩阵, 报酬矩阵]
      safe: [支付矩阵, 报酬矩阵]
      definition: 列出收益的表格，一方的行动作为行，另一方的行动作为列。
  pure-strategy:
    en:
      preferred: pure strategy
      definition: The choice of one move, with nothing left to chance.
    es:
      preferred: estrategia pura
      definition: Elección de una sola jugada, sin dejar nada al azar.
    zh:
      preferred: 纯策略
      discouraged: [纯战略]
      safe: [纯战略]
      definition: 确定地选择一个行动，不借助任何随机性。
  replicator-dynamics:
    en:
      preferred: replicator dynamics
      definition: The rule that the share of a move grows at a rate equal to its payoff minus the average payoff.
    es:
      preferred: dinámica del replicador
      definition: Regla según la cual la proporción de una jugada crece a una tasa igual a su pago menos el pago medio.
    zh:
      preferred: 复制动态
      definition: 某个行动所占比例的增长率等于它的收益减去平均收益的变化规律。
  rest-point:
    en:
      preferred: rest point
      definition: A population whose shares do not change.
    es:
      preferred: punto de reposo
      definition: Población cuyas proporciones no cambian.
    zh:
      preferred: 静止点
      definition: 各比例都不再变化的种群状态。
  row:
    en:
      preferred: row
      definition: A horizontal line of the table, which stands for a move of the first player.
    es:
      preferred: fila
      discouraged: [renglón]
      definition: Línea horizontal de la tabla, que representa una jugada del primer jugador.
    zh:
      preferred: 行
      definition: 表格中横向的一排，代表第一位参与者的一个行动。
  saddle-point:
    en:
      preferred: saddle point
      definition: A cell that is the smallest in its row and the largest in its column.
    es:
      preferred: punto de silla
      discouraged: [punto de ensilladura]
      safe: [punto de ensilladura]
      definition: Celda que es la menor de su fila y la mayor de su columna.
    zh:
      preferred: 鞍点
      discouraged: [马鞍点]
      safe: [马鞍点]
      definition: 既是所在行的最小值、又是所在列的最大值的单元格。
  security-level:
    en:
      preferred: security level
      definition: The most that a player can guarantee, whatever the others do.
    es:
      preferred: nivel de seguridad
      definition: Lo máximo que un jugador puede garantizarse, hagan lo que hagan los demás.
    zh:
      preferred: 安全水平
      discouraged: [安全级别]
      safe: [安全级别]
      definition: 不论别人怎么做，参与者都能确保的最高收益。
  simplex-method:
    en:
      preferred: simplex method
      definition: A way to solve a linear program by walking from corner to corner.
    es:
      preferred: método símplex
      definition: Forma de resolver un programa lineal avanzando de vértice en vértice.
    zh:
      preferred: 单纯形法
      definition: 从一个顶点走到另一个顶点来求解线性规划的方法。
  strategic-form:
    en:
      preferred: strategic form
      definition: The table whose rows and columns are the players' complete plans in a game tree.
    es:
      preferred: forma estratégica
      definition: Tabla cuyas filas y columnas son los planes completos de los jugadores en un árbol de juego.
    zh:
      preferred: 策略式
      definition: 以参与者在博弈树中的完整计划为行和列的表格。
  subgame:
    en:
      preferred: subgame
      definition: A node with everything below it, if that cuts no information set.
    es:
      preferred: subjuego
      definition: Un nodo con todo lo que hay debajo, si eso no corta ningún conjunto de información.
    zh:
      preferred: 子博弈
      definition: 一个节点连同它下面的全部内容，前提是不切开任何信息集。
  subgame-perfect-equilibrium:
    en:
      preferred: subgame-perfect equilibrium
      definition: Strategies that are an equilibrium in every subgame, whether play reaches it or not.
    es:
      preferred: equilibrio perfecto en subjuegos
      definition: Estrategias que son un equilibrio en cada subjuego, llegue o no la partida a él.
    zh:
      preferred: 子博弈完美均衡
      definition: 在每个子博弈中都构成均衡的一组策略，无论博弈是否到达该子博弈。
  value:
    en:
      preferred: value
      definition: What the row player of a zero-sum game gets on average when both play optimally.
    es:
      preferred: valor
      definition: Lo que obtiene en promedio el jugador de las filas en un juego de suma cero cuando ambos juegan de forma óptima.
    zh:
      preferred: 值
      definition: 在零和博弈中，双方都采用最优策略时行参与者的平均所得。
  zero-sum-game:
    en:
      preferred: zero-sum game
      definition: A game in which one player's gain is always the other's loss.
    es:
      preferred: juego de suma cero
      discouraged: [juego de suma nula]
      safe: [juego de suma nula]
      definition: Juego en el que la ganancia de un jugador es siempre la pérdida del otro.
    zh:
      preferred: 零和博弈
      discouraged: [零和游戏, 零和对策]
      safe: [零和游戏, 零和对策]
      definition: 一方的所得总是等于另一方的所失的博弈。
