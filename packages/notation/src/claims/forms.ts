import type { Takes } from './read/subject.ts';
import type { Gives } from './shapes.ts';
import { TREE_CLAIMS } from './tree-forms.ts';

export interface Form {
  /** The name that is typed, where that is not the key. */
  readonly name?: string;
  readonly alias?: string;
  readonly takes: Takes;
  readonly gives: Gives;
}

/** Every claim about tables, and how it is written. `@payoffwiki/claims` has a file of the same name that judges it. */
export const CLAIMS = {
  value: { takes: '', gives: 'payoff' },
  favours: { takes: '', gives: 'player', alias: 'favors' },
  strategy: { takes: 'PLAYER', gives: 'mix' },
  probability: { name: 'strategy', takes: 'PLAYER, MOVE', gives: 'probability' },
  saddle: { takes: '', gives: 'cells-or-none' },
  maximin: { takes: 'PLAYER', gives: 'payoff' },
  security: { takes: 'PLAYER', gives: 'payoff' },
  'maximin-move': { takes: 'PLAYER', gives: 'move' },
  minimax: { takes: 'PLAYER', gives: 'payoff' },
  worst: { takes: 'PLAYER, MOVE', gives: 'payoff' },
  best: { takes: 'PLAYER, MOVE', gives: 'payoff' },
  'dominated-by': { takes: 'PLAYER, MOVE', gives: 'moves-mix-or-none' },
  dominant: { takes: 'PLAYER', gives: 'moves-or-none' },
  survivors: { takes: 'PLAYER', gives: 'moves' },
  'best-response': { takes: 'PLAYER, MIX', gives: 'moves-or-mix' },
  payoff: { takes: 'PLAYER, PROFILE', gives: 'payoff' },
  nash: { takes: '', gives: 'equilibrium' },
  'nash-mix': { name: 'nash', takes: 'PLAYER', gives: 'mix' },
  'nash-probability': { name: 'nash', takes: 'PLAYER, MOVE', gives: 'probability' },
  'nash-payoff': { takes: 'PLAYER', gives: 'payoff' },
  'unique-nash': { takes: '', gives: 'equilibrium' },
  'pure-nash': { takes: '', gives: 'cells-or-none' },
  equilibria: { takes: '', gives: 'count' },
  'pure-equilibria': { takes: '', gives: 'count' },
  'risk-dominant': { takes: '', gives: 'cells-or-none' },
  pareto: { takes: '', gives: 'cells' },
  class: { takes: '', gives: 'class' },
  type: { takes: '', gives: 'type' },
  correlated: { takes: '', gives: 'distribution' },
  ess: { takes: '', gives: 'mix-or-none' },
  threshold: { takes: 'PROFILE then PROFILE', gives: 'factor' },
} as const;

export type Forms = typeof CLAIMS & typeof TREE_CLAIMS;

export type ClaimKind = keyof Forms;

const FORMS: Forms = { ...CLAIMS, ...TREE_CLAIMS };

/** The claims about one kind of game, or about either. */
function kindsOn(game?: 'table' | 'tree'): ClaimKind[] {
  return Object.keys(game ? { table: CLAIMS, tree: TREE_CLAIMS }[game] : FORMS) as ClaimKind[];
}

export function formOf(kind: ClaimKind): Form {
  return FORMS[kind];
}

export function nameOf(kind: ClaimKind): string {
  return formOf(kind).name ?? kind;
}

export function claimNames(game?: 'table' | 'tree'): string[] {
  return [...new Set(kindsOn(game).map(nameOf))];
}

/** Claims that share a name differ in what their brackets hold. */
export function kindsNamed(word: string, game?: 'table' | 'tree'): ClaimKind[] {
  const name = word.normalize('NFKC').toLowerCase();
  return kindsOn(game).filter((kind) => nameOf(kind) === name || formOf(kind).alias === name);
}

/** In any letter case. */
export function isClaimName(word: string): boolean {
  return kindsNamed(word).length > 0;
}
