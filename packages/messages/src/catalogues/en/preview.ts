export const preview = {
  'preview.note': 'Note',
  'preview.tip': 'Tip',
  'preview.caution': 'Caution',
  'preview.danger': 'Danger',
  'preview.solving': 'Solving the games…',
  'preview.failed': 'Payoff Wiki could not draw this page: {cause}. Edit the page to try again.',
} as const;
