export const everyday = {
  'implied.pairs':
    '“{setting}” needs one number in each cell, and this table gives the payoffs of every player. Keep only the row player’s, or remove the setting.',
  'implied.notSquare': 'A symmetric game has as many rows as columns, and this table is {shape}.',
  'implied.otherOrder':
    'The rows and the columns name the same moves in different orders. A symmetric game needs one order for both.',
  'implied.both':
    '“sum” and “payoffs: symmetric” both say what the column player gets. Keep one of them.',
  'implied.costsAndGains': 'The payoffs cannot be both costs and gains. Keep one of the two words.',
  'implied.badSum':
    '“{text}” is not a number. Write what the two payoffs of each cell add up to, as in “sum: 1”.',
} as const;
