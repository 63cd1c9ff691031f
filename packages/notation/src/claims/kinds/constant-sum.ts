import { Rational, type Outcome } from '@payoffwiki/solver';
import { nearest } from '@payoffwiki/messages';
import { excerpt } from '@payoffwiki/messages';
import { CLASS_NAMES } from '../answer.ts';
import { ClaimFault } from '../claim.ts';
import { readPlayer } from '../read/names.ts';
import { isNone, readOutcomes } from '../read/plays.ts';
import type { Reason } from '../reason.ts';
import type { Definition, Question, Stated } from './definition.ts';
import { profileOf } from './payoffs-of.ts';
import { refuteEquilibrium } from './nash.ts';

export function requireConstantSum(
  { analysis, game }: Question,
  lack: string,
  fix: string,
): Rational {
  const total = analysis.constantSum();
  if (total) return total;
  const cause =
    game.players.length === 2 ? 'is not constant-sum' : `has ${game.players.length} players`;
  throw new ClaimFault(`This game ${cause}, so it ${lack}. ${fix}`);
}

function favoured(question: Question): [number | undefined, Reason] {
  const total = requireConstantSum(
    question,
    'has no value to favour anyone',
    'Claim payoff(PLAYER, PROFILE).',
  );
  const { value, favoured: player } = question.analysis.solution();
  return [player, { kind: 'even-split', value, half: total.dividedBy(Rational.of(2)) }];
}

export const favours: Definition<Stated<'player' | 'none'>> = {
  takes: '',
  gives: 'PLAYER',
  read: (span, reader) =>
    isNone(span) ? { kind: 'none' } : { kind: 'player', player: readPlayer(span, reader) },
  solve(question) {
    const [player] = favoured(question);
    return player === undefined ? { kind: 'none' } : { kind: 'player', player };
  },
  refute(written, question) {
    const [player, reason] = favoured(question);
    return player === (written.kind === 'player' ? written.player : undefined) ? undefined : reason;
  },
};

function saddlesOf(question: Question): readonly Outcome[] {
  requireConstantSum(question, 'has no saddle points', 'Claim an equilibrium with "nash".');
  return question.analysis.pureEquilibria();
}

export const saddle: Definition<Stated<'outcomes' | 'none'>> = {
  takes: '',
  gives: '(MOVE, MOVE)',
  read: (span, reader) =>
    isNone(span) ? { kind: 'none' } : { kind: 'outcomes', outcomes: readOutcomes(span, reader) },
  solve(question) {
    const outcomes = saddlesOf(question);
    return outcomes.length > 0 ? { kind: 'outcomes', outcomes } : { kind: 'none' };
  },
  refute(written, question) {
    const claimed = written.kind === 'outcomes' ? written.outcomes : [];
    const saddles = saddlesOf(question);
    const stray = firstNotIn(claimed, saddles);
    if (stray) {
      const profile = profileOf(
        stray.map((move) => ({ move })),
        question.game,
      );
      return { ...refuteEquilibrium(profile, question)!, kind: 'not-a-saddle', outcome: stray };
    }
    const missing = firstNotIn(saddles, claimed);
    return missing && { kind: 'missing-saddle', outcome: missing };
  },
};

function firstNotIn(outcomes: readonly Outcome[], others: readonly Outcome[]): Outcome | undefined {
  const keys = new Set(others.map(String));
  return outcomes.find((outcome) => !keys.has(String(outcome)));
}

export const specialClass: Definition<Stated<'class' | 'none'>> = {
  takes: '',
  gives: 'CLASS',
  several: true,
  read(span) {
    if (isNone(span)) return { kind: 'none' };
    const typed = span.text.toLowerCase().replace(/\s+/g, '-');
    const name = CLASS_NAMES.find((known) => known === typed);
    if (name) return { kind: 'class', name };
    const close = nearest(typed, CLASS_NAMES);
    const fix = close ? `Did you mean "${close}"?` : `Write ${CLASS_NAMES.join(', ')} or none.`;
    throw new ClaimFault(`"${excerpt(span.text)}" is not a class of games. ${fix}`, span.start);
  },
  solve({ analysis }) {
    const [first] = analysis.specialClasses();
    return first ? { kind: 'class', name: first.name } : { kind: 'none' };
  },
  refute(written, { analysis }) {
    const names = analysis.specialClasses().map(({ name }) => name);
    const right = written.kind === 'class' ? names.includes(written.name) : names.length === 0;
    return right ? undefined : { kind: 'differs' };
  },
};
