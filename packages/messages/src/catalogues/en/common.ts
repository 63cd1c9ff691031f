export const common = {
  unconverted: '{text}',
  'common.parts': '{parts}',
  'common.quoted': '"{text}"',
  'common.didYouMean': 'Did you mean "{name}"?',
} as const;
