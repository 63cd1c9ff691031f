import { excerpt, type Message } from '@payoffwiki/messages';
import type { Game } from '@payoffwiki/solver';
import { readNumber } from '../numbers/read-number.ts';
import type { Findings } from './findings.ts';
import { fold, remembering, type Row, type Rows } from './sheet.ts';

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
  findings: Findings,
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
      if (GAP.test(text)) return findings.report(row, index, { key: 'plays.noOutcome' });
      const meaning = meaningOf(text);
      return typeof meaning === 'number' ? meaning : findings.report(row, index, meaning);
    },
    success: numeric ? undefined : spellings.find((text) => meaningOf(text) === 1),
  };
}

/** A spelling's result, or what is wrong with it. */
type Meaning = (text: string) => number | Message;

/** Where every outcome is a cell of the table, `3,0` is two payoffs and not a decimal. */
function tableCells(spellings: readonly string[], { payoffs }: Game): Meaning | undefined {
  if (!spellings.every((text) => text.includes(','))) return undefined;
  const firsts = new Map(
    payoffs[0]!.map((first, cell) => [payoffs.map((own) => own[cell]).join(), first.toNumber()]),
  );
  const firstOf = (text: string) => firsts.get(text.replace(/[\s()]/g, ''));
  if (spellings.some((text) => firstOf(text) === undefined)) return undefined;
  return (text) => firstOf(text) ?? { key: 'plays.notCell', values: { text: excerpt(text) } };
}

function numbers(decimal: 'comma' | undefined): Meaning {
  // Most outcomes need no exact fraction, which takes far longer to make.
  const plain = decimal ? /^-?\d{1,20}(?:,\d{1,20})?$/ : /^-?\d{1,20}(?:\.\d{1,20})?$/;
  return (text) => {
    if (plain.test(text)) return Number(text.replace(',', '.'));
    const reading = readNumber(text, decimal);
    if (reading.fault) return reading.reason;
    const result = reading.value.toNumber();
    return Math.abs(result) <= LARGEST_RESULT ? result : { key: 'plays.hugeOutcome' };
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
    known.get(fold(text)) ?? {
      key: 'plays.notOutcome',
      values: { text: excerpt(text), player: excerpt(players[0]!) },
    };
}
