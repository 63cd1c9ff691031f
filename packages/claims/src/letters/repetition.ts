import { writeText, type Quotient } from '@payoffwiki/algebra';
import type { Temptation } from '@payoffwiki/solver';
import type { Play } from '../answer.ts';
import type { Notation } from '../context.ts';
import { dot, minus, ONE, over, ZERO } from './arithmetic.ts';
import { survey } from './survey.ts';
import { Case, type Letters, type Mix, type Table } from './table.ts';
import { DividesByZero, Terms, WrittenInTable } from './written.ts';

type Amount = 'keeping' | 'leaving' | 'punished';

interface Choice extends Omit<Temptation, Amount | 'bound'>, Readonly<Record<Amount, Quotient>> {
  readonly bound: Quotient | undefined;
}

/** The steps of the solver's `threshold`, with amounts that may hold letters. */
export interface Working {
  readonly temptations: readonly Choice[];
  readonly least: Quotient | undefined;
  readonly greatest: Quotient | undefined;
}

/** `plays` are the path and then the punishment. Undefined if that is no equilibrium. */
export function workingIn(at: Case, plays: readonly Mix[]): Working | undefined {
  const { players, moves } = at.table;
  const [path, punishment] = [plays.slice(0, players.length), plays.slice(players.length)];
  if (!at.isEquilibrium(punishment)) return undefined;
  const temptations = players
    .filter((player) => moves[player]!.length > 1)
    .map((player) => choiceOf(at, player, path, punishment));
  const impossible = { temptations, least: undefined, greatest: undefined };
  if (temptations.some(({ keeps }) => keeps === 'never')) return impossible;
  const bounds = (side: Choice['keeps']) =>
    temptations.flatMap(({ keeps, bound }) => (keeps === side ? [bound!] : []));
  const least = at.largest([ZERO, ...bounds('at-least')]);
  const greatest = bounds('at-most').length > 0 ? at.smallest(bounds('at-most')) : undefined;
  return greatest && at.compare(least, greatest) > 0
    ? impossible
    : { temptations, least, greatest };
}

/** Keeping to the path is at least as good when δ (leaving − punished) ≥ leaving − keeping. */
function choiceOf(
  at: Case,
  player: number,
  path: readonly Mix[],
  punishment: readonly Mix[],
): Choice {
  const { table } = at;
  const gains = table.moveGains(player, path);
  const move = table.moves[player]!.filter((other) => !at.equal(path[player]![other]!, ONE)).reduce(
    (best, other) => (at.compare(gains[other]!, gains[best]!) > 0 ? other : best),
  );
  const [keeping, leaving] = [dot(path[player]!, gains), gains[move]!];
  const punished = dot(punishment[player]!, table.moveGains(player, punishment));
  const [gain, loss] = [at.compare(leaving, keeping), at.compare(keeping, punished)];
  const keeps = gain > 0 ? (loss > 0 ? 'at-least' : 'never') : loss < 0 ? 'at-most' : 'always';
  const isBounded = keeps === 'at-least' || keeps === 'at-most';
  return {
    player,
    move,
    keeping: table.inUnits(keeping),
    leaving: table.inUnits(leaving),
    punished: table.inUnits(punished),
    keeps,
    bound: isBounded ? over(minus(leaving, keeping), minus(leaving, punished)) : undefined,
  };
}

/** The working, if it is proved to be the same for all the values that the letters may take. */
export function onlyWorking(
  plays: readonly Play[],
  table: Table,
  letters: Letters,
  notation: Notation,
): Working | undefined {
  const terms = new Terms(notation, letters.values);
  const { witnesses, isComplete } = survey(
    letters,
    (signs) => {
      const at = new Case(table, signs);
      const written = new WrittenInTable(at, terms);
      try {
        const mixes = plays.map((play, index) => written.mix(play, index % table.players.length));
        return (mixes.every((mix) => at.isDistribution(mix)) && workingIn(at, mixes)) ?? false;
      } catch (error) {
        if (error instanceof DividesByZero) return false;
        throw error;
      }
    },
    (working) => !working,
  );
  const workings = witnesses.map(({ result }) => result || undefined);
  return isComplete && new Set(workings.map(keyOf)).size === 1 ? workings[0] : undefined;
}

/** The amounts follow from the moves, so they need not be compared. */
function keyOf(working: Working | undefined): string {
  const bounds = [working?.least, working?.greatest].map((bound) => bound && writeText(bound));
  return JSON.stringify([working?.temptations.map(({ move, keeps }) => [move, keeps]), bounds]);
}
