export const trees = {
  // The lines of an outline
  'outline.noFirstMover':
    '"tree" names nobody. Write who moves first, as in "tree: Ann" or "tree: chance".',
  'outline.noHead':
    'These lines look like the moves of a tree. If they are, start with a line that says who moves first, such as "tree: Ann".',
  'outline.noArrow':
    '"{text}" has no arrow. Write a move, then ->, then who moves next or the payoffs.',
  'outline.twoArrows':
    'This line has a second arrow. Give each move its own line, and put a name that holds an arrow in double quotes.',
  'outline.noMove': 'This move has no name. Write one before the arrow.',
  'outline.noPayoff': 'The payoffs after "{move}" are missing. Write them after the arrow.',
  'outline.payoffCount': {
    one: '"{text}" holds {count} payoff, but the players are {names}. Write one for each, in that order.',
    other:
      '"{text}" holds {count} payoffs, but the players are {names}. Write one for each, in that order.',
  },
  'outline.notSingle':
    '"{text}" holds several payoffs, but the other leaves have one number each. Write one here, or one for each player at every leaf.',
  'outline.notLeaf':
    '"{text}" is no payoff. Write numbers here or, if it is a player, indent their moves under this line.',
  'outline.noMover': 'Lines are indented under this one, so write who moves next after the arrow.',
  'outline.noMoves':
    '{player} is to move here, but no moves are indented under this line. Add them, or write the payoffs in place of the name.',
  'outline.emptyTree':
    'This tree has no moves. Indent one line for each under "tree", as in "Left -> 2, 1".',
  'outline.uneven':
    'The indentation of this line matches no line above it. Indent the moves of one node by the same amount.',
  'outline.underPayoffs':
    'This line is indented under the payoffs "{text}", where the game has ended. Align it with the other moves of its node, or name a player in place of those payoffs.',
  'outline.stray':
    '"{text}" is no setting, claim or move of this tree. Move it under "tree", make it the "title", or remove it.',
  'outline.secondTree': 'A block holds one tree. Put this one in a block of its own.',
  'outline.tooDeep': 'This tree is past the limit of {limit} levels.',
  'outline.tooLarge': 'This tree is past the limit of {limit} nodes.',
  'outline.shape':
    'This node is incomplete. Each move needs a node, each move of chance a probability, and each leaf a payoff for every player.',

  // Players, sets and chance
  'outline.idlePlayers':
    'The leaves have {payoffs} payoffs each, but those who move are {names}. List all the players in the order of their payoffs, as in "players: Ann, Bo".',
  'outline.comment': 'A comment cannot follow a move. Put it on a line of its own.',
  'outline.notChance':
    '"{text}" is not a probability. Write a number such as 1/2, or declare its letters, as in "let: 0 < p < 1".',
  'outline.noPlayers':
    'Only chance moves in this tree. List the players, as in "players: Ann, Bo".',
  'outline.repeatedMove':
    'This node has two moves named "{move}". Give each its own name, or check the indentation.',
  'outline.badSetName':
    '"{text}" cannot name an information set. Write one word after the @, as in "@raised".',
  'outline.chanceInSet': 'Chance has no information sets. Remove "{text}".',
  'outline.setPlayers':
    '{here} moves here, but {there} moves at the first node of the information set @{name}. A set has one player, so give this node another name.',
  'outline.setMoves':
    'The moves here are {here}, but at the first node of the information set @{name} they are {there}. A player who cannot tell two nodes apart has the same moves at both.',
  'outline.noChance':
    'This move of chance has no probability. Add one in brackets, as in "{move} (1/2)".',
  'outline.negativeChance': 'The probability of "{move}" is negative. Write one from 0 to 1.',
  'outline.chanceTotal':
    'The probabilities of these moves add up to {total}, not to 1. Write them exactly, with fractions if need be.',
  'outline.negativeAt':
    'The probability {text} is negative at {at}. Narrow the range in "let", as in "let: 0 < p < 1".',
  'outline.mayBeNegative':
    'The probability {text} could not be shown to be 0 or more at all allowed values. Narrow the range in "let".',
  'outline.tooManyWithLetters':
    'A tree with letters is past the limit of {limit} nodes, or its table past as many cells. Write numbers in place of the letters.',
  'outline.meantChance':
    'The moves of "{player}" have probabilities, which only chance has. Write "chance" here. If the brackets are part of the names, put the names in double quotes.',

  // A tree among the blocks of its page
  'outline.tableSetting':
    '"{name}" applies to tables, and this game is a tree. Remove it, or put it in a block with "from" and "transform: strategic-form".',
  'outline.useMoves':
    'A tree has no rows or columns. Label the moves with a line such as "moves {player}: Old = New".',
  'outline.tableView':
    '"{view}" is a view of tables, and this game is a tree. Show one of {views}, or make a table in a block with "from" and "transform: strategic-form".',
  'outline.treeView':
    '"{view}" is a view of trees, and this game is a table. Remove it, or write the game as a tree.',
  'outline.fromWithTree':
    'A block with "from" has no tree of its own. Remove the tree, or the "from" line.',
  'outline.formFirst':
    'This step needs a table, and the game is a tree. Put "transform: strategic-form" or "transform: reduced-form" before it.',
  'outline.formOfTable':
    '"{name}" makes a table of a tree, and this game is a table already. Remove it.',
  'outline.formOfOne':
    'A table needs two players, and this tree has one. Add another to its "players", with payoffs.',
  'outline.formTooLarge':
    'The strategic form of this tree is past the limit of {limit} cells. Make claims about the tree itself.',
  'outline.otherKind':
    "One of this block and its source is a tree, and the other is a table. Keep only the labels here, so that the block inherits the source's game.",
  'outline.otherShape':
    "Here this tree differs from the source's in its moves, players or information sets. Copy it again, or remove the tree, so that the block inherits the source's.",
  'outline.otherNumbers':
    "The numbers here are {here}, but {there} in the source. Correct them, or remove the tree, so that the block inherits the source's.",
  'outline.twoLabels':
    'The move "{name}" of the source is "{first}" above and "{second}" here. Use one label for it.',
  'outline.oneLabel':
    '"{name}" stands for two moves of the source, "{first}" and "{second}". Give each its own label.',
} as const;
