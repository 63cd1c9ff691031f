export const files = {
  'encoding.unknown':
    '"{label}" is not a known encoding. Use a name such as utf-8, windows-1252, gbk or big5.',
  'encoding.guessed':
    'This file is not Unicode, so it was read as {encoding}. If its letters look wrong, name its encoding with --encoding, or save it as UTF-8.',
  'encoding.badBytes':
    'Some bytes of this file are not {encoding}, and were read as "�". Name the right encoding with --encoding, or save the file again as UTF-8.',
  'file.tooLarge': 'This file is past the limit of {megabytes} MB.',
  'file.wrongKind': '{explanation}',
  'file.pdf': 'This is a PDF document.',
  'file.document': 'This is a document from a word processor or a slide program.',
  'file.workbook': 'This is a spreadsheet workbook, not a text file.',
  'file.office': 'This is an Excel workbook or another Office file, not a text file.',
  'file.image': 'This is an image.',
  'file.binary': 'This is not a text file.',
  'file.notebook': 'This is a Jupyter notebook.',
  'file.xml': 'This is an XML file.',
  'file.webPage': 'This is a web page with no table.',
  'file.saveAsCsv': 'If it holds the table, save it as CSV.',
  'file.copyTable': 'Copy the table out of it, and give that as plain text.',
  'file.typeTable': 'Type the table as plain text, with one row on each line.',
  'file.exportGame':
    'Have the program that made it export the table as CSV, or a Gambit game as .nfg.',
  'file.article':
    'This is a Markdown article, not one game. Copy one table or block out of it, or run "payoff import" on it to turn its tables into blocks.',
  'write.costsNegated': 'This format cannot say that the payoffs are costs, so they were negated.',
  'write.latexCodes':
    'pdfLaTeX prints some characters of the labels as [U+…] codes. To see them, use XeLaTeX with a font that has them.',
  'write.asciiLabels':
    "Gambit reads only plain ASCII labels, so some were changed. The file's comment keeps them, and payoff restores them.",
  'json.unexpected': 'The JSON has "{found}" where it needs {wanted}.',
  'json.ended': 'The JSON has ended where it needs {wanted}.',
  'json.wanted.key': 'a key in double quotes',
  'json.wanted.scalar': 'a number or a string',
  'json.wanted.comma': 'a comma or {close}',
  'json.wanted.sign': '{sign}',
  'json.goesOn':
    'The JSON goes on after its last brace. Remove the rest, or give one game at a time.',
  'json.badEscape': 'This string has an escape that JSON does not know. Write a backslash as \\\\.',
  'json.noPayoffs': 'The JSON has no "payoffs". Write {example}, with a matrix for each player.',
  'json.shape': {
    one: '"payoffs" holds {count} array of depth {levels}. Give one for each player, with a level for each player: [A, B], or [A] for a zero-sum game.',
    other:
      '"payoffs" holds {count} arrays of depth {levels}. Give one for each player, with a level for each player: [A, B], or [A] for a zero-sum game.',
  },
  'json.moveLists': {
    one: '"moves" has {count} list for {players} players. Give one for each.',
    other: '"moves" has {count} lists for {players} players. Give one for each.',
  },
  'json.labelCount': 'This names {named}, but the payoffs have {count}. Name each once.',
  'json.keyTwice': '"{name}" is given twice. Keep one.',
  'json.misspeltKey': '"{name}" is not a key of a game. Did you mean "{meant}"?',
  'json.unreadKey': '"{name}" is not a key of a game, so it was not read. The keys are {names}.',
  'json.badCosts': '"costs" is {text}. Write true or false.',
  'json.emptyArray': 'This array is empty. Give each player at least one move.',
  'json.ragged': {
    one: 'This array has {count} item, where the first like it has {usual}. Make them equal.',
    other: 'This array has {count} items, where the first like it has {usual}. Make them equal.',
  },
  'scan.openQuote': 'This quote is never closed. Add the closing one.',
  'scan.writePayoff': 'Write a payoff such as -3, 0.5 or 1/3.',
  'nfg.unexpected': 'The file has "{found}" where Gambit\'s format has {wanted}.',
  'nfg.ended': "The file has ended where Gambit's format has {wanted}.",
  'nfg.wanted.header': 'the header NFG 1 R',
  'nfg.wanted.title': 'the title in double quotes',
  'nfg.wanted.players': 'the players in braces',
  'nfg.wanted.player': "a player's name in double quotes",
  'nfg.wanted.moves': 'the moves in braces',
  'nfg.wanted.move': "a move's label in double quotes",
  'nfg.wanted.moveCount': 'a number of moves',
  'nfg.wanted.comment': 'a comment in double quotes',
  'nfg.wanted.payoff': 'a payoff',
  'nfg.wanted.outcomes': 'the outcomes in braces',
  'nfg.wanted.outcome': 'an outcome in braces',
  'nfg.wanted.outcomeName': "the outcome's name in double quotes",
  'nfg.wanted.outcomeEnd': 'the brace that closes the outcome, after one payoff for each player',
  'nfg.wanted.outcomeNumber': 'the number of an outcome',
  'nfg.notWhole': '"{text}" is not {wanted}. Write a whole number.',
  'nfg.badHeader': '"{text}" is not the header of a strategic game. Start the file with NFG 1 R.',
  'nfg.fewPlayers': {
    one: 'This game has {count} player. A game needs at least two.',
    other: 'This game has {count} players. A game needs at least two.',
  },
  'nfg.noMoves': 'This player has no moves. Give at least one.',
  'nfg.moveLists': {
    one: 'This gives the moves of {count} player, but the game has {players}.',
    other: 'This gives the moves of {count} players, but the game has {players}.',
  },
  'nfg.goesOn': {
    one: 'The file goes on after its only cell. Remove the rest, or correct the moves.',
    other:
      'The file goes on after the last of its {count} cells. Remove the rest, or correct the moves.',
  },
  'nfg.fewPayoffs': 'The file ends after {found} of its {total} payoffs. Add the rest.',
  'nfg.shortOutcome': 'This outcome needs {count} payoffs, one for each player.',
  'nfg.noOutcome': 'There is no outcome {number}: the file lists {count}.',
  'nfg.unusedOutcome':
    'No cell has outcome {number}, so its payoffs are not in the game. Check the numbers at the end of the file.',
  'nfg.staleLabels':
    "The labels that this comment keeps no longer match the file's own, so the file's own were taken. Remove the comment if that is right.",
  'plays.moreFaults': 'From here on there are more faults than these {count}. Fix those first.',
  'plays.expected': 'Expected one of {names}.',
  'plays.player.missing': 'This row has no player.',
  'plays.player.unknown': '"{text}" is not a player.',
  'plays.player.twice': '"{text}" names more than one player. Give them different names.',
  'plays.move.missing': 'This row has no move of {player}.',
  'plays.move.unknown': '"{text}" is not a move of {player}.',
  'plays.move.twice': '"{text}" names more than one move of {player}. Give them different names.',
  'plays.ambiguousCount': '"{text}" could be {small} or {large}. Write the one that you mean.',
  'plays.notCount': '"{text}" is not a count.',
  'plays.noCount': 'This row has no count.',
  'plays.expectedCount': 'Expected a whole number of plays, from 0 to 1e12.',
  'plays.sameColumns':
    'The columns "{first}" and "{second}" would be read as the same thing. Rename or remove one.',
  'plays.numberOrCount':
    'This column could number the rows or count the plays. Head it "play" or "count".',
  'plays.noOutcome': 'This row has no outcome. Fill it in, or remove the row or the column.',
  'plays.notCell': '"{text}" is not a cell of the table.',
  'plays.hugeOutcome': 'This outcome is past 1e100. Rescale the outcomes.',
  'plays.notOutcome':
    '"{text}" is not an outcome. Write what the play paid {player} as a number, or use just two words, such as goal and miss.',
  'plays.misquoted': 'A quotation mark in this row is not closed, or not at the end of its cell.',
  'plays.longRow':
    'This row has {found} cells, and the header {columns}. Name the column, or put a cell that holds the separator in double quotes.',
  'plays.idle': 'No play of {player} is recorded below this header.',
  'plays.empty': 'This file is empty.',
  'plays.noColumn': 'No column is headed "{player}".',
  'plays.nearColumn': 'No column is headed "{player}", though one is headed "{near}".',
  'plays.expectedHeader':
    'Expected a header such as "{header}", and then a row for each play, or a "count" column.',
  'plays.aboveHeader':
    'This line is above the header, so it was not read. If it is a play, move it below. If it is a note, start it with "# ".',
  'plays.noHeading':
    'The column of "{text}" has no heading, so it was not read. If it holds counts or outcomes, head it "count" or "outcome".',
  'plays.wrongTotal':
    '"{text}" stands among the totals, but is not the sum of its counts. It was not used. Check that no count is missing or mistyped.',
  'plays.rowWithNoMove': 'This row names no move of any player, so it was not read.',
  'plays.corner':
    'The corner "{text}" does not name the players. The rows were read as the moves of {player}.',
} as const;
