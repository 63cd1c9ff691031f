export const dynamics = {
  'evolution.notSymmetric':
    'Only a symmetric game of two players has evolutionarily stable strategies, and this game is not one. Each player\'s table must be the other\'s with rows and columns exchanged, as with "payoffs: symmetric".',
  'evolution.oneAtATime':
    'This claim takes one move or one mix. Write a claim for each stable strategy.',
  'evolution.needsSymmetric':
    'The view "{view}" needs a symmetric game of two players: each player\'s table must be the other\'s with rows and columns exchanged.',
  'evolution.needsFewMoves':
    'The view "{view}" needs two or three moves for each player, and this game is {shape}.',
  'repetition.needsThen':
    'Expected two profiles with "then" between them, as in "{form} then {form}", but found "{text}".',
  'repetition.emptyThreat':
    'The profile after "then" must be an equilibrium, or nobody would carry out the threat, and this one is not.',

  'reason.invaded':
    'A mutant that plays {mix} invades: against the residents it gets {to}, where they get {from}.',
  'reason.invaded_costs':
    'A mutant that plays {mix} invades: against the residents it has a cost of {to}, where they have {from}.',
  'reason.invaded.tie':
    'A mutant that plays {mix} invades: against the residents it does as well as they do, and against itself it gets {to}, where they get {from}.',
  'reason.invaded.tie_costs':
    'A mutant that plays {mix} invades: against the residents it does as well as they do, and against itself it has a cost of {to}, where they have {from}.',
  'reason.invaded.drift':
    'A mutant that plays {mix} does not die out: it does exactly as well as the residents, both against them ({payoff}) and against itself ({to}).',
  'reason.uninvadable': 'No mutant can invade a population that plays {mix}.',
  'reason.tempted':
    '{player} can get {from} in every round, or else {to} once by playing {move}, and {other} in every round after that.',
  'reason.tempted_costs':
    '{player} can have a cost of {from} in every round, or else of {to} once by playing {move}, and of {other} in every round after that.',
  'reason.untempted': 'Nobody gains by leaving the first profile, even for one round.',
  'reason.undeterred':
    'No discount factor below 1 will do: {player} gets {to} instead of {from} by playing {move}, and then {other} in every round, which is no worse than {from}.',
  'reason.undeterred_costs':
    'No discount factor below 1 will do: {player} has a cost of {to} instead of {from} by playing {move}, and then of {other} in every round, which is no worse than {from}.',
  'reason.no-common-factor':
    'No discount factor will do: another player needs at least {low}, and above {high} {player} leaves in order to reach the second profile.',
} as const;
