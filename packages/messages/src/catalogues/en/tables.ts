export const tables = {
  'number.notNumber': '"{text}" is not a number.',
  'number.dividesByZero': '"{text}" divides by zero.',
  'number.ambiguous': '"{text}" could be {whole} or {decimal}. Write the one that you mean.',
  'number.tooLong':
    'This number is past the limit of {limit} digits. Round it, or rescale the payoffs.',
  'cell.empty': 'This cell is empty. Write its payoff, even if that is 0.',
  'cell.writeFinite': 'Write a finite payoff.',
  'cell.notPayoff':
    '"{text}" is not a payoff. Write a number such as -3, 0.5 or 1/3, or one for each player.',
  'cell.notCommaPayoff':
    '"{text}" is not a payoff under "decimal: comma". Write 1,5 for a decimal and 3; 0 for a pair.',
  'cell.macro':
    'This cell is not a payoff, because the macro {macro} is not expanded. Write the numbers without it.',
  'cell.maybeLabels': 'If this column holds labels, put a header above it, with an empty corner.',
  'cell.wrongSize': {
    one: '"{text}" holds {count} payoff, where each cell of this table needs {size}.',
    other: '"{text}" holds {count} payoffs, where each cell of this table needs {size}.',
  },
  'cell.writeOne': 'Write one number.',
  'cell.writeEach': 'Write {count} numbers, one for each player.',
  'cell.maybeDecimal': 'If its comma is a decimal mark, add the line "decimal: comma".',
  'cell.wholeOrDecimal':
    '"{text}" could be {whole} or {decimal}. Add the line "{wholeLine}" for the first, or "{decimalLine}" for the second.',
  'cell.decimalOrPair':
    '"{text}" could be the decimal {decimal} or the pair {pair}. Add the line "decimal: comma" for decimals, or "decimal: point" for pairs.',
  'cell.pairInTwoTables':
    'These two tables are read as one game, with a table for each player, so "{text}" is one number. If it is, add the line "decimal: comma". If it is a pair, these are two games: give each its own block or file.',
  'cell.thousandsOrPair':
    '"{text}" could be the number {whole} or the pair {pair}. Add the line "thousands: yes" for one number a cell, or "thousands: no" for pairs.',
  'cell.orDecimal': 'If it is the decimal {decimal}, add "decimal: comma".',
  'cell.mixedOrPair':
    '"{text}" could be one number or a pair. Write "{number}" for the number, or "{pair}" for the pair.',
  'csv.thousandsOrCells':
    '"{text}" could be the number {whole}, or the two cells {left} and {right}. Leave out the thousands separators, or put | between the cells.',
  'csv.openQuote':
    'A quoted cell is not closed. End the cell with a quote, and double any quote inside it.',
  'table.noPayoffs':
    "There are no payoffs here. Add a table with a row for each of the first player's moves.",
  'table.onlyLabels': 'This table has labels but no payoffs. Add them.',
  'table.third':
    'This is a third table. A game has one, or one for each of two players. With more players, put each table under a line such as "when Carol: Left".',
  'table.manyPayoffs':
    'These cells hold {count} payoffs each. With more than two players, put each table under a line such as "when Carol: Left".',
  'table.otherShape': 'This table is {shape}, but the first is {first}. Give both the same moves.',
  'table.otherLabels':
    'The labels of this table differ from those of the first. Give both the same moves, in the same order.',
  'table.halves':
    'This could be two matrices of {half} rows, one for each player, or one of {all} rows. For two, write "Row:" above the first and "Column:" above the second. For one, delete the empty line.',
  'table.shortHeader':
    'The header has one cell fewer than the rows. Either {labels} label the rows, or they are payoffs and a column has no label. Start the header with an empty corner, as in "| | A | B |", or add the missing label.',
  'table.firstRowUnclear':
    'The first row ({cells}) could be labels of the columns, or the payoffs of a row named "{corner}". For labels, leave the corner empty or name the players in it, as in "Red \\ Blue". For payoffs, add the line "rows: {labels}".',
  'table.firstColumnUnclear':
    'The first column ({cells}) could be labels of the rows, or the payoffs of a column named "{corner}". For labels, leave the corner empty or name the players in it, as in "Red \\ Blue". For payoffs, add the line "columns: {labels}".',
  'table.maybeRowNumbers':
    'The first column ({cells}) is read as payoffs, but it may hold row numbers. If it does, delete it. If it holds payoffs, add the line "columns: {labels}".',
  'table.maybeColumnNumbers':
    'The first row ({cells}) is read as payoffs, but it may hold column numbers. If it does, delete it. If it holds payoffs, add the line "rows: {labels}".',
  'table.twoPerLabel':
    'The rows have two payoffs for each label in this header. If they are pairs, write each as (3, 0). If not, add the missing labels.',
  'table.cellCount': { one: '{count} cell', other: '{count} cells' },
  'table.labelCount': { one: '{count} label', other: '{count} labels' },
  'table.rowLength': {
    one: 'This row has {found} where the table has {count} column.',
    other: 'This row has {found} where the table has {count} columns.',
  },
  'table.addCell': 'Add the missing cell.',
  'table.addLabel': 'Add the missing label.',
  'table.removeCell': 'Remove the extra cell, or fill the other rows.',
  'table.removeLabel': 'Remove the extra label, or fill the other rows.',
  'table.sameRowLabel': 'Two rows are labelled "{label}". Give each its own label.',
  'table.sameColumnLabel': 'Two columns are labelled "{label}". Give each its own label.',
  'table.noRowLabel': 'This row has no label. Label every row, or none.',
  'table.noColumnLabel': 'This column has no label. Label every column, or none.',
  'table.samePlayer': 'Two players are named "{name}". Give each their own name.',
  'table.rowOfSums':
    'The row "{label}" holds the sums of the others. Remove it or, if it is a move, give it another label.',
  'table.rowOfMinima':
    'The row "{label}" holds the minima of the others. Remove it or, if it is a move, give it another label.',
  'table.rowOfMaxima':
    'The row "{label}" holds the maxima of the others. Remove it or, if it is a move, give it another label.',
  'table.columnOfSums':
    'The column "{label}" holds the sums of the others. Remove it or, if it is a move, give it another label.',
  'table.columnOfMinima':
    'The column "{label}" holds the minima of the others. Remove it or, if it is a move, give it another label.',
  'table.columnOfMaxima':
    'The column "{label}" holds the maxima of the others. Remove it or, if it is a move, give it another label.',
  'table.unusedCorner':
    '"{text}" in the corner is not used. Leave the corner empty, or name both players in it, as in "Red \\ Blue".',
  'table.unusedName':
    '"{text}" is not used, because the table gives this player another name. Keep one of the two.',
  'table.unknownMatrix':
    '"{text}" does not say how to get a second matrix from this one. Write "{name} =" before the matrix, and "{example}" after it for a symmetric game.',
  'table.notSquare':
    '"{text}" needs a square matrix, but this one is {shape}. Write out the second player\'s matrix.',
  'table.needlessRelation':
    '"{text}" gives payoffs that are already given. Remove it, or keep only the first player\'s payoffs in the table.',
  'text.unread':
    '"{text}" is not part of the table, and cannot be read. Remove it, or make it the caption with "title:". To give the second player\'s payoffs, write out their matrix, or write "B = A^T" for a symmetric game.',
  'text.aroundTable':
    'Only the table is read, and not the text around it, such as "{text}". Check that this text does not change the game.',
  'text.tooDeep': 'Brackets are nested past the limit of {limit} levels.',
  'caption.claim':
    '"{text}" looks like a claim, but nothing checks it here. Write "expect {claim}" to check it, or start the line with "title:" if it is a caption.',
  'caption.holdsClaim':
    'This caption seems to state a claim, and captions are not checked. Put the claim on an "expect" line, or start this line with "title:".',
  'caption.saysCosts':
    '"{text}" is read as a caption, so it does not change the game. If these numbers are costs, add the line "payoffs: costs". If not, start this line with "title:".',
  'caption.holdsFormula':
    '"{text}" is read as a caption, so it does not change the game. To give the second player\'s payoffs, write out a second matrix. If it is a caption, start the line with "title:".',
  'caption.unused':
    '"{text}" is not used: it is neither the title of the game nor the name of a player. Remove it, or move it into the "title:" line.',
  'line.commentOrRow':
    'This could be a comment, or a row whose label starts with "#". Delete the line, or the "#".',
  'line.unknown': '"{word}" starts no known line. Did you mean "{name}"?',
  'line.secondBlock': 'This starts a second block. Give one game at a time.',
  'setting.unknown': '"{word}" is not a setting.',
  'setting.all': 'The settings are {names}.',
  'setting.needsColon': 'A setting takes a colon. Write "{line}".',
  'setting.asCaption':
    '"{text}" looks like a setting, but is not written as one. Write "{line}" with nothing else on the line, or start the line with "title:" if it is a caption.',
  'setting.noValue': '"{name}" has no value. Give one, or remove the line.',
  'setting.twice': '"{name}" is set twice. Keep one.',
  'setting.notValue': '"{text}" is not one of the values of "{name}".',
  'setting.values': 'The values of "{name}" are {names}.',
  'setting.notView': '"{text}" is not one of the views.',
  'setting.views': 'The views are {names}.',
  'setting.notTransform': '"{text}" is not one of the transforms.',
  'setting.transforms': 'The transforms are {names}.',
  'setting.badId': '"{text}" cannot be an id. Use letters, digits and hyphens, as in "red-blue".',
  'setting.badDigits': '"digits" is "{text}". Give a whole number from 0 to {limit}.',
  'when.tooMany': 'This game is past the limit of {limit} "when" tables.',
  'when.missingLine': 'This table has no "when" line above it, as the others have. Add one.',
  'when.incomplete': 'Name a player and a move here, as in "when Carol: Left, Dave: Up".',
  'when.playerTwice': 'This line names "{player}" twice. Keep one.',
  'when.repeated': 'An earlier table is for these same moves. Change one of them.',
  'when.missingTable':
    'There is no table for "when {line}". Add it, or check the spelling of its moves.',
  'when.unknownPlayer': '"{player}" is not one of the third and later players.',
  'when.players': 'The players after the first two are {names}.',
  'when.addPlayer': 'Add the name to "players".',
  'when.noMove': 'This line gives no move for "{player}". Add one.',
  'longForm.orMatrix':
    'This could be one row for each outcome, with the moves in the first {count} columns, or a matrix of {width} columns. For outcomes, put the word "payoff" in the heading of each column of payoffs. For a matrix, add the line "columns: {labels}".',
  'longForm.noMove': 'A move is missing from this row. Name one for each player.',
  'longForm.twoRows': 'The outcome ({moves}) has two rows. Keep one.',
  'longForm.noRow': 'The outcome ({moves}) has no row. Add it, or check the spelling of its moves.',
  'brackets.matricesOrPairs':
    'This could be two matrices, one for each player, or one matrix of pairs. Write the pairs in round brackets, or the matrices as A = [[…]] and B = [[…]].',
  'brackets.closesNothing': 'This ] closes nothing. Remove it.',
  'brackets.neverClosed': 'This {opening} is never closed. Add its {closing}.',
  'brackets.outsideRows':
    'This stands outside the rows of the matrix. Move it into one, or remove it.',
  'brackets.function':
    'The function "{name}" is not applied to this matrix. Remove it, and write out the entries that it gives.',
  'brackets.unusedName':
    '"{text}" is not used, because these lists are read as the rows of one matrix. Remove the name or, if the list is a whole matrix, put it in double brackets.',
  'tex.noTable': 'There is no table here. Give a tabular, array, matrix or game environment.',
  'tex.secondTable':
    'This second table could be another game, or the second player\'s payoffs. Keep one game in a file, or write "A =" before the first player\'s matrix and "B =" before the second\'s, with no other text between them.',
  'tex.neverClosed': 'This {opening} is never closed. Add {closing}.',
  'tex.statedRows': 'This says {stated} rows, but the table has {found}. Correct one of them.',
  'tex.statedColumns':
    'This says {stated} columns, but the table has {found}. Correct one of them.',
  'tex.needsBraces': '{command} needs its rows in braces.',
  'tex.arithmetic':
    'This matrix has a factor or an exponent, which is not applied. Write out its entries.',
  'tex.macroInLabel':
    'The macro {macro} is not expanded, so it would show in this label. Write the label without it.',
  'html.secondTable':
    "This second table could be another game, or the second player's payoffs. Keep one table, or give each of two tables a <caption> with its player's name.",
  'html.outsideCells':
    '"{text}" is in the table, but in none of its cells. Move it into a cell, or remove it.',
  'html.unreadable':
    'This <{tag}> inside a cell cannot be read. Write the content of the cell as plain text, and close each tag.',
  'html.tooDeep': 'Tags are nested past the limit of {limit} levels.',
} as const;
