import { exampleAt, type Example } from '@payoffwiki/notation';
import type { Claim } from '@payoffwiki/notation/internal';
import { analyse } from '@payoffwiki/solver';
import type { ClaimContext } from '../context.ts';
import { NeedsNumbers, NoAnswer, type Decider, type Inquiry } from './decider.ts';
import { Case, Table, type Letters } from './table.ts';
import { attempt, type LetteredGame } from './truth.ts';
import { Terms, WrittenInTable } from './written.ts';

const DECIDERS: Partial<Record<Claim['kind'], Decider>> = Object.assign(
  {},
  ...Object.values(
    import.meta.glob<object>('./deciders/*.ts', { eager: true, import: 'deciders' }),
  ),
);

export function letteredTable(context: ClaimContext, letters: Letters): LetteredGame {
  const { example, analysis } = context;
  return {
    letters,
    settingFor(values) {
      const [table, terms] = [new Table(example.game, letters, values), new Terms(context, values)];
      return { ask: (claim, signs) => ask(claim, new Case(table, signs), terms, example) };
    },
    solvedAt(values) {
      const plain = { ...exampleAt(example, values)!, letters: undefined };
      return { example: plain, analysis: analyse(plain.game, analysis.options) };
    },
  };
}

function ask(claim: Claim, at: Case, terms: Terms, { dominance }: Example): [Decider, Inquiry] {
  const decider = DECIDERS[claim.kind];
  if (!decider) throw new NeedsNumbers();
  const { table } = at;
  const written = new WrittenInTable(at, terms);
  const plays = claim.plays.map((play, index) => {
    if ('move' in play) return table.pureMix(index % table.players.length, play.move);
    const mix = attempt(() => play.mix.map((numeral) => written.value(numeral)));
    if (typeof mix === 'string' || !at.isDistribution(mix)) throw new NoAnswer();
    return mix;
  });
  return [decider, { at, written, plays, dominance, player: claim.player, move: claim.move }];
}
