export const letters = {
  'let.syntax':
    '"{text}" is not a number or an expression. Use numbers, letters, brackets and + - * / ^.',
  'let.division-by-zero': '"{text}" divides by zero. Change its divisor.',
  'let.power': 'In "{text}" an exponent is not a whole number. Only whole powers can be used.',
  'let.ambiguous': '"{text}" can be read in two ways. Add brackets, as in (1/2)x or 1/(2x).',
  'let.tooLarge': '"{text}" is too large to work out. Use fewer letters or lower powers.',
  'let.unknownLetter': '"{name}" is not declared. Add it to "let", or check its spelling.',
  'let.declared': 'The declared letters are: {names}.',
  'let.notCondition':
    '"{text}" is not a condition. Compare two expressions, as in "a > 0" or "0 < V < C".',
  'let.roots':
    '"{text}" has a square root that cannot be used. A comparison may hold the root of one number, as in "a > (1 + sqrt(5))/2".',
  'let.noLetters': '"let" names no letter. Write, for example, "let: a > 0".',
  'let.tooMany': 'A block may have at most {limit} letters. Write numbers in place of some.',
  'let.largeTable':
    'A table with letters may have at most {limit} payoffs. Write numbers in place of the letters.',
  'let.noValues':
    'No whole numbers or fractions were found that fit "{text}". Check the direction of each sign.',
  'let.dividesByZero': '"{text}" divides by zero at {at}. Exclude that in "let", with >, < or ≠.',
  'let.mayDivideByZero':
    '"{text}" may divide by zero at allowed values. Say in "let" that its divisor is not zero, with >, < or ≠.',
  'let.needsBars':
    '"{text}" has a letter, so the cells of this table need bars, tabs or & between them.',
  'let.leftOut': 'The game uses the letter {name}, which this "let" leaves out. Add it.',
  'let.eliminate':
    '"eliminate" needs numbers, and this game has free letters. Give them values with "at", or use "only" and claim "dominated-by".',
  'let.numbersOnly':
    'The format {format} takes numbers only, and this game has free letters. Give them values with a line such as "at: {at}".',
  'at.notValue': '"{text}" does not give a letter a value. Write, for example, "at: V = 2, C = 3".',
  'at.twice': '{name} is given a value twice. Remove one.',
  'at.outside':
    '"{text}" is outside the range of the letters, which is {range}. Choose other values, or change "let".',
  'at.noLetters':
    'This game has no letters. Declare them with "let" in the block that holds the table, or remove this line.',
  'at.dividesByZero': 'A payoff divides by zero at these values. Choose others.',
  'letters.viewNeedsNumbers':
    'The view "{view}" needs numbers, and this game has free letters. Show it in a block with "from" and a line such as "at: {at}".',
  'letters.viewNeedsLetters':
    'The view "{view}" needs a free letter, such as "let: a > 0" declares.',
  'letters.undecided':
    '"{text}" cannot be judged: no proof was found, and no values at which it fails. Narrow it with "when", or give all letters but one a value with "at".',
  'letters.noAnswerAt': 'The claim has no answer at {at}. Exclude those values with "when".',
  'letters.varies':
    'No one answer was found that is right for all the allowed values. Narrow them with "when", as in "value when a > 1".',
  'letters.never':
    'No allowed values fit "{text}", so the claim says nothing. Change the condition.',
  'letters.iffNeedsAnswer': 'A claim with "iff" needs an answer. Write one, or use "when".',
  'letters.otherWord':
    'Write "when" or "iff" in place of "{text}". "when" narrows the values, and "iff" also says that the claim fails at all others.',
  'letters.twoConditions':
    'A claim can have only one "when" or "iff". Join the comparisons with "and", or narrow the range in "let".',
  'letters.notMix':
    'A mix in the claim becomes "{mix}". Probabilities cannot be negative, and must add up to 1.',
  'letters.needsNumbers':
    'This cannot be judged in this game while it has free letters. Claim it of a block with "from" and a line such as "at: {at}".',
  'reason.fails-at': 'It fails at {at}.',
  'reason.fails-at.because': 'It fails at {at}. {cause}',
  'reason.fails-at.division': 'It divides by zero at {at}.',
  'reason.holds-at': 'It also holds at {at}, where the condition is false.',
  'reason.holds-anyway': 'It holds, although the condition is false.',
  'letters.changeIff': 'Change the condition, or write "when" in place of "iff".',
  'letters.rightThere': 'At those values, the solver gives {answer}.',
  'letters.rightEverywhere': 'An answer that is right for all the values is {answer}.',
} as const;
