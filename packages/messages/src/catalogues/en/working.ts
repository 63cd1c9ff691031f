export const working = {
  'expect.notComment':
    'This looks like an expect comment, but Markdown reads it as text, so nothing checks it. Start it with <!-- and end it with -->, with plain hyphens, in one paragraph. In a table, write vs in place of a bar.',
  'expression.syntax':
    '"{text}" cannot be read as an expression, at "{part}". Use numbers, letters, +, -, *, /, ^ and brackets, as in 20(1 - p).',
  'expression.division-by-zero': '"{part}" divides by zero, so "{text}" has no value.',
  'expression.power':
    'The exponent of "{part}" is no whole number, so "{text}" cannot be checked exactly.',
  'expression.ambiguous': '"{part}" can be read in two ways. Add brackets or a * to "{text}".',
  'expression.too-large': '"{text}" is too large to work out, at "{part}". Write it more simply.',
  'expression.withRoot':
    'A claim cannot have both letters and square roots. Use a letter in the place of the root.',
  'expression.mixTotal':
    'A mix in "{text}" adds up to {total}, not 1. Write its last probability as 1 minus the others, as in p, 1 - p.',
  'expression.manyCells':
    'A mix with letters may reach at most {limit} cells. Give more moves the probability 0.',
  'expression.onlyPayoff':
    'In a game of numbers, only "payoff" with = or ≠ takes a mix with letters. Give the letters values.',
  'expression.neverRounded': 'A claim with letters is never rounded. Write = and exact numbers.',
  'expression.differsAt': 'At {at} the table gives {right}, and this answer gives {written}.',
  'flag.coverage': 'Show how many numbers of each article are checked, and where the others are',
  'coverage.none': '{file}: no numbers outside its blocks.',
  'coverage.all': {
    one: '{file}: {checked} of {count} number checked.',
    other: '{file}: {checked} of {count} numbers checked.',
  },
  'coverage.some': {
    one: '{file}: {checked} of {count} number checked. Nothing checks this one:',
    other: '{file}: {checked} of {count} numbers checked. Nothing checks these:',
  },
  'coverage.sum': {
    one: 'In all, {checked} of {count} number is checked.',
    other: 'In all, {checked} of {count} numbers are checked.',
  },
  'expression.claimInAnswer':
    '"{text}" holds another claim, which cannot be part of an answer. Make each side a claim of its own, and write the equation between them.',
} as const;
