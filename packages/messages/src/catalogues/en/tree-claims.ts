export const treeClaims = {
  // Reading a claim about a tree
  'strategy.ofTables':
    '"{name}" is a claim about tables, and this game is a tree. Put it under a block with "from" and "transform: strategic-form", or use a claim about trees: {names}.',
  'strategy.ofTrees':
    '"{name}" is a claim about trees, and this game is a table. Name the block of a tree, as in "payoff ID: {name}", or write the game as a tree.',
  'strategy.noSets': '{player} never moves in this tree. Write - in place of a strategy.',
  'strategy.itemCount':
    '{player} has {sets} information sets, but "{text}" has an item for {found}. Give a move, or a mix in brackets, for each set in the order of the tree, as in "{example}".',
  'strategy.notHere':
    '"{name}" is a move at another place in the tree. At this place the moves are {moves}.',
  'strategy.notSet': '"{name}" is not an information set.',
  'strategy.nameSet': 'Name one in the tree, as in "Raise -> Bo @raised".',
  'strategy.beliefCount': {
    one: 'Expected {count} probability, one for each node of @{name}, but "{text}" has {found}.',
    other:
      'Expected {count} probabilities, one for each node of @{name}, but "{text}" has {found}.',
  },
  'strategy.beliefForm':
    'A belief is a set, a colon and its probabilities, as in "given raised: 3/4, 1/4". Join several with "and".',
  'strategy.pastEnd': 'The game has ended before "{text}". Stop the path at the payoffs.',
  'strategy.unfinished':
    'The game goes on after "{text}", with one of {moves}. Write the moves as far as the payoffs.',

  // Claims that cannot be judged
  'strategy.unreached':
    'Play does not reach @{name} under this profile, so Bayes\'s rule gives no belief there. State one with "pbe = PROFILE given {name}: …".',
  'strategy.beliefNeeded':
    'This cannot be judged without a belief at @{name}, which play does not reach. Add one after the profile, as in "given {name}: …".',
  'strategy.roundedUnsure':
    'This cannot be judged, since no equilibrium was found that rounds to these numbers, and none was ruled out. Write exact fractions with =.',
  'strategy.noPbeFound':
    'The solver found no profile with beliefs to show here. Write one after "pbe =", and it is tested exactly.',
  'strategy.noneListed': 'No pure profile is such an equilibrium.',
  'refused.view': 'The view "{view}" does not fit this tree.',
  'refused.recall':
    'This needs perfect recall, and at the information set @{name} {player} has forgotten an earlier move or something known earlier. Split the set, or use "transform: strategic-form".',
  'refused.hidden':
    'Backward induction needs perfect information, and {player} cannot tell the nodes of @{name} apart.',
  'refused.constantSum':
    'This needs a constant-sum tree, and here the payoffs add up to different totals. Claim payoff(PLAYER, PROFILE).',
  'refused.twoPlayers':
    'This needs a tree of two players, and this one has {players}. A profile that you write can always be tested, with "nash =", "spe =" or payoff(PLAYER, PROFILE).',
  'refused.largeTable':
    'This needs a strategic form that is past the limit of {limit} cells. A profile that you write can always be tested, with "nash =" or "spe =".',
  'refused.letters':
    'This needs numbers, and the tree has letters. Give them values, in a block with "from" and "at".',

  // Why an answer is wrong, in diagnostics and on pages
  'reason.tree.better-move':
    '{player} can do better: {place}, {played} pays {from} and {move} pays {to}.',
  'reason.tree.better-move_costs':
    '{player} can do better: {place}, {played} costs {from} and {move} costs {to}.',
  'reason.tree.later': 'For that, {player} changes later moves too.',
  'reason.tree.not-bayes': "Bayes's rule gives the belief {belief} {place}.",
  'reason.tree.beaten': 'Whatever {player} believes {place}, {move} is better than {played}.',
  'reason.tree.no-belief':
    'Play does not reach the information set @{name}, so the belief of {player} there must be given.',
  'reason.tree.off-path': 'No pure subgame-perfect equilibrium goes on with {move} {place}.',
  'reason.tree.no-pure-spe': 'No pure profile is subgame perfect.',
  'reason.tree.atStart': 'at the start',
  'reason.tree.atSet': 'at the information set @{name}',
  'reason.tree.once': 'once {history}',
  'reason.tree.onceDeep': 'after {depth} moves, at the end of which {history}',
  'reason.tree.plays': '{player} plays {move}',
  'reason.tree.picks': 'chance picks {move}',
  'reason.tree.series': '{first}, {second}',
  'reason.tree.both': '{first} and {second}',
} as const;
