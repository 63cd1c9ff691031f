import { sentences } from '@payoffwiki/messages';
import type { Threshold } from '@payoffwiki/solver';
import { CannotJudge } from '../cannot-judge.ts';
import type { Question } from '../judge.ts';
import { mixOf } from '../numerals.ts';
import { reasonMessage } from '../reason-message.ts';
import { refuteEquilibrium } from './equilibria.ts';
import { requireRational } from './payoffs-of.ts';

/** The steps behind a `threshold` claim, whose plays are its two profiles in turn. */
export function thresholdOf(question: Question): Threshold {
  const { game, plays, analysis } = question;
  const count = game.players.length;
  const mixes = plays.map((play, at) => mixOf(play, game.moves[at % count]!.length));
  requireRational(mixes.flat());
  const exact = mixes.map((mix) => mix.map(({ value }) => value));
  const [path, punishment] = [exact.slice(0, count), exact.slice(count)];
  const deviation = refuteEquilibrium(punishment, question);
  if (!deviation) return analysis.threshold(path, punishment);
  throw new CannotJudge(
    sentences({ key: 'repetition.emptyThreat' }, reasonMessage(deviation, question)),
  );
}
