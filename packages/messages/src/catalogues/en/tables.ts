export const tables = {
  'number.notNumber': '"{text}" is not a number.',
  'number.dividesByZero': '"{text}" divides by zero.',
  'number.ambiguous': '"{text}" could be {whole} or {decimal}. Write the one that you mean.',
  'number.tooLong':
    'This number is past the limit of {limit} digits. Round it, or rescale the payoffs.',
} as const;
