export const everyday = {
  'implied.pairs':
    '"{setting}" needs one number in each cell, and this table gives the payoffs of every player. Keep only the row player’s, or remove the setting.',
  'implied.notSquare': 'A symmetric game has as many rows as columns, and this table is {shape}.',
  'implied.otherOrder':
    'The rows and the columns name the same moves in different orders. A symmetric game needs one order for both.',
  'implied.both':
    '"sum" and "payoffs: symmetric" both say what the column player gets. Keep one of them.',
  'implied.costsAndGains': 'The payoffs cannot be both costs and gains. Keep one of the two words.',
  'implied.badSum':
    '"{text}" is not a number. Write what the two payoffs of each cell add up to, as in "sum: 1".',
  'compare.notNumber':
    'The answer of "{name}" is not one number, so it cannot be compared with {sign}.',
  'compare.nothing':
    'Nothing follows {sign}. Write a number, or another claim whose answer is one.',
  'compare.goesOn':
    'A comparison has two sides, and this one goes on with "{text}". Make that a claim of its own.',
  'compare.noNumber':
    'One side is "{answer}", which is not an exact number, so it cannot be compared.',
  'compare.inexact': 'A comparison needs an exact number. Remove the dots.',
  'compare.bothVary':
    'Both sides have several right answers, and the comparison is not proven for all of them. Name the equilibrium, as in "payoff(PLAYER, PROFILE)".',
  'compare.is': 'The left side is {answer}.',
  'pure.listed': {
    one: 'The only pure equilibrium is {list}.',
    other: 'The pure equilibria are {list}.',
  },
  'unique.several':
    'The game has more than one equilibrium. Claim one with "nash", or all the pure ones with "pure-nash".',
  'risk.needsTwoStrict':
    'Risk dominance compares the two strict equilibria of a 2×2 game, and this game has no such pair. To name its pure equilibria, claim "pure-nash".',
  'type.unknown': '"{text}" is not a type of game.',
  'type.needs-two-players':
    'The type "{type}" is defined for two players, and this game is {shape}.',
  'type.needs-two-by-two': 'The type "{type}" is defined for 2×2 games, and this game is {shape}.',
  'reason.sides': 'The left side is {own}, and the right side is {other}.',
  'reason.sides.nearest':
    'Even at their nearest, the left side is {own} and the right side is {other}.',
  'reason.answers-between': 'The lowest right answer is {from}, and the highest is {to}.',
  'reason.infinitely-many': 'The game has infinitely many equilibria.',
  'reason.another-equilibrium': 'There is another equilibrium, in which {plays}.',
  'reason.missing-equilibrium': 'At {outcome}, no player gains by switching.',
  'reason.no-pure-equilibrium': 'In every cell, some player gains by switching.',
  'reason.nash-mix': 'No equilibrium has that mix for {player}.',
  'reason.nash-mix.reply':
    'Against that {opponent} plays {reply}, and then {player} does better with {move}: {to} instead of {from}.',
  'reason.nash-mix.replies':
    'However {opponent} mixes the best replies to that, {player} does better with another move.',
  'reason.nash-probability': 'In no equilibrium does {player} play {move} with that probability.',
  'reason.nash-probability.point':
    'In every equilibrium, {player} plays {move} with probability {low}.',
  'reason.nash-probability.outside':
    'In every equilibrium, {player} plays {move} with a probability of at least {low} and at most {high}.',
  'reason.nash-probability.gap':
    'Equilibria give {move} the probabilities {low} and {high}, and none in between.',
  'reason.nash-payoff.point': 'In every equilibrium, the result for {player} is {from}.',
  'reason.nash-payoff.outside':
    'In every equilibrium, the result for {player} is at least {from} and at most {to}.',
  'reason.nash-payoff.gap':
    'Equilibria give {player} the results {from} and {to}, and none in between.',
  'reason.dominant': '{move} dominates every other move of {player}.',
  'reason.tied': '{move} always does exactly as well as {by}, and here ties are kept.',
  'reason.risk-products':
    'The product of the losses from deviating is {to} at {better}, and {from} at {outcome}.',
  'reason.type.total': 'At {outcome} the payoffs add up to {to}.',
  'reason.type.totals': 'The payoffs add up to {from} at {outcome}, and to {to} at {better}.',
  'reason.type.unequal-sizes': 'The players have different numbers of moves.',
  'reason.type.unmirrored':
    'At {outcome} the result for {player} is {own}. With the roles exchanged, at {better}, the result in that role is {other}.',
  'reason.type.nondegenerate':
    'No mix has more pure best replies than the number of moves that it uses.',
  'reason.type.irreducible':
    'Every order of removing dominated moves leaves more than one outcome.',
  'reason.type.no-dominant-move': 'No move of {player} is strictly dominant.',
  'reason.type.no-dilemma':
    'The dominant moves lead to {outcome}, and {player} does no better at {better}.',
  'reason.type.not-strict':
    '{outcome} is not a strict equilibrium, since {player} loses nothing by switching.',
  'compare.letters':
    'A comparison takes numbers in its mixes, not letters. Claim each side as an expression with =, and compare the two in a formula.',
  'loan.noWiki':
    'A game from another article needs the wiki around it, which "payoff check" and the site have. Here the block is read alone, so copy the table into it.',
  'loan.noArticle':
    'There is no article at "{address}". Write its path from this file, as in a link.',
  'loan.outside':
    '"{address}" lies outside the wiki. Take the game from one of its articles, or copy the table.',
  'loan.notArticle':
    '"{address}" is not an article. Name a Markdown file and the id of a block, as in "./other.md#id".',
  'loan.unreadable': '{path} cannot be read. Fix that first.',
  'loan.noId': 'Add # and the id of a block in {path}.',
  'loan.unknownId': 'No block of {path} has the id "{id}".',
  'loan.ids': 'Its ids are {names}.',
  'loan.noIds': 'None of its blocks has an id, so give the game one there.',
  'loan.faulty': 'The block "{id}" of {path} has a fault. Fix that first.',
  'loan.longChain':
    '"from" leads through more than {limit} blocks of other articles. Name the block that has the table.',
} as const;
