export const blocks = {
  'reading.moreNames': '{names}…',
  'reading.stopped': 'Reading stopped after {count} faults. Fix those first.',
  'reading.tooManyCells': 'This game is past the limit of {limit} cells.',
  'reading.tooManyPlayers': 'This game is past the limit of {limit} players.',
} as const;
