export const claims = {
  // Reading a claim
  'claim.noName': 'The name of a claim is missing here.',
  'claim.unknown': '"{name}" is not a claim.',
  'claim.names': 'The claims are: {names}.',
  'claim.wrongForm': '"{text}" does not fit its claim. Write {forms}.',
  'claim.strayMinus': 'A minus can stand only before a payoff, and "{name}" is not one. Drop it.',
  'claim.neverRounded': '"{name}" has no rounded answer. Write = in place of ≈.',
  'claim.noRelation': 'Expected =, ≈ or ≠, but found "{text}".',
  'claim.noAnswer':
    'No answer follows "{sign}". Write one, or drop the sign to insert the solver\'s.',
  'claim.deniedInChain': 'A claim with ≠ takes only one answer. Write a separate claim for each.',
  'claim.restateWhole':
    'Give the whole mix on each side of the sign, as in "= 4/7, 3/7 ≈ 0.57, 0.43".',
  'claim.statesNothing':
    '"{text}" states no answer, so it is neither true nor false. Add "=" and one.',
  'claim.tooDeep': 'Brackets nest more than {limit} levels deep here, which is the limit.',
  'claim.openQuote': 'This quote is never closed. Add the closing one.',
  'claim.unpaired':
    'This "{bracket}" has no partner. Add it, or put a name that holds a bracket in double quotes.',

  // Names
  'claim.noPlayer': 'A player is missing here.',
  'claim.noMove': 'A move of {player} is missing here.',
  'claim.notPlayer': '"{name}" is not a player.',
  'claim.notMove': '"{name}" is not a move of {player}.',
  'claim.writeOneOf': 'Write one of: {names}.',
  'claim.twoPlayers':
    '"{name}" could name more than one player: number {first} or number {second}.',
  'claim.twoMoves':
    '"{name}" could name more than one move of {player}: number {first} or number {second}.',
  'claim.relabel': 'Give them labels that differ.',
  'claim.relabelBoth': "Give them labels that differ, from the source's too.",
  'claim.noneOrName':
    '"{text}" could be the word none or a name. Write none in lower case, or the name in double quotes.',
  'claim.repeated': '"{text}" is listed twice. Drop one.',
  'claim.notCell': '"{text}" is not a cell. Name one move for each player, as in "{form}".',
  'claim.profileCount':
    'Expected {wanted} moves or mixes, as in "{form}", but "{text}" has {found}.',
  'claim.notClass': '"{text}" is not a class of games.',
  'claim.writeClass': 'Write {names}.',
  'claim.alwaysAnEquilibrium':
    'Every finite game has an equilibrium, if only a mixed one. Write a profile.',

  // Numbers
  'claim.noNumber': 'A number is missing here.',
  'claim.numberForms': 'Write one such as 20/7, {decimal} or 57%.',
  'claim.pointUnderComma':
    'Its block says "decimal: comma", so write a comma in place of the point.',
  'claim.strayEllipsis':
    '"{text}" has dots, which can follow only decimal digits. Drop them, or write more digits.',
  'claim.notCount': '"{text}" is not a count. Write a whole number or "infinite".',
  'claim.notRoot':
    '"{text}" is not a number. Write a root with whole numbers, as in (53-sqrt(601))/46.',
  'claim.longRoot': 'This number is past the limit of {limit} digits. Round it and use ≈.',
  'claim.mixCount': {
    one: 'Expected {count} probability, one for each move of {player}, but "{text}" has {found}.',
    other:
      'Expected {count} probabilities, one for each move of {player}, but "{text}" has {found}.',
  },
  'claim.cellCount': {
    one: 'Expected {count} probability, one for each cell, row by row, but "{text}" has {found}.',
    other:
      'Expected {count} probabilities, one for each cell, row by row, but "{text}" has {found}.',
  },
  'claim.useSemicolons': 'Under "decimal: comma", separate them with ";".',
  'claim.decimalCommas':
    'If those are decimal commas, write points instead, or set "decimal: comma" in the block.',
  'claim.negativeMix': '"{text}" holds a negative probability.',
  'claim.mixTotal':
    'A mix in "{text}" adds up to {total}, not 1. Write it exactly, with fractions if need be.',
  'claim.inexactMix':
    'A mix in "{text}" has dots, but a mix in the brackets is exact. Write it with fractions.',

  // Claims that cannot be judged
  'claim.notConstantSum': 'This game is not constant-sum.',
  'claim.manyPlayers': 'This game has {players} players.',
  'claim.noValue': 'So it has no value. Claim security(PLAYER) or payoff(PLAYER, PROFILE).',
  'claim.noFavourite': 'So it has no value to favour anyone. Claim payoff(PLAYER, PROFILE).',
  'claim.noSaddles': 'So it has no saddle points. Claim an equilibrium with "nash".',
  'claim.minimaxPlayers':
    '"minimax" needs two players, and this game has {players}. Claim maximin(PLAYER) or security(PLAYER).',
  'claim.severalEquilibria':
    'This game is not constant-sum and has {number} equilibria, so no one strategy is optimal. Claim a whole equilibrium with "nash".',
  'claim.atLeastEquilibria':
    'This game is not constant-sum and has at least {number} equilibria, so no one strategy is optimal. Claim a whole equilibrium with "nash".',
  'claim.infiniteEquilibria':
    'This game is not constant-sum and has infinitely many equilibria, so no one strategy is optimal. Claim a whole equilibrium with "nash".',
  'claim.listIncomplete':
    'This cannot be judged, since it needs all the equilibria, and in a game of this size they are only searched for numerically. An exact profile can always be tested with "nash =".',
  'claim.searchSpent':
    'This cannot be judged, since the search for equilibria ran out of its budget.',
  'claim.budgetSpent':
    'This cannot be judged, since the solver ran out of its {steps}-step budget.',
  'claim.raiseBudget': 'Raise it with --budget or PAYOFF_BUDGET.',
  'claim.mixedRoots':
    'This cannot be judged, since it mixes the roots of {first} and {second}. Round the numbers and use ≈.',
  'claim.rootsNotJudged': 'This cannot be judged with square roots in it. Round them and use ≈.',
  'claim.rootsInLargeGame':
    'Mixes with square roots are judged in games of up to {limit} cells. Round them and use ≈.',

  // Wrong answers
  'claim.wrong': '"{text}" is wrong.',
  'claim.denied': 'The answer that it denies is a right one.',
  'claim.theRight': 'The right answer is {answer}.',
  'claim.aRight': 'A right answer is {answer}.',
  'claim.theRightAbout': 'The right answer is about {answer}.',
  'claim.aRightAbout': 'A right answer is about {answer}.',
  'claim.needsApprox': 'For a rounded answer, write ≈ in place of =.',
  'claim.certainIsExact': 'A probability of 0 or 1 is exact even under ≈, so write more digits.',
  'claim.dropMinus': 'Drop one minus.',
  'claim.addMinus': 'To state a loss, put a minus before the claim.',
  'claim.continuum': 'The equilibria form a continuum.',
  'claim.allEquilibria': {
    one: 'The only equilibrium is {profiles}.',
    other: 'The equilibria are {profiles}.',
  },
  'claim.someEquilibria': 'The equilibria include {profiles}.',

  // Values for the reasons in a diagnostic. A page has its own, which are typeset.
  'claim.mix': 'the mix {mix}',
  'claim.rowPlayer': 'Row',
  'claim.columnPlayer': 'Column',
  'claim.plays': '{player} plays {play}',
  'claim.clauses': '{first}; {second}',
  'claim.both': '{first} and {second}',

  // Why an answer is wrong, in diagnostics and on pages. A wiki's strings.json may set these keys, so
  // they and their values keep their names. KEY_costs is the form for a game of costs.
  'reason.negative-probability': 'A probability cannot be negative.',
  'reason.bad-total': 'The probabilities add up to {total}, not to 1.',
  'reason.too-far': 'No right answer rounds to those numbers.',
  'reason.exploited':
    'Against that mix {opponent} plays {reply}, and {row} gets {payoff}, where the value is {value}.',
  'reason.exploited_costs':
    'Against that mix {opponent} plays {reply}, and {row} has a cost of {payoff}, where the value is {value}.',
  'reason.optimal-mixes': 'With optimal play, {plays}.',
  'reason.even-split': 'The value is {value}, and an even split would give {half}.',
  'reason.even-split.zero': 'The value is {value}.',
  'reason.out-of-range':
    'Optimal strategies give that move a probability of at least {low} and at most {high}.',
  'reason.out-of-range.point': 'All optimal strategies agree on that move.',
  'reason.secured-by': '{player} is safest with {mix}.',
  'reason.worst-case': 'The worst case of {move} for {player} is {payoff}.',
  'reason.held-to': 'Against {move}, the best that {opponent} can do is {payoff}.',
  'reason.reached-at': 'Look at the cell {outcome}.',
  'reason.pays': '{move} gives {payoff}',
  'reason.move-payoffs': 'For {player}, {payoffs}.',
  'reason.deviation': '{player} does better by switching to {move}: {to} instead of {from}.',
  'reason.better-reply': '{move} gives {player} {to}, where {claimed} gives {from}.',
  'reason.disobeyed':
    'Told to play {told}, {player} does better with {move}: {to} instead of {from}.',
  'reason.not-a-saddle':
    'At {outcome}, {player} does better by switching to {move}: {to} instead of {from}.',
  'reason.missing-saddle': 'At {outcome}, neither player gains by switching.',
  'reason.not-dominated':
    'At {outcome} the result for {player} is {own}, and with {by} it would be {other}, which is no better.',
  'reason.dominated': '{move} is dominated by {by}.',
  'reason.no-such-order': 'No order of reduction leaves exactly those moves.',
  'reason.improvable': '{better} is better than {outcome} for someone, and worse for nobody.',
  'reason.unequal': 'The two sides of an equals sign differ.',
  'reason.misrounded': 'The rounded answer does not match the one before it.',

  // Views
  'view.needsTwoPlayers':
    'The view "{view}" needs a game of two players, and this one has {players}.',
  'view.needsConstantSum':
    'The view "{view}" needs a zero-sum or constant-sum game, and here the payoffs add up to different totals.',
  'view.needsTwoByTwo': 'The view "{view}" needs a 2×2 game, and this one is {shape}.',
  'view.needsTwoMoves':
    'The view "{view}" needs a player with two moves, and dominance does not bring this {shape} game to 2×n or m×2.',
  'view.needsObserved':
    'The view "{view}" needs recorded play: add a setting such as "observed: 40, 60 | 42, 58".',
  'view.fitting': 'These views fit this game: {views}.',
} as const;
