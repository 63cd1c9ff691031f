export const preview = {
  'preview.solving': 'Solving the games…',
  'preview.failed': 'Payoff Wiki could not draw this page: {cause}. Edit the page to try again.',
} as const;
