import { Rational } from '@payoffwiki/solver';
import {
  testProfile,
  type Arithmetic,
  type Behaviour,
  type ProfileTests,
  type Tree,
} from '@payoffwiki/solver/tree';
import type { Numeral, Play, Stated } from '../answer.ts';
import { compare, isRational, plus, reciprocal, times, type Exact } from '../exact.ts';
import { exactOf, mixOf, numeralOf } from '../numerals.ts';

/** An equilibrium of three players may need a square root. */
const WITH_ROOTS: Arithmetic<Exact> = {
  zero: Rational.ZERO,
  one: Rational.ONE,
  plus,
  times,
  dividedBy: (a, b) => times(a, reciprocal(b)),
  compare,
};

/** For each set, a probability for each of its moves. */
export function mixesOf(plays: readonly Play[], { sets }: Tree): (readonly Numeral[])[] {
  return plays.map((play, set) => mixOf(play, sets[set]!.moves.length));
}

export function behaviourOf(plays: readonly Play[], tree: Tree): Behaviour<Exact> {
  return mixesOf(plays, tree).map((mix) => mix.map(exactOf));
}

export function testsOf(tree: Tree, behaviour: Behaviour<Exact>): ProfileTests<Exact> {
  return testProfile<Exact>(tree, behaviour, WITH_ROOTS);
}

/** A move wherever one is certain. */
export function statedProfile(behaviour: Behaviour<Exact>): Stated<'profile'> {
  const plays = behaviour.map((mix): Play => {
    const move = mix.findIndex((chance) => isRational(chance) && chance.equals(Rational.ONE));
    return move >= 0 ? { move } : { mix: mix.map(numeralOf) };
  });
  return { kind: 'profile', plays };
}
