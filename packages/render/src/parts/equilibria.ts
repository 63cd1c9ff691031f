import type { ConvexSet, Equilibria, Equilibrium } from '@payoffwiki/solver';
import { bullets, columnHeader, note, paragraph, rowHeader } from '../document.ts';
import type { Block, Cell, Inline, Table } from '../document.ts';
import type { Scene } from '../scene.ts';
import { leftOut, MOST_EQUILIBRIA } from './left-out.ts';
import { briefMix, playsBlend, supportOf } from './mixes.ts';

const MOST_UNFOLDED = 12;

export function isPure({ strategies }: Equilibrium): boolean {
  return strategies.every((mix) => supportOf(mix).length === 1);
}

/** The solution of a game that is not constant-sum. */
export function equilibriaBlocks(scene: Scene): Block[] {
  const { words, medium } = scene;
  const found = scene.analysis.equilibria();
  const { equilibria } = found;
  if (found.complete && equilibria.length === 1 && isPure(equilibria[0]!)) {
    return [paragraph(solePure(scene, equilibria[0]!))];
  }
  const shown = medium === 'terminal' ? equilibria : equilibria.slice(0, MOST_EQUILIBRIA);
  const details: Block[] = tablesOf(scene, found, shown);
  if (shown.some(({ kind }) => kind === 'approximate'))
    details.push(note(words.say('equilibria.regret.meaning')));
  if (found.infinite) details.push(...structure(scene, found, shown.length));
  const summary = words.say('equilibria.list');
  const rest = { shown: shown.length, count: equilibria.length - shown.length };
  return [
    paragraph(overview(scene, found)),
    ...(shown.length > MOST_UNFOLDED && medium === 'page'
      ? [{ kind: 'fold', summary, blocks: details } as const]
      : details),
    ...(rest.count > 0 ? [leftOut(scene, words.say('large.list', rest))] : []),
    ...(found.incomplete === 'budget' ? [note(words.say('budget.raise'))] : []),
  ];
}

/** The rational ones that lead the list share a table, and each of the rest has its own. */
function tablesOf(scene: Scene, found: Equilibria, shown: readonly Equilibrium[]): Table[] {
  const firstOther = shown.findIndex(({ kind }) => kind !== 'rational');
  const leading = firstOther < 0 ? shown.length : firstOther;
  const shared = leading > 1 ? leading : 0;
  const own = shown
    .slice(shared)
    .map((each, index) => byPlayer(scene, each, shown.length > 1 ? shared + index + 1 : undefined));
  return shared > 0 ? [listing(scene, found, shown.slice(0, shared)), ...own] : own;
}

function solePure({ words, names, amounts }: Scene, { strategies, payoffs }: Equilibrium): Inline {
  const shares = payoffs.map((payoff, player) =>
    words.say('equilibria.gets', { player: names.player(player), payoff: amounts.payoff(payoff) }),
  );
  const outcome = names.outcome(strategies.map((mix) => supportOf(mix)[0]!));
  return words.say('equilibria.sole', { outcome, shares: words.clauseList(shares) });
}

function overview(
  { words }: Scene,
  { equilibria, complete, incomplete, infinite }: Equilibria,
): Inline {
  const count = equilibria.length;
  if (!complete) {
    return words.sentences(
      infinite && words.say('equilibria.infinite'),
      words.say(`equilibria.${incomplete ?? 'budget'}`),
      words.say(count === 0 ? 'equilibria.found.none' : 'equilibria.found', { count }),
    );
  }
  if (infinite)
    return words.sentences(
      words.say('equilibria.infinite'),
      words.say('equilibria.extreme', { count }),
    );
  const pure = equilibria.filter(isPure).length;
  if (pure === 0 || pure === count)
    return words.say(pure === 0 ? 'equilibria.mixed' : 'equilibria.pure', { count });
  return words.say('equilibria.both', { count, pure, mixed: count - pure });
}

function prose(content: Inline): Cell {
  return { content, style: 'prose' };
}

