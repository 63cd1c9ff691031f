export const math = {
  'math.arithmetic':
    '"{link}" is wrong. The left side comes to {left}, and the right side to {right}.',
  'math.remainder':
    '"{link}" is wrong. Modulo {modulus}, the left side comes to {left}, and the right side to {right}.',
  'math.never':
    '"{link}" is wrong. The left side comes to {left}, and the right side to {right}, so no value makes it true.',
  'math.rewriting':
    '"{second}" is not another way to write "{first}". At {at}, the line before comes to {left}, and this line to {right}.',
  'math.solution':
    '{at} does not solve "{equation}". There the left side comes to {left}, and the right side to {right}.',
  'math.unrelated': '"{second}" does not follow from "{first}". They have no solution in common.',
  'math.step.first':
    '"{second}" does not follow from "{first}". At {at}, the earlier statement is true and the later one is false.',
  'math.step.second':
    '"{second}" is not equivalent to "{first}". At {at}, the later statement is true and the earlier one is false.',
  'math.onlySolution': 'The solution is {value}.',
  'math.write': 'If the rest is right, write {number}.',
} as const;
