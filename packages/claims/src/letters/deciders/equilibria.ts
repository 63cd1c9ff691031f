import type { Quotient } from '@payoffwiki/algebra';
import type { Outcome } from '@payoffwiki/solver';
import type { Play, Statement } from '../../answer.ts';
import { plus, whole } from '../arithmetic.ts';
import { amount, mixStatement, NeedsNumbers, NoAnswer, playOf } from '../decider.ts';
import type { Deciders, Inquiry, Span } from '../decider.ts';
import { answers, constantSum, equilibriaOf, facesOf, hasContinuum } from '../equilibria.ts';
import { playerVertices, type Equilibrium, type Vertex } from '../equilibria.ts';
import type { Case } from '../table.ts';
import { isRoundedPlay, playIn } from '../written.ts';

function requireConstantSum(at: Case): Quotient {
  const total = constantSum(at);
  if (!total) throw new NoAnswer();
  return total;
}

/** `strategy` needs a constant sum, or only one equilibrium. */
function requireStrategy(inquiry: Inquiry): Inquiry {
  if (!constantSum(inquiry.at) && equilibriaOf(inquiry.at).length > 1) throw new NoAnswer();
  return inquiry;
}

const first = ({ at }: Inquiry) => equilibriaOf(at)[0]!;
const gainIn = (pair: Equilibrium, player: number) => pair[1 - player]!.replyGain();

const cells = (outcomes: readonly Outcome[]): Statement =>
  outcomes.length > 0 ? { kind: 'outcomes', outcomes } : { kind: 'none' };

const profileOf = (pair: Equilibrium): Statement => ({
  kind: 'profile',
  plays: pair.map((vertex) => playOf(vertex.mix())),
});

function spansOver(at: Case, player: number, measure: (vertex: Vertex) => Quotient): Span[] {
  return facesOf(at, player).map((face) => {
    const values = face.map(measure);
    return [at.smallest(values), at.largest(values)];
  });
}

const chanceSpans = ({ at, player, move }: Inquiry) =>
  spansOver(at, player, (vertex) => vertex.mix()[move]!);

/** Rounded numbers are compared with each equilibrium, which settles it unless there is a continuum. */
function roundsSome(at: Case, fits: (pair: Equilibrium) => boolean): boolean {
  if (equilibriaOf(at).some(fits)) return true;
  if (hasContinuum(at)) throw new NeedsNumbers();
  return false;
}

function isEquilibrium(plays: readonly Play[], { at, written }: Inquiry): boolean {
  if (plays.some(isRoundedPlay))
    return roundsSome(at, (pair) =>
      plays.every((play, who) => written.isPlay(play, pair[who]!.mix())),
    );
  const profile = plays.map((play, player) => written.mix(play, player));
  return profile.every((mix) => at.isDistribution(mix)) && at.isEquilibrium(profile);
}

/** If any mix of the opponent makes an equilibrium with this one, a vertex does. */
function isPartOfEquilibrium(play: Play, { at, player, written }: Inquiry): boolean {
  if (isRoundedPlay(play))
    return roundsSome(at, (pair) => written.isPlay(play, pair[player]!.mix()));
  const mix = written.mix(play, player);
  if (!at.isDistribution(mix)) return false;
  const support = [...mix.keys()].filter((move) => at.signs.of(mix[move]!) > 0);
  const others = playerVertices(at, 1 - player).filter((other) => answers({ support }, other));
  const gains = at.table.moveGains(1 - player, [mix, mix]);
  return others.some((other) => other.support.every((move) => at.isLargest(gains[move]!, gains)));
}

export const deciders: Deciders = {
  value: {
    solve(inquiry) {
      requireConstantSum(inquiry.at);
      return amount(inquiry.at.table.inUnits(gainIn(first(inquiry), 0)));
    },
  },
  favours: {
    solve(inquiry) {
      const total = requireConstantSum(inquiry.at);
      const gain = gainIn(first(inquiry), 0);
      const side = inquiry.at.compare(plus(gain, gain), total);
      return side === 0 ? { kind: 'none' } : { kind: 'player', player: side > 0 ? 0 : 1 };
    },
  },
  saddle: {
    solve({ at }) {
      requireConstantSum(at);
      return cells(at.pureEquilibria());
    },
  },
  'pure-nash': { solve: ({ at }) => cells(at.pureEquilibria()) },
  'pure-equilibria': { solve: ({ at }) => amount(whole(at.pureEquilibria().length)) },
  equilibria: {
    solve: ({ at }) =>
      hasContinuum(at) ? { kind: 'infinite' } : amount(whole(equilibriaOf(at).length)),
  },
  nash: {
    solve(inquiry) {
      const [pure] = inquiry.at.pureEquilibria();
      return pure
        ? { kind: 'profile', plays: pure.map((move) => ({ move })) }
        : profileOf(first(inquiry));
    },
    holds: ({ plays }, inquiry) => isEquilibrium(plays, inquiry),
  },
  'unique-nash': {
    solve(inquiry) {
      if (equilibriaOf(inquiry.at).length > 1) throw new NoAnswer();
      return profileOf(first(inquiry));
    },
    holds: ({ plays }, inquiry) =>
      equilibriaOf(inquiry.at).length === 1 && isEquilibrium(plays, inquiry),
  },
  strategy: {
    solve: (inquiry) => mixStatement(first(requireStrategy(inquiry))[inquiry.player]!.mix()),
    holds: (answer, inquiry) => isPartOfEquilibrium(playIn(answer), requireStrategy(inquiry)),
  },
  probability: {
    solve: (inquiry) =>
      amount(first(requireStrategy(inquiry))[inquiry.player]!.mix()[inquiry.move]!),
    spans: (inquiry) => chanceSpans(requireStrategy(inquiry)),
  },
  'nash-mix': {
    solve: (inquiry) => mixStatement(first(inquiry)[inquiry.player]!.mix()),
    holds: (answer, inquiry) => isPartOfEquilibrium(playIn(answer), inquiry),
  },
  'nash-probability': {
    solve: (inquiry) => amount(first(inquiry)[inquiry.player]!.mix()[inquiry.move]!),
    spans: chanceSpans,
  },
  'nash-payoff': {
    solve: (inquiry) => amount(inquiry.at.table.inUnits(gainIn(first(inquiry), inquiry.player))),
    spans: ({ at, player }) =>
      spansOver(at, 1 - player, (other) => at.table.inUnits(other.replyGain())),
  },
};
