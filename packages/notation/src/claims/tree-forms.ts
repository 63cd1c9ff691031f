/** The claims about trees. `@payoffwiki/claims` judges each in a file of its name in `trees/claims/`. */
export const TREE_CLAIMS = {
  'tree-nash': { name: 'nash', takes: '', gives: 'behaviour' },
  spe: { takes: '', gives: 'behaviour' },
  pbe: { takes: '', gives: 'assessment' },
  'tree-payoff': { name: 'payoff', takes: 'PLAYER, PROFILE', gives: 'payoff' },
  'tree-value': { name: 'value', takes: '', gives: 'payoff' },
  'tree-favours': { name: 'favours', takes: '', gives: 'player', alias: 'favors' },
  'tree-pure-equilibria': { name: 'pure-equilibria', takes: '', gives: 'count' },
  'pure-spe': { takes: '', gives: 'count' },
  path: { takes: '', gives: 'path' },
  subgames: { takes: '', gives: 'count' },
  strategies: { takes: 'PLAYER', gives: 'count' },
  belief: { takes: 'SET, PROFILE', gives: 'belief' },
} as const;
