import { Rational } from '@payoffwiki/solver';
import type { Stated } from '../../answer.ts';
import type { TreeJudge } from '../question.ts';

export const judge: TreeJudge<Stated<'player' | 'none'>> = {
  solve({ analysis }) {
    const player = analysis.solution().favoured;
    return player === undefined ? { kind: 'none' } : { kind: 'player', player };
  },
  refute(written, { analysis }) {
    const { value, favoured } = analysis.solution();
    if (favoured === (written.kind === 'player' ? written.player : undefined)) return undefined;
    const half = analysis.constantSum()!.dividedBy(Rational.of(2));
    return { kind: half.sign === 0 ? 'even-split.zero' : 'even-split', value, half };
  },
};
