export const common = {
  'common.parts': '{parts}',
  'common.quoted': '"{text}"',
  'common.didYouMean': 'Did you mean "{name}"?',
} as const;
