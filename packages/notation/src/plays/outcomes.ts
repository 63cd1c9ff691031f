import type { Game } from '@payoffwiki/solver';
import { readNumber } from '../numbers/read-number.ts';
import { excerpt } from '@payoffwiki/messages';
import { fold, remembering, type Problems, type Row, type Rows } from './sheet.ts';

const WORDS = [
  [
    1,
    'goal,score,scored,win,won,w,yes,y,true,success,hit,gol,gana,victoria,si,verdadero,exito,进球,胜,赢,是,成功',
  ],
  [0.5, 'draw,d,tie,empate,平,平局'],
  [
    0,
    'no goal,no-goal,miss,missed,save,saved,loss,lose,lost,l,no,n,false,fail,failure,fallo,parada,pierde,derrota,falso,未进,负,输,否,失败',
  ],
] as const;

/** How spreadsheets, R and pandas write a gap, which must not pass for the second of two words. */
const GAP = /^(?:#?n\/?a|nan|null|[-–—?.]+)?$/i;

const LARGEST_RESULT = 1e100;
/** Enough to show whether they are numbers, and else to hold every word that has a meaning. */
const MOST_SPELLINGS = 1000;

export interface Outcomes {
  readonly read: (row: Row) => number | undefined;
  /** Where the outcomes are words, the one that counts as 1. */
  readonly success: string | undefined;
}

/** Numbers; words of success and failure, or the winner's name; or any two words. Undefined if blank. */
export function outcomesOf(
  rows: Rows,
  index: number,
  game: Game,
  problems: Problems,
): Outcomes | undefined {
  const seen = new Set<string>();
  let decimal: 'comma' | undefined;
  rows(({ cells: { [index]: text = '' } }) => {
    if (GAP.test(text)) return;
    if (seen.size < MOST_SPELLINGS) seen.add(text);
    if (/\d,(?!\d{3}\b)\d/.test(text)) decimal = 'comma';
  });
  const spellings = [...seen];
  if (spellings.length === 0) return undefined;
  const inTable = tableCells(spellings, game);
  const numeric = inTable || spellings.some((text) => readNumber(text).fault !== 'not-a-number');
  const meaningOf = remembering(inTable ?? (numeric ? numbers(decimal) : words(spellings, game)));
  return {
    read(row) {
      const text = row.cells[index] ?? '';
      const meaning = !GAP.test(text)
        ? meaningOf(text)
        : 'This row has no outcome. Fill it in, or remove the row or the column.';
      return typeof meaning === 'number' ? meaning : problems.add(row, index, () => meaning);
    },
    success: numeric ? undefined : spellings.find((text) => meaningOf(text) === 1),
  };
}

/** A spelling's result, or what is wrong with it. */
type Meaning = (text: string) => number | string;

/** Where every outcome is a cell of the table, `3,0` is two payoffs and not a decimal. */
function tableCells(spellings: readonly string[], { payoffs }: Game): Meaning | undefined {
  if (!spellings.every((text) => text.includes(','))) return undefined;
  const firsts = new Map(
    payoffs[0]!.map((first, cell) => [payoffs.map((own) => own[cell]).join(), first.toNumber()]),
  );
  const firstOf = (text: string) => firsts.get(text.replace(/[\s()]/g, ''));
  if (spellings.some((text) => firstOf(text) === undefined)) return undefined;
  return (text) => firstOf(text) ?? `"${excerpt(text)}" is not a cell of the table.`;
}

function numbers(decimal: 'comma' | undefined): Meaning {
  // Most outcomes need no exact fraction, which takes far longer to make.
  const plain = decimal ? /^-?\d{1,20}(?:,\d{1,20})?$/ : /^-?\d{1,20}(?:\.\d{1,20})?$/;
  return (text) => {
    if (plain.test(text)) return Number(text.replace(',', '.'));
    const reading = readNumber(text, decimal);
    if (reading.fault) return reading.message;
    const result = reading.value.toNumber();
    return Math.abs(result) <= LARGEST_RESULT
      ? result
      : 'This outcome is past 1e100. Rescale the outcomes.';
  };
}

function words(spellings: readonly string[], { players }: Game): Meaning {
  const known = new Map<string, number>([
    ...WORDS.flatMap(([result, list]) => list.split(',').map((word) => [word, result] as const)),
    ...players.map((name, player) => [fold(name), player === 0 ? 1 : 0] as const),
  ]);
  const [first, second, third] = new Set(spellings.map(fold));
  if (second !== undefined && third === undefined) {
    if (!known.has(first!)) known.set(first!, known.get(second) === 1 ? 0 : 1);
    if (!known.has(second)) known.set(second, known.get(first!) === 1 ? 0 : 1);
  }
  return (text) =>
    known.get(fold(text)) ??
    `"${excerpt(text)}" is not an outcome. Write what the play paid ${players[0]} as a number, or use just two words, such as goal and miss.`;
}
