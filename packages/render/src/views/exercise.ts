import { writeBlock, type View } from '@payoffwiki/notation';
import { judgeLine, viewMisfit } from '@payoffwiki/claims';
import { bullets, note, paragraph, strong, type Block, type Inline } from '../document.ts';
import { wordClaim, wordVerdict } from '../parts/ask.ts';
import { MOST_CELLS } from '../parts/left-out.ts';
import { hasFreeLetters } from '../parts/letters.ts';
import { markedTables } from '../parts/marks.ts';
import { payoffTables } from '../parts/payoff-table.ts';
import { cellCount, isConstantSum, type Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';
import { casesView } from './cases.ts';
import { dominanceView } from './dominance.ts';
import { view as envelope } from './envelope.ts';
import { indifferenceView } from './indifference.ts';
import { view as linearProgram } from './linear-program.ts';
import { repeatedView } from './repeated.ts';
import { replicatorView } from './replicator.ts';
import { solutionView } from './solution.ts';

export const view: Drawing = { draw: exerciseView, mostCells: MOST_CELLS, opensWithTable: true };

const MOST_CELLS_BY_HAND = 25;

/** Reads whole without script. A script finds its parts by their classes and data attributes. */
function exerciseView(scene: Scene): Block[] {
  const { example, words } = scene;
  const blocks = [
    paragraph(strong(words.say('exercise.title'))),
    group('board', payoffTables(scene, { withData: true })),
    group('tasks', [bullets(tasks(scene))]),
    ...questions(scene),
    ...hidden(scene, words.say('exercise.solution'), () => workedSolution(scene)).map((fold) =>
      group('worked', [fold]),
    ),
  ];
  if (scene.medium === 'terminal') return blocks;
  // With free letters, only the questions can be answered on the page.
  if (hasFreeLetters(scene) && example.asks.length === 0) return [group('exercise', blocks)];
  const data = { payoffExercise: writeBlock({ ...example, expects: [] }) };
  return [{ kind: 'group', name: 'exercise', data, blocks }];
}

function group(name: string, blocks: Block[]): Block {
  return { kind: 'group', name, blocks };
}

/** A terminal cannot fold, so there the answers are left out. */
function hidden({ medium }: Scene, summary: Inline, blocks: () => Block[]): Block[] {
  return medium === 'terminal' ? [] : [{ kind: 'fold', summary, blocks: blocks() }];
}

/** The same for every game of a kind, so that the questions hint at no answer. */
function tasks(scene: Scene): Inline[] {
  if (hasFreeLetters(scene)) return [scene.words.say('exercise.cases')];
  const keys = isConstantSum(scene)
    ? ['dominated', 'saddles', 'value']
    : ['dominated', 'pure', 'mixed'];
  return keys.map((key) => scene.words.say(`exercise.${key}`));
}

function questions(scene: Scene): Block[] {
  const { example, analysis, words } = scene;
  const asked = example.asks.flatMap((line, index): Block[] => {
    const judgement = judgeLine(line, example, analysis);
    // The checker reports such a line as an error.
    if (judgement.status === 'error') return [];
    const blocks = [
      paragraph([`${index + 1}. `, wordClaim(scene, judgement.claim, judgement.answer)]),
      ...hidden(scene, words.say('ask.answer'), () => [paragraph(wordVerdict(scene, judgement))]),
    ];
    return [{ kind: 'group', name: 'ask', data: { ask: String(index) }, blocks }];
  });
  // The first task strikes moves out, which changes what is true of the rest.
  const scope = hasFreeLetters(scene) ? [] : [note(words.say('exercise.original'))];
  return asked.length > 0
    ? [group('asks', [paragraph(strong(words.say('ask.title'))), ...scope, ...asked])]
    : [];
}

function workedSolution(scene: Scene): Block[] {
  const repeated = asksAbout(scene, 'threshold', 'repeated') ? repeatedView(scene) : [];
  if (hasFreeLetters(scene)) return [...casesView(scene), ...repeated];
  return [
    ...markedTables(scene),
    ...solutionView(scene),
    ...dominanceView(scene),
    ...(callsForMixing(scene) ? [...findingTheMoves(scene), ...indifferenceView(scene)] : []),
    ...(asksAbout(scene, 'ess', 'replicator') ? replicatorView(scene) : []),
    ...repeated,
  ];
}

/**
 * Past two moves each, indifference needs to know which moves are used. A graph shows that where one
 * player has two moves, and a linear program otherwise. The block may show either already.
 */
function findingTheMoves(scene: Scene): Block[] {
  const { example, analysis, game } = scene;
  if (!isConstantSum(scene) || cellCount(game) <= 4 || cellCount(game) > MOST_CELLS_BY_HAND)
    return [];
  if (!viewMisfit('envelope', example, analysis)) {
    return example.show.includes('envelope') ? [] : envelope.draw(scene);
  }
  return example.show.includes('linear-program') ? [] : linearProgram.draw(scene);
}

/** Whether a question has this claim, and the view that explains it fits the game. */
function asksAbout({ example, analysis }: Scene, claim: string, explanation: View): boolean {
  const isAsked = example.asks.some(({ text }) => text.trimStart().toLowerCase().startsWith(claim));
  return isAsked && !viewMisfit(explanation, example, analysis);
}

function callsForMixing(scene: Scene): boolean {
  const { game, analysis } = scene;
  if (game.players.length > 2) return false;
  const pure = analysis.pureEquilibria().length;
  return isConstantSum(scene) ? pure === 0 : analysis.equilibria().equilibria.length > pure;
}
