import { Rational, type Indifference, type Profile, type Reply } from '@payoffwiki/solver';
import {
  bullets,
  formula,
  heading,
  note,
  paragraph,
  strong,
  variable,
  type Block,
  type Inline,
} from '../document.ts';
import {
  assignments,
  inRowTerms,
  lineName,
  relationOf,
  sumOf,
  system,
  variables,
  type Term,
} from '../parts/algebra.ts';
import { isPure } from '../parts/equilibria.ts';
import { MOST_CELLS } from '../parts/left-out.ts';
import { playsMix, playsProfile, sentence } from '../parts/mixes.ts';
import { stepBlocks } from '../parts/steps.ts';
import { cellCount, isConstantSum, type Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';
import { plain } from '../words/plain.ts';

export const view: Drawing = { draw: indifferenceView, mostCells: MOST_CELLS };

const MOST_DERIVED = 20;

export function indifferenceView(scene: Scene): Block[] {
  const { words, analysis } = scene;
  const profiles = profilesToDerive(scene);
  const steps = profiles.map((profile, index) => ({
    // Past the most that are derived, a step counts as too large for any page.
    cells: index < MOST_DERIVED ? 2 * cellCount(scene.game) : Infinity,
    blocks: () => [
      ...(profiles.length > 1
        ? [
            paragraph(
              strong(
                words.say('indifference.number', { number: index + 1, total: profiles.length }),
              ),
            ),
          ]
        : []),
      ...derivation(scene, profile),
    ],
  }));
  const isCutShort = !isConstantSum(scene) && !analysis.equilibria().complete;
  return [
    heading(words.say('indifference.title')),
    paragraph(words.say('indifference.meaning')),
    ...stepBlocks(scene, steps, 1, (count) => words.say('indifference.more', { count })),
    ...(isCutShort
      ? [note(words.sentences(words.say('equilibria.budget'), words.say('budget.raise')))]
      : []),
  ];
}

/** The mixed equilibria, or the pure ones where there is no other kind. */
function profilesToDerive(scene: Scene): Profile[] {
  if (isConstantSum(scene)) return [scene.analysis.solution().strategies];
  const all = scene.analysis.equilibria().equilibria.filter((found) => found.kind === 'rational');
  const mixed = all.filter((found) => !isPure(found));
  return (mixed.length > 0 ? mixed : all).map(({ strategies }) => strategies);
}

function derivation(scene: Scene, profile: Profile): Block[] {
  const sides = scene.analysis.indifference(profile).map((side) => inTableTerms(scene, side));
  return [
    ...guess(scene, sides),
    ...sides.flatMap((side) => [...equations(scene, side), ...check(scene, side)]),
    ...conclusion(scene, profile),
  ];
}

/** The method does not find the supports, and a student should not be left to think that it does. */
function guess({ words, names }: Scene, sides: readonly Indifference[]): Block[] {
  if (sides.every(({ unused }) => unused.length === 0)) return [];
  const uses = sides.map(({ player, support }) =>
    words.say('indifference.uses', {
      player: names.player(player),
      moves: names.moves(player, support),
    }),
  );
  return [paragraph(words.say('indifference.guess', { uses: words.clauses(uses) }))];
}

function conclusion(scene: Scene, profile: Profile): Block[] {
  const { words, amounts, analysis } = scene;
  if (!isConstantSum(scene))
    return [paragraph(words.say('indifference.result', { plays: playsProfile(scene, profile) }))];
  const value = strong(amounts.concludedPayoff(analysis.solution().value));
  return [
    paragraph(words.say('indifference.optimal', { value })),
    bullets(profile.map((mix, player) => sentence(scene, playsMix(scene, player, mix)))),
  ];
}

function inTableTerms(scene: Scene, side: Indifference): Indifference {
  const shown = (payoff: Rational) => inRowTerms(scene, 1 - side.player, payoff);
  const reply = ({ move, coefficients, payoff }: Reply) => ({
    move,
    coefficients: coefficients.map(shown),
    payoff: shown(payoff),
  });
  return {
    ...side,
    equations: side.equations.map(reply),
    unused: side.unused.map(reply),
    payoff: shown(side.payoff),
  };
}

/** The names that the sentences about one player's mix share. */
function cast(scene: Scene, { player, support, equations: used }: Indifference) {
  const { names, words } = scene;
  const opponent = 1 - player;
  return {
    player: names.player(player),
    opponent: names.player(opponent),
    moves: names.moves(player, support),
    replies: names.moves(
      opponent,
      used.map(({ move }) => move),
    ),
    count: used.length,
    measure: words.say('indifference.measure', {
      player: names.player(isConstantSum(scene) ? 0 : opponent),
    }),
  };
}

function replyName(scene: Scene, side: Indifference, { move }: Reply): Inline {
  return lineName(scene, 1 - side.player, move);
}

function equations(scene: Scene, side: Indifference): Block[] {
  const { words, amounts } = scene;
  const letter = side.player === 0 ? 'p' : 'q';
  if (side.support.length === 1) {
    return [
      paragraph(
        words.say('indifference.pure', {
          ...cast(scene, side),
          payoff: amounts.working(side.payoff),
        }),
      ),
    ];
  }
  const isPair = side.support.length === 2 && side.equations.length === 2 && side.determined;
  return isPair ? inOneUnknown(scene, side, variable(letter)) : inManyUnknowns(scene, side, letter);
}

function inOneUnknown(scene: Scene, side: Indifference, p: Inline): Block[] {
  const { words, names, amounts } = scene;
  const [first, second] = side.support as readonly [number, number];
  const rest = formula('1 − ', p);
  const simplified = side.equations.map(({ coefficients: [a, b] }) => {
    const terms: Term[] = [
      [a!.minus(b!), p],
      [b!, ''],
    ];
    return sumOf(scene, terms[0]![0].sign < 0 && b!.sign > 0 ? terms.toReversed() : terms);
  });
  const lines = side.equations.map((reply, index) => {
    const [a, b] = reply.coefficients as readonly [Rational, Rational];
    const expanded = sumOf(scene, [
      [a, p],
      [b, ['(', rest, ')']],
    ]);
    const steps =
      plain(expanded) === plain(simplified[index]!) ? ['', ''] : ['=', simplified[index]!];
    return [replyName(scene, side, reply), expanded, ...steps];
  });
  const values = cast(scene, side);
  const moves = { first: names.move(side.player, first), second: names.move(side.player, second) };
  return [
    paragraph(
      words.sentences(
        words.say('indifference.pair', { ...values, ...moves, p, rest }),
        words.say('indifference.lines', values),
      ),
    ),
    { kind: 'equations', align: ['left', 'right', 'left', 'left'], lines },
    paragraph(
      words.say('indifference.equal', {
        equation: formula(simplified[0]!, ' = ', simplified[1]!),
        solution: strong(formula(p, ' = ', amounts.concludedProbability(side.mix[first]!))),
        payoff: amounts.concludedPayoff(side.payoff),
      }),
    ),
  ];
}

function inManyUnknowns(scene: Scene, side: Indifference, letter: string): Block[] {
  const { words, amounts } = scene;
  const unknowns = variables(letter, side.support.length);
  const v = variable(isConstantSum(scene) || side.player === 1 ? 'v' : 'w');
  const values = { ...cast(scene, side), unknowns: words.list(unknowns), v };
  const constraints = [
    ...side.equations.map((reply) => ({
      name: replyName(scene, side, reply),
      coefficients: reply.coefficients,
      relation: '=',
      bound: v,
    })),
    { name: '', coefficients: unknowns.map(() => Rational.ONE), relation: '=', bound: '1' },
  ];
  const shares = side.support.map((move) => amounts.concludedProbability(side.mix[move]!));
  return [
    paragraph(
      words.sentences(
        words.say('indifference.many', values),
        words.say('indifference.system', values),
      ),
    ),
    system(scene, unknowns, constraints),
    paragraph(
      words.say(side.determined ? 'indifference.solution' : 'indifference.undetermined', {
        solution: strong(assignments(scene, unknowns, shares)),
        payoff: formula(v, ' = ', amounts.concludedPayoff(side.payoff)),
      }),
    ),
  ];
}

function check(scene: Scene, side: Indifference): Block[] {
  const { words, amounts, numerals } = scene;
  if (side.unused.length === 0) return [];
  const lines = side.unused.map((reply) => {
    const verdict = [
      amounts.working(reply.payoff),
      ` ${relationOf(reply.payoff, side.payoff)} `,
      amounts.working(side.payoff),
    ];
    if (side.support.length === 1 || reply.coefficients.every(({ sign }) => sign === 0))
      return [replyName(scene, side, reply), verdict];
    const terms = reply.coefficients.map((coefficient, index): Term => {
      const share = numerals.exact(side.mix[side.support[index]!]!);
      return [coefficient, coefficient.abs().equals(Rational.ONE) ? share : [' × ', share]];
    });
    return [replyName(scene, side, reply), [sumOf(scene, terms), ' = ', verdict]];
  });
  const wantsLess = scene.game.costs !== (isConstantSum(scene) && side.player === 0);
  const said = words.say(wantsLess ? 'indifference.check.low' : 'indifference.check.high', {
    ...cast(scene, side),
    count: lines.length,
  });
  return [paragraph(said), { kind: 'equations', align: ['left', 'left'], lines }];
}
