import type { Rational, Simplex, Tableau } from '@payoffwiki/solver';
import { cell, columnHeader, heading, paragraph, rowHeader, variable } from '../document.ts';
import type { Block, Cell, Inline, Table } from '../document.ts';
import { assignments, variables } from '../parts/algebra.ts';
import { stepBlocks } from '../parts/steps.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';
import { programBlocks, shiftBlocks, unknownsOf, wayBack } from './linear-program.ts';

/** The solver keeps every tableau, and each is twice the size of the game. */
const MOST_CELLS = 400;

export const view: Drawing = { draw: simplexView, mostCells: MOST_CELLS };

const OPEN_PIVOTS = 2;

function simplexView(scene: Scene): Block[] {
  const { analysis, words, game } = scene;
  const simplex = analysis.simplex();
  const { player, tableaux } = simplex;
  const slacks = variables('s', game.moves[1 - player]!.length);
  const columns = [...unknownsOf(scene, player), ...slacks];
  const steps = tableaux.slice(0, -1).map((tableau, index) => ({
    cells: (tableau.rows.length + 1) * tableau.objective.length,
    blocks: () => [
      tableauTable(scene, tableau, columns, words.say('simplex.tableau', { number: index + 1 })),
      paragraph(pivotStep(scene, tableau, columns, index === 0)),
    ],
  }));
  return [
    heading(words.say('simplex.title')),
    ...setUp(scene, simplex),
    paragraph(
      words.say('simplex.slacks', {
        slacks: words.list(slacks),
        count: slacks.length,
        z: variable('z'),
      }),
    ),
    ...stepBlocks(scene, steps, OPEN_PIVOTS, (count) => words.say('simplex.more', { count })),
    tableauTable(
      scene,
      tableaux.at(-1)!,
      columns,
      words.say('simplex.last', { number: tableaux.length }),
    ),
    paragraph(reading(scene, simplex)),
    ...wayBack(scene, simplex, simplex.strategies),
  ];
}

/** Where the programs are on the page already, it is enough to say which one is solved. */
function setUp(scene: Scene, { player }: Simplex): Block[] {
  const { show } = scene.example;
  if (show.slice(0, show.indexOf('simplex') + 1).includes('linear-program')) {
    return [paragraph(scene.words.say('simplex.solves', { player: scene.names.player(player) }))];
  }
  const linear = scene.analysis.linearProgram();
  return [...shiftBlocks(scene, linear), ...programBlocks(scene, linear.programs[player]!)];
}

function tableauTable(
  scene: Scene,
  { rows, objective, basis, pivot }: Tableau,
  columns: readonly Inline[],
  caption: Inline,
): Table {
  const { words, numerals } = scene;
  const margin = (content: Inline): Cell[] => (pivot ? [{ content, style: 'margin' }] : []);
  const entry = (value: Rational, row: number, column: number): Cell => {
    const content = numerals.exact(value);
    if (pivot?.row !== row || pivot.column !== column) return cell(content);
    return cell({
      kind: 'marked',
      marks: ['highlight', 'box'],
      meaning: words.text('simplex.pivot'),
      content,
    });
  };
  const body = rows.map((entries, row) => {
    const ratio = pivot?.ratios[row];
    const cells = entries.map((value, column) => entry(value, row, column));
    return [
      rowHeader(columns[basis[row]!]!),
      ...cells,
      ...margin(ratio ? numerals.exact(ratio) : '—'),
    ];
  });
  body.push([
    rowHeader(variable('z')),
    ...objective.map((value) => cell(numerals.exact(value))),
    ...margin(''),
  ]);
  const titled = (key: string): Cell => ({ ...columnHeader(words.say(key)), style: 'margin' });
  const head = [titled('simplex.basis'), ...columns.map(columnHeader), titled('simplex.bound')];
  if (pivot) head.push(titled('simplex.ratio'));
  return { kind: 'table', style: 'tableau', caption, head: [head], body };
}

function pivotStep(
  { words, numerals }: Scene,
  { rows, objective, basis, pivot }: Tableau,
  columns: readonly Inline[],
  isFirst: boolean,
): Inline {
  const { row, column, ratios } = pivot!;
  const [entry, ratio] = [objective[column]!, ratios[row]!];
  const couldEnter = columns.filter((_, index) => objective[index]!.equals(entry));
  const couldLeave = basis
    .filter((_, index) => ratios[index]?.equals(ratio))
    .map((index) => columns[index]!);
  const choice = (key: string, tied: readonly Inline[]) =>
    words.say(tied.length > 1 ? `${key}.tied` : key, {
      tied: words.list(tied),
      entering: columns[column]!,
      leaving: columns[basis[row]!]!,
      entry: numerals.exact(entry),
      ratio: numerals.exact(ratio),
      pivot: numerals.exact(rows[row]![column]!),
    });
  return words.sentences(
    choice('simplex.enters', couldEnter),
    isFirst && words.say('simplex.ratios'),
    choice('simplex.leaves', couldLeave),
    isFirst && words.say('simplex.how'),
  );
}

function reading(scene: Scene, { player, primal, dual }: Simplex): Inline {
  const { words, names, numerals } = scene;
  const read = (who: number, values: readonly Rational[]) =>
    assignments(
      scene,
      unknownsOf(scene, who),
      values.map((value) => numerals.exact(value)),
    );
  return words.say('simplex.read', {
    player: names.player(player),
    opponent: names.player(1 - player),
    primal: read(player, primal),
    dual: read(1 - player, dual),
  });
}
