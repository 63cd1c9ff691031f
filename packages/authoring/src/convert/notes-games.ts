import type { Message } from '@payoffwiki/messages';
import { readGame, type Example } from '@payoffwiki/notation';
import type { FoundTable } from './notes-tables.ts';

export type TableReading = { example: Example } | { example?: undefined; obstacle: Message };

const ABOUT_A_GAME = /pay-?off|\bgames?\b|dilemma|pagos|juego|dilema|博弈|收益|支付|赛局|困境/i;
const YEAR = /^(?:1[89]|20)\d\d$/;
const EMPTY_CORNER = {
  pipe: /^\|\s*\|/,
  html: /^(?:(?!<t[dh][\s>]).)*<t[dh](?:\s[^>]*)?>(?:\s|&nbsp;)*<\/t[dh]>/is,
  latex: /\\begin\{(?:tabular|array)\}\S*(?:\s|\\hline|\\toprule)*&|\\begin\{game|matrix|\\mat\b/,
};

const TEX_TABLES = /\\begin\{(tabular|array|game|[pb]matrix)\}.*?(?:\\end\{\1\}|$)/gs;
/** These take the rest of the formula as their argument, so the game's reader judges it. */
const TEX_COMMAND = /\\(?:bordermatrix|mat)\b.*\}/s;
const TEX_LAYOUT =
  /\\(?:begin|end)\{(?:table|center|equation\*?)\}(?:\[[!a-z]*\])?|\\(?:caption|label)\{[^{}]*\}|\\(?:centering|q?quad|left[([]|right[)\]]|[[\],; ])|[\s$.,]/gi;
const MATRIX_NAME = /([a-z](?:_\w|_\{\w{1,20}\})?)=/gi;

/** The game in a table of someone's notes, or why it is none. `above` is the text that leads to it. */
export function readTable(
  source: string,
  { syntax }: FoundTable,
  { above, language }: { above: string; language: string | undefined },
): TableReading {
  if (!/\p{N}/u.test(source)) return { obstacle: { key: 'notes.noNumbers' } };
  const names = syntax === 'latex' ? matrixNames(source) : [];
  if (!names) return { obstacle: { key: 'notes.notAlone' } };
  const format = syntax === 'latex' ? 'latex' : 'payoff';
  const { example, issues, notices } = readGame(source, { format, language });
  if (!example || issues[0]) return { obstacle: issues[0]!.message };
  if (example.single && example.game.moves.some(({ length }) => length < 2)) {
    return { obstacle: { key: 'notes.oneRow' } };
  }
  const isGame =
    (!example.single && names.length < 2) ||
    example.namedPlayers ||
    resemblesGame(example, EMPTY_CORNER[syntax].test(source), above);
  if (!isGame) return { obstacle: { key: 'notes.mayBeData' } };
  if (notices[0]) return { obstacle: notices[0].message };
  // The text may refer to a matrix by its name, so the block keeps that as its title.
  const title = example.title ?? (names.map((name) => `$${name}$`).join(', ') || undefined);
  return { example: { ...example, title } };
}

/** The names in `A = …, B = …`, or nothing if the LaTeX says more than that around its tables. */
function matrixNames(source: string): string[] | undefined {
  const around = source.replace(TEX_TABLES, '').replace(TEX_COMMAND, '').replace(TEX_LAYOUT, '');
  if (around.replace(MATRIX_NAME, '') !== '') return undefined;
  return Array.from(around.matchAll(MATRIX_NAME), ([, name]) => name!);
}

/** One number a cell could be any data, so something else must point to a game. */
function resemblesGame(
  { game, title = '' }: Example,
  emptyCorner: boolean,
  above: string,
): boolean {
  if (ABOUT_A_GAME.test(title)) return true;
  const hasYears = game.moves.some((labels) => labels.every((label) => YEAR.test(label)));
  if (!emptyCorner || hasYears) return false;
  const [rows, columns] = game.moves.map((labels) => labels.join());
  const isLabelled = /\p{L}/u.test(`${rows}${columns}`);
  const hasLoss = game.payoffs[0]!.some(({ numerator }) => numerator < 0n);
  return ABOUT_A_GAME.test(above) || (isLabelled && (rows === columns || hasLoss));
}
