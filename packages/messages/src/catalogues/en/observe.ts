export const observe = {
  'observe.solving': 'Solving the game. Ctrl-C stops.',
  'observe.outOfBudget':
    'The search found no equilibrium to test within its budget. Raise it with --budget or PAYOFF_BUDGET.',
  'observe.player': { one: '{player}: {count} play', other: '{player}: {count} plays' },
  'observe.move': 'Move',
  'observe.count': 'Count',
  'observe.observed': 'Observed',
  'observe.predicted': 'Predicted',
  'observe.rate': 'Rate of {success}',
  'observe.meanOutcome': 'Mean outcome',
  'observe.meanCost': 'Mean cost',
  'observe.meanPayoff': 'Mean payoff',
  'observe.frequencies.fit': 'Frequencies: they are consistent with the equilibrium.',
  'observe.frequencies.differ':
    'Frequencies: they differ from the equilibrium by more than chance explains.',
  'observe.frequencies.unpredicted':
    'Frequencies: they contradict the equilibrium, which never plays {moves}.',
  'observe.frequencies.pure': 'Frequencies: only the predicted move was played.',
  'observe.payoffs.same': 'Payoffs: the moves in use pay the same, as far as these plays can tell.',
  'observe.payoffs.differ':
    'Payoffs: the moves in use pay differently, by more than chance explains.',
  'observe.payoffs.separate': 'Payoffs: not tested, since the file does not say which moves met.',
  'observe.payoffs.oneMove': 'Payoffs: not tested, since only one move was played.',
  'observe.payoffs.few': 'Payoffs: not tested, since the plays are too few or all paid the same.',
  'observe.order.random':
    'Order: the player switches moves about as often as random choices would.',
  'observe.order.often': 'Order: the player switches moves too often for the choices to be random.',
  'observe.order.seldom':
    'Order: the player switches moves too seldom for the choices to be random.',
  'observe.order.counts': 'Order: not tested, since counts do not give the order of play.',
  'observe.order.oneMove': 'Order: not tested, since only one move was played.',
  'observe.order.few': 'Order: not tested, since the plays are too few.',
  'observe.chiSquare': {
    one: 'Chi-square = {statistic}, {count} degree of freedom, {p}.',
    other: 'Chi-square = {statistic}, {count} degrees of freedom, {p}.',
  },
  'observe.chiSquareOfOthers': {
    one: 'Among the other moves, chi-square = {statistic}, {count} degree of freedom, {p}.',
    other: 'Among the other moves, chi-square = {statistic}, {count} degrees of freedom, {p}.',
  },
  'observe.welch': "Welch's F = {statistic}, {between} and {within} degrees of freedom, {p}.",
  'observe.runs': {
    one: '{count} run where {expected} are expected, z = {statistic}, {p}.',
    other: '{count} runs where {expected} are expected, z = {statistic}, {p}.',
  },
  'observe.predictedSpread':
    "The plays are too few to measure how much each move's results vary, so the test takes that from the equilibrium.",
  'observe.smallCounts': 'Warning: the counts are too small for this test to be trusted.',
  'observe.rareResult':
    'Warning: the counts are too small for this test to be trusted, since a rare move or result has few plays.',
  'observe.nearest':
    'This game may have other equilibria. The prediction is the known one nearest to the play.',
  'observe.unusedColumns': 'Columns not read: {names}.',
  'observe.rowIsPlay': 'Each row was read as one play. If a column holds counts, head it "count".',
  'observe.significance':
    'A test counts against the theory when p is below {level}, which chance alone causes 1 time in 20.',
} as const;
