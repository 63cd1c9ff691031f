export const blocks = {
  'reading.moreNames': '{names}…',
  'reading.stopped': 'Reading stopped after {count} faults. Fix those first.',
  'reading.tooManyCells': 'This game is past the limit of {limit} cells.',
  'reading.tooManyPlayers': 'This game is past the limit of {limit} players.',
  'block.noTable':
    'There is no table here. Add one, such as the rows "1 -1" and "-1 1", or a "from" line.',
  'block.idTwice': 'An earlier block has the id "{id}" too. Give this one another.',
  'from.missing': '"{step}" needs "from". Name the block that it applies to.',
  'from.stepWithTable':
    '"{step}" needs "from". Put it in a second block that takes its game from this one.',
  'from.hasTable': 'A block with "from" has no table of its own. Remove this, or the "from" line.',
  'from.faultyParent': 'The block that this one takes its game from has a fault. Fix that first.',
  'from.tooManyCells': 'The "from" blocks of this page are past the limit of {limit} cells in all.',
  'from.unknownId': 'No block of this page has the id "{id}".',
  'from.otherIds': 'The other ids are {names}.',
  'from.noOtherIds': 'There are no other ids.',
  'from.circle': '"from" goes round in a circle: {ids}. Give one of these blocks a table.',
  'from.outOfBudget':
    'Dominance was not settled within the {budget}-step budget. Raise it with --budget, or keep the other moves with "only".',
  'from.lastMove': '"{move}" is the last move of {player}. Keep it.',
  'from.undominated.weak':
    '"{move}" is not dominated: for {player}, no other move is always at least as good.',
  'from.undominated.strict':
    '"{move}" is not dominated: for {player}, no other move is always better.',
  'from.undominated.mixed':
    '"{move}" is not dominated: for {player}, no mix of other moves is always better.',
  'from.otherDominance': 'It is under "dominance: {kind}".',
  'from.dropAnyway': 'To drop it anyway, list the moves to keep under "only".',
  'from.moveInBothLanguages':
    '"{name}" names one move here and another in the source. Relabel one of them.',
  'from.moveOfTwoPlayers':
    'Both {first} and {second} have a move "{name}". Name the player, as in "{first}: {name}".',
  'transform.tooMany': 'This is past the limit of {limit} transforms on a line.',
  'transform.takesNothing': '"{name}" takes nothing after it. Put a comma between transforms.',
  'transform.needsNumber': '"{name}" needs a number, as in "{name} 2".',
  'transform.tooLong': 'This takes a payoff past the limit of {limit} digits.',
  'transform.twoPlayers': 'Only a game of two players can be transposed.',
  'labels.players': { one: '{count} player', other: '{count} players' },
  'labels.rows': { one: '{count} row', other: '{count} rows' },
  'labels.columns': { one: '{count} column', other: '{count} columns' },
  'labels.moves': { one: '{count} move', other: '{count} moves' },
  'labels.noPlayer': 'There is no player "{name}".',
  'labels.thePlayers': 'The players are {names}.',
  'labels.twoPlayers': 'Two players are labelled "{name}". Give each player its own label.',
  'labels.noRow': 'There is no row "{name}".',
  'labels.theRows': 'The rows are {names}.',
  'labels.twoRows': 'Two rows are labelled "{name}". Give each row its own label.',
  'labels.noColumn': 'There is no column "{name}".',
  'labels.theColumns': 'The columns are {names}.',
  'labels.twoColumns': 'Two columns are labelled "{name}". Give each column its own label.',
  'labels.noMove': 'There is no move "{name}".',
  'labels.theMoves': 'The moves are {names}.',
  'labels.twoMoves': 'Two moves are labelled "{name}". Give each move its own label.',
  'labels.empty': 'One of these labels is empty. Fill it in, or remove the extra separator.',
  'labels.countInGame': {
    one: 'This gives {count} label, but the game has {has}: {names}.',
    other: 'This gives {count} labels, but the game has {has}: {names}.',
  },
  'labels.countInSource': {
    one: 'This gives {count} label, but the source has {has}: {names}.',
    other: 'This gives {count} labels, but the source has {has}: {names}.',
  },
  'labels.giveOneEach': 'Give one for each, and put a label that holds a comma in double quotes.',
  'labels.orderInGame': "These are the game's labels in another order: it has {names}.",
  'labels.orderInSource': "These are the source's labels in another order: it has {names}.",
  'labels.keepOrder': 'Labels go by position and move no payoffs, so keep that order.',
  'labels.noKey': '"{text}" has no key, as the other labels have. Write "Old = New" for each.',
  'labels.quoteEquals': 'A label that holds = goes in double quotes.',
  'labels.keyTwice': '"{name}" is labelled twice. Keep one.',
  'labels.movesTwice': 'The moves of "{name}" are labelled twice. Keep one line.',
  'observed.playsAlone':
    '"plays" counts the plays behind "observed". Add that line, or remove this one.',
  'observed.playerCount': {
    one: 'This gives the play of {count} player, but the game has {players}. Put | between the players, as in "40, 60 | 45, 55".',
    other:
      'This gives the play of {count} players, but the game has {players}. Put | between the players, as in "40, 60 | 45, 55".',
  },
  'observed.moveCount': {
    one: 'This gives {count} number, but {player} has {has}. Give a count or a share for each.',
    other: 'This gives {count} numbers, but {player} has {has}. Give a count or a share for each.',
  },
  'observed.negative': '"{text}" is negative. Give a count or a share.',
  'observed.badPlays':
    '"plays" is "{text}". Give one whole number above 0, or one for each player.',
  'observed.allZero': 'These are all 0. Give the counts or shares that were observed.',
  'observed.countSum':
    'These counts add up to {sum}, but "plays" is {plays}. Correct one of them, or remove "plays".',
  'observed.shareSum':
    'These shares add up to {sum}%. Make them add up to 100%, or give whole counts.',
  'translated.faultySource': 'This block has a fault in the source article. Fix that first.',
  'translated.unknownId': 'No block of the source has the id "{id}", and this one has no table.',
  'translated.theIds': 'The ids in the source are {names}.',
  'translated.noIds': 'There are no ids in the source.',
  'translated.unmatched': {
    one: 'The source has {count} block and this file has {here}, so a block with no id cannot be matched by its order. Give it the same id in both files.',
    other:
      'The source has {count} blocks and this file has {here}, so a block with no id cannot be matched by its order. Give it the same id in both files.',
  },
  'translated.otherShape':
    "This game is {here}, but the source's is {there}. Copy it again, or remove the table, so that the block inherits the source's.",
  'translated.otherCell':
    "The cell ({moves}) is {here} here, but {there} in the source. Correct it, or remove the table, so that the block inherits the source's.",
  'translated.otherSetting':
    '"{name}" differs from the source\'s. Remove the line, and the block inherits it.',
  'reading.moreNotices': 'From here on there are more warnings than these {count}.',
  'translated.doubtfulMatch':
    'This block has no id, and was taken to translate block {number} of the source. If it translates "{id}", add "id: {id}". If not, give it the same id in both files.',
} as const;
