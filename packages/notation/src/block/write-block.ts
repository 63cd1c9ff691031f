import { Rational } from '@payoffwiki/solver';
import type { ClaimLine, Example, Labels, Observed } from '../example.ts';
import { defaultViews } from '../letters/lettered-game.ts';
import { writeLet } from '../letters/read-let.ts';
import { writeNumber } from '../numbers/write-number.ts';
import { writeLabel } from '../text/label.ts';
import { defaultTreeViews, type AnyExample, type TreeExample } from '../tree/example.ts';
import { isChance } from '../tree/line.ts';
import { writeOutline, writePlayer } from '../tree/write-outline.ts';
import { inOwnLabels } from './inherit.ts';
import { holds } from './second-payoffs.ts';
import { readTitle } from './settings.ts';
import { writeTables } from './write-table.ts';

type Setting = readonly [name: string, value: string | number | false | undefined];

/** A tidy block that stands alone, without its fence. It reads back as the same example. */
export function writeBlock(example: AnyExample): string {
  const parts = 'tree' in example ? treeParts(example) : tableParts(example);
  const claims = (word: string, lines: readonly ClaimLine[]) => {
    return lines.map((line) => `${word} ${inOwnLabels(line, example, example.decimal).text}`);
  };
  const lines = [...claims('expect', example.expects), ...claims('ask', example.asks)];
  return `${[...parts, lines.join('\n')].filter(Boolean).join('\n\n')}\n`;
}

function treeParts(example: TreeExample): string[] {
  const { id, game, show, digits, spellings } = example;
  const decimal =
    example.decimal ?? (couldBeThousands([...spellings.values()]) ? 'point' : undefined);
  const settings = writeSettings([
    ['id', id],
    ['title', writeTitle(example.title)],
    [
      'players',
      game.players.map((name) => writeLabel(name)).join(decimal === 'comma' ? '; ' : ', '),
    ],
    ['let', example.letters && writeLet(example.letters, decimal)],
    ['payoffs', game.costs && 'costs'],
    ['decimal', decimal],
    ['digits', digits],
    ['show', show.join() !== defaultTreeViews(example.letters).join() && show.join(', ')],
  ]);
  return [settings, writeOutline(example)];
}

function tableParts(example: Example): string[] {
  const { id, game, namedPlayers, show, digits, dominance, observed } = example;
  const decimal = example.decimal ?? (couldBeThousands(example.spellings) ? 'point' : undefined);
  const list = (items: readonly string[]) => items.join(decimal === 'comma' ? '; ' : ', ');
  // A caller may have changed the payoffs since they were read.
  const implied = example.implied && holds(example.implied, example) ? example.implied : undefined;
  const payoffs = [implied?.kind === 'symmetric' && 'symmetric', game.costs && 'costs'].filter(
    Boolean,
  );
  const tables = writeTables(implied ? { ...example, single: true } : example);
  const settings = writeSettings([
    ['id', id],
    ['title', writeTitle(example.title)],
    ['players', namedPlayers && list(game.players.map((name) => writeLabel(name)))],
    ['let', example.letters && writeLet(example.letters, decimal)],
    ['payoffs', payoffs.length > 0 && payoffs.join(', ')],
    [
      'sum',
      implied?.kind === 'sum' && writeNumber(implied.value, implied.spelling, example.decimal),
    ],
    ['decimal', decimal],
    ['dominance', dominance],
    ['ties', game.keepTies && 'keep'],
    ['digits', digits],
    ...(observed ? writeObserved(observed, list) : []),
    ['show', show.join() !== defaultViews(example.letters).join() && show.join(', ')],
  ]);
  return [settings, ...tables];
}

/**
 * The block for a new translation: each label keyed by itself, ready to be changed on the right.
 * Moves that are mere numbers are left out, and so are labels that another article translates.
 */
export function writeLabelsBlock(
  example: AnyExample,
  labels?: Labels & { readonly title?: string | undefined },
): string {
  const { id, game, namedPlayers } = example;
  const { players, moves } = labels ?? game;
  const keyed = (keys: readonly string[], values: readonly string[]) => {
    const items = keys.flatMap((key, index) =>
      /\p{L}/u.test(key) && !(example.borrowedLabels?.has(key) && values[index] === key)
        ? `${writeLabel(key)} = ${writeLabel(values[index]!)}`
        : [],
    );
    return items.length > 0 && items.join(', ');
  };
  const settings = writeSettings([
    ['id', id],
    ['title', writeTitle(labels?.title ?? example.title)],
    ['players', namedPlayers && keyed(game.players, players)],
    ...game.moves.map((keys, owner): Setting => [
      movesSetting(example, owner),
      keyed(keys, moves[owner]!),
    ]),
  ]);
  return `${settings || '# The game is in the source article.'}\n`;
}

/** The name of the setting that labels the moves of a player, or of chance. */
function movesSetting(example: AnyExample, owner: number): string {
  const name = example.game.players[owner];
  if (name === undefined) return 'moves chance';
  if ('tree' in example) return `moves ${isChance(name) ? writePlayer(name) : writeLabel(name)}`;
  return ['rows', 'columns'][owner] ?? `moves ${writeLabel(name)}`;
}

function writeSettings(settings: readonly Setting[]): string {
  return settings
    .flatMap(([name, value]) => (value === undefined || value === false ? [] : `${name}: ${value}`))
    .join('\n');
}

function writeTitle(title: string | undefined): string | undefined {
  if (!title) return undefined;
  return readTitle(title) === title && !/[,;]$/.test(title) ? title : writeLabel(title, /^/);
}

/** In Spanish `1.125` needs the line that says what its point is. */
function couldBeThousands(spellings: Example['spellings']): boolean {
  return spellings.some((own) =>
    own.some((typed) => typed?.form === 'decimal' && typed.decimals === 3),
  );
}

function writeObserved({ shares, plays }: Observed, list: (items: string[]) => string): Setting[] {
  const counts = shares.map((mix, player) =>
    mix.map((share) => share.times(plays[player] ?? Rational.ONE)),
  );
  const asCounts = counts.every((own, player) => {
    return (
      !plays[player] ||
      (own.every(({ denominator }) => denominator === 1n) && !plays[player].equals(Rational.ONE))
    );
  });
  const profile = (asCounts ? counts : shares).map((own) => list(own.map(String))).join(' | ');
  return [
    ['observed', profile],
    [
      'plays',
      !asCounts && (new Set(plays.map(String)).size === 1 ? String(plays[0]) : plays.join(' | ')),
    ],
  ];
}
