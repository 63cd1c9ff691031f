import type { TreeEquilibrium } from '@payoffwiki/solver/tree';
import {
  cell,
  columnHeader,
  note,
  paragraph,
  rowHeader,
  strong,
  type Block,
} from '../../document.ts';
import { leftOut, MOST_EQUILIBRIA } from '../../parts/left-out.ts';
import { foldedIf } from '../../parts/steps.ts';
import { orNote, wordRefusal } from '../or-note.ts';
import { playsTable, prose, resultSentence, strategyOf } from '../plays.ts';
import type { TreeScene } from '../scene.ts';

/** Listing every equilibrium can take exponential time, so unasked it is done for small trees only. */
const MOST_SETS_TO_ENUMERATE = 12;
const MOST_ROWS_UNFOLDED = 8;

export function solutionView(scene: TreeScene): Block[] {
  const { tree, analysis, words, all } = scene;
  const set = analysis.forgetfulSet();
  if (set !== undefined) return [note(wordRefusal(scene, { needs: 'perfect-recall', set }))];
  const isConstantSum = analysis.constantSum() !== undefined;
  const first = orNote(scene, () => (isConstantSum ? optimalPlay(scene) : perfectPlay(scene)));
  if (!all && (isConstantSum || tree.players.length === 1)) return first;
  if (!all && tree.sets.length > MOST_SETS_TO_ENUMERATE)
    return [...first, note(words.say('tree.unlisted'))];
  return [...first, ...orNote(scene, () => equilibriaBlocks(scene))];
}

function optimalPlay(scene: TreeScene): Block[] {
  const { analysis, words, names, amounts } = scene;
  const { value, payoffs, favoured, behaviour } = analysis.solution();
  const total = analysis.constantSum()!;
  const stated = words.say(total.sign === 0 ? 'solution.value' : 'solution.share', {
    value: strong(amounts.result(value)),
    player: names.player(0),
    total: amounts.working(total),
    other: names.player(1),
    rest: amounts.payoff(payoffs[1]!),
  });
  const favours =
    favoured === undefined
      ? words.say('solution.fair')
      : words.say('solution.favours', { player: names.player(favoured) });
  return [
    paragraph(words.sentences(stated, favours)),
    ...playsTable(scene, words.say('tree.optimal'), behaviour),
  ];
}

function perfectPlay(scene: TreeScene): Block[] {
  const { analysis, words } = scene;
  const { behaviour, payoffs } = analysis.subgamePerfect();
  const { count } = analysis.pureSubgamePerfect();
  const key = count > 1n ? 'several' : count === 1n ? 'one' : 'none';
  return [
    paragraph(
      words.sentences(
        words.say(`tree.perfect.${key}`, { total: String(count) }),
        resultSentence(scene, behaviour, payoffs),
      ),
    ),
    ...playsTable(scene, words.say('tree.perfect'), behaviour),
  ];
}

function equilibriaBlocks(scene: TreeScene): Block[] {
  const { analysis, words, medium } = scene;
  const { equilibria, incomplete, infinite } = analysis.equilibria();
  const count = equilibria.length;
  if (!incomplete && !infinite && count === 1) return [paragraph(words.say('tree.nash.only'))];
  const key = incomplete ?? (infinite ? 'infinite' : 'all');
  const summary = paragraph(words.say(`tree.nash.${key}`, { total: count }));
  const shown = medium === 'terminal' ? equilibria : equilibria.slice(0, MOST_EQUILIBRIA);
  const rest = { shown: shown.length, count: count - shown.length };
  const isLong = medium === 'page' && count > MOST_ROWS_UNFOLDED;
  return [
    summary,
    ...(count > 0 ? foldedIf(isLong, words.say('tree.nash'), [equilibriaTable(scene, shown)]) : []),
    ...(rest.count > 0 ? [leftOut(scene, words.say('large.list', rest))] : []),
    ...(incomplete === 'budget' ? [note(words.say('budget.raise'))] : []),
  ];
}

function equilibriaTable(scene: TreeScene, equilibria: readonly TreeEquilibrium[]): Block {
  const { tree, analysis, words, names, amounts } = scene;
  const players = tree.players.map((_, player) => player);
  const hasSeveralSets = players.some((player) => analysis.setsOf(player).length > 1);
  const titles = [
    ...players.map((player) => prose(columnHeader(names.player(player)))),
    columnHeader(words.say('table.payoff')),
    columnHeader(words.say('tree.isPerfect')),
  ];
  return {
    kind: 'table',
    style: 'data',
    caption: words.say(hasSeveralSets ? 'tree.nash.ordered' : 'tree.nash'),
    head: [[cell(''), ...titles]],
    body: equilibria.map(({ behaviour, payoffs, subgamePerfect }, index) => [
      rowHeader(String(index + 1)),
      ...players.map((player) => prose(cell(strategyOf(scene, player, behaviour)))),
      cell(amounts.outcome(payoffs)),
      cell(words.say(subgamePerfect ? 'tree.yes' : 'tree.no')),
    ]),
  };
}