function headOf(titles: readonly Inline[]): Cell[][] {
  return [titles.map((title) => ({ ...columnHeader(title), style: 'prose' }))];
}

/** A row for each equilibrium. */
function listing(scene: Scene, found: Equilibria, shown: readonly Equilibrium[]): Table {
  const { words, names, game, numerals, amounts } = scene;
  const players = game.players.map((_, player) => names.player(player));
  const head = headOf([
    words.say('equilibria.number'),
    ...players,
    words.say('equilibria.payoffs'),
  ]);
  const body = shown.map(({ strategies, payoffs }, index) => [
    rowHeader(String(index + 1)),
    ...strategies.map((mix, player) => prose(briefMix(scene, player, mix))),
    prose(numerals.tuple(payoffs.map((payoff) => amounts.payoff(payoff)))),
  ]);
  const caption = words.say(
    found.infinite && found.complete ? 'equilibria.caption.extreme' : 'equilibria.caption',
  );
  return { kind: 'table', style: 'data', caption, head, body };
}

/** A row for each player, which leaves room for roots and decimals. */
function byPlayer(scene: Scene, equilibrium: Equilibrium, number: number | undefined): Table {
  const { words, names, numerals, amounts } = scene;
  const head = headOf(
    ['table.player', 'table.strategy', 'table.payoff'].map((key) => words.say(key)),
  );
  const body = equilibrium.strategies.map((mix, player) => [
    rowHeader(names.player(player)),
    prose(briefMix(scene, player, mix)),
    prose(amounts.result(equilibrium.payoffs[player]!)),
  ]);
  const name =
    number === undefined
      ? words.say('equilibria.caption.one')
      : words.say('equilibria.numbered', { number });
  const caption =
    equilibrium.kind === 'approximate'
      ? words.say('equilibria.approximate', {
          name,
          regret: numerals.scientific(equilibrium.regret),
        })
      : name;
  return { kind: 'table', style: 'data', caption, head, body };
}

/** How the first `listed` extreme equilibria join up, one connected component at a time. */
function structure(scene: Scene, { components, convexSets }: Equilibria, listed: number): Block[] {
  if (components.length === 0) return [];
  const { words, medium } = scene;
  const componentOf = new Map(
    components.flatMap((members, index) => members.map((member) => [member, index])),
  );
  const setsIn = components.map((): ConvexSet[] => []);
  for (const set of convexSets) setsIn[componentOf.get(set.equilibria[0]!)!]!.push(set);
  const described = components.flatMap((members, index) => {
    const sets = setsIn[index]!;
    const isShown =
      members.every((member) => member < listed) &&
      (medium === 'terminal' || sets.length <= MOST_EQUILIBRIA);
    return isShown ? [component(scene, members, sets)] : [];
  });
  const count = components.length - described.length;
  return [
    paragraph(words.say('equilibria.components', { count: components.length })),
    bullets(count > 0 ? [...described, words.say('equilibria.undescribed', { count })] : described),
  ];
}

function component(scene: Scene, members: readonly number[], sets: readonly ConvexSet[]): Inline {
  const { words } = scene;
  if (members.length === 1) return words.say('equilibria.isolated', { number: members[0]! + 1 });
  if (sets.length === 1) return convexSet(scene, sets[0]!);
  const joined = words.say('equilibria.joined', {
    numbers: numbered(scene, members),
    count: sets.length,
  });
  return [
    joined,
    sets.map((set): Inline => [' ', { kind: 'line', content: convexSet(scene, set) }]),
  ];
}

function convexSet(scene: Scene, { mixes, equilibria }: ConvexSet): Inline {
  const plays = scene.words.clauses(mixes.map((own, player) => playsBlend(scene, player, own)));
  return scene.words.say('equilibria.convex', { numbers: numbered(scene, equilibria), plays });
}

function numbered({ words }: Scene, indices: readonly number[]): Inline {
  return words.list(indices.map((index) => String(index + 1)));
}
