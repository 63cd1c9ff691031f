import { Rational, type LinearProgram, type Mix, type Program } from '@payoffwiki/solver';
import {
  bullets,
  formula,
  heading,
  joined,
  paragraph,
  strong,
  variable,
  type Block,
  type Inline,
} from '../document.ts';
import { assignments, displayed, lineName, system, variables } from '../parts/algebra.ts';
import { MOST_CELLS } from '../parts/left-out.ts';
import { playsMix, sentence } from '../parts/mixes.ts';
import { payoffTables } from '../parts/payoff-table.ts';
import { foldedIf } from '../parts/steps.ts';
import { cellCount, type Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: linearProgramView, mostCells: MOST_CELLS };

const MOST_CELLS_UNFOLDED = 25;

function linearProgramView(scene: Scene): Block[] {
  const { words, numerals } = scene;
  const linear = scene.analysis.linearProgram();
  const programs = linear.programs.flatMap((program) => {
    const solution = assignments(
      scene,
      unknownsOf(scene, program.player),
      program.solution.map((x) => numerals.exact(x)),
    );
    const solved = words.say('program.solution', { solution, total: numerals.exact(linear.total) });
    return [...programBlocks(scene, program), paragraph(solved)];
  });
  const working = [...shiftBlocks(scene, linear), ...programs];
  const mixes = linear.programs.map(({ mix }) => mix);
  return [
    heading(words.say('program.title')),
    ...foldedIf(cellCount(scene.game) > MOST_CELLS_UNFOLDED, words.say('program.both'), working),
    ...wayBack(scene, linear, mixes, words.say('program.duality')),
  ];
}

export function unknownsOf({ game }: Scene, player: number): Inline[] {
  return variables(player === 0 ? 'x' : 'y', game.moves[player]!.length);
}

export function shiftBlocks(scene: Scene, { shift, shifted }: LinearProgram): Block[] {
  const { words, amounts, names } = scene;
  const values = { shift: amounts.working(shift), v: variable('v'), player: names.player(0) };
  if (shift.sign === 0) return [paragraph(words.say('program.positive', values))];
  return [
    paragraph(words.say('program.shift', values)),
    ...payoffTables(scene, {
      caption: words.say('program.shifted', values),
      content: ([row, column]) => amounts.working(shifted[row!]![column!]!),
    }),
  ];
}

export function programBlocks(scene: Scene, { player, goal, constraints }: Program): Block[] {
  const { words, names, game } = scene;
  const unknowns = unknownsOf(scene, player);
  const values = {
    player: names.player(player),
    opponent: names.player(1 - player),
    moves: names.moves(
      player,
      game.moves[player]!.map((_, move) => move),
    ),
    unknowns: words.list(unknowns),
    v: variable('v'),
    reciprocal: formula('1/', variable('v')),
    objective: formula(joined(unknowns, ' + ')),
    signs: formula(joined(unknowns, ', '), ' ≥ 0'),
  };
  const lines = constraints.map((coefficients, move) => ({
    name: lineName(scene, 1 - player, move),
    coefficients,
    relation: goal === 'maximise' ? '≤' : '≥',
    bound: '1',
  }));
  const reasoning = [`program.aim.${goal}`, 'program.variables', `program.${goal}`].map((key) =>
    words.say(key, values),
  );
  return [paragraph(words.sentences(...reasoning)), system(scene, unknowns, lines)];
}

/** From the programs' optimum to the value and mixes of the game as it was given. */
export function wayBack(
  scene: Scene,
  { total, shift, value }: Pick<LinearProgram, 'total' | 'shift' | 'value'>,
  mixes: readonly Mix[],
  lead?: Inline,
): Block[] {
  const { words, amounts, numerals } = scene;
  const v = variable('v');
  const shiftedValue = numerals.exact(Rational.ONE.dividedBy(total));
  const result = strong(amounts.concludedPayoff(value));
  const found = words.say('program.back', {
    optimum: formula('1/', v, ' = ', numerals.exact(total)),
    shifted: formula(v, ' = ', shiftedValue),
  });
  const unshifted =
    shift.sign === 0
      ? [paragraph(words.sentences(lead, found, words.say('program.value', { value: result })))]
      : [
          paragraph(words.sentences(lead, found, words.say('program.unshift'))),
          displayed([shiftedValue, ' − ', amounts.working(shift), ' = ', result]),
        ];
  return [
    ...unshifted,
    paragraph(words.say('program.mixes', { v })),
    bullets(mixes.map((mix, player) => sentence(scene, playsMix(scene, player, mix)))),
  ];
}
