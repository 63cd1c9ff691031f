import { Rational, type Mix } from '@payoffwiki/solver';
import type { Labels, Observed } from '../example.ts';
import { counted, Fault } from '../faults.ts';
import { readNumber, type TypedNumber } from '../numbers/read-number.ts';
import { excerpt } from '@payoffwiki/messages';
import { readLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { splitList, splitOutside } from '../text/split.ts';
import type { Block } from './block.ts';

const BETWEEN_PLAYERS = /[|｜]| vs\.? /y;
const HUNDRED = Rational.of(100);

export function readObserved({ draft, settings }: Block, labels: Labels): Observed | undefined {
  const { observed, plays } = draft.settings;
  if (!observed) {
    if (plays)
      throw new Fault(
        plays.at,
        '"plays" counts the plays behind "observed". Add that line, or remove this one.',
      );
    return undefined;
  }
  const parts = splitOutside(observed, BETWEEN_PLAYERS).map((part) => within(part));
  if (parts.length !== labels.players.length) {
    const found = `This gives the play of ${counted(parts.length, 'player')}, but the game has ${labels.players.length}.`;
    throw new Fault(observed.at, `${found} Put | between the players, as in "40, 60 | 45, 55".`);
  }
  const totals = plays && readPlays(plays, parts.length, settings.decimal);
  const records = parts.map((part, player) => {
    const numbers = readAmounts(
      part,
      labels.players[player]!,
      labels.moves[player]!,
      settings.decimal,
    );
    return toShares(numbers, totals?.[player], part.at);
  });
  return { shares: records.map(({ shares }) => shares), plays: records.map(({ plays }) => plays) };
}

type Decimal = Block['settings']['decimal'];

function readAmount({ text, at }: Span, decimal: Decimal): TypedNumber {
  const number = readNumber(text, decimal);
  if (number.fault)
    throw new Fault(
      at,
      number.message,
      number.fault === 'not-a-number' ? 'bad-block' : number.fault,
    );
  if (number.value.sign < 0)
    throw new Fault(at, `"${excerpt(text)}" is negative. Give a count or a share.`);
  return number;
}

function readAmounts(
  part: Span,
  player: string,
  moves: readonly string[],
  decimal: Decimal,
): TypedNumber[] {
  const items = splitList(
    /^\(.*\)$/.test(part.text) ? within(part, 1, part.text.length - 1) : part,
    decimal,
  );
  if (items.length === moves.length) return items.map((item) => readAmount(item, decimal));
  const always = items.length === 1 ? moves.indexOf(readLabel(part.text)) : -1;
  if (always >= 0)
    return moves.map((_, move) => ({ value: move === always ? Rational.ONE : Rational.ZERO }));
  const found = `This gives ${counted(items.length, 'number')}, but ${excerpt(player)} has ${counted(moves.length, 'move')}.`;
  throw new Fault(part.at, `${found} Give a count or a share for each.`);
}

function readPlays(span: Span, players: number, decimal: Decimal): Rational[] {
  const parts = splitOutside(span, BETWEEN_PLAYERS).map((part) => within(part));
  const totals = parts.map((part) => readAmount(part, decimal).value);
  const whole = totals.every(({ denominator, sign }) => denominator === 1n && sign > 0);
  if (whole && totals.length === players) return totals;
  if (whole && totals.length === 1) return Array.from({ length: players }, () => totals[0]!);
  throw new Fault(
    span.at,
    `"plays" is "${excerpt(span.text)}". Give one whole number above 0, or one for each player.`,
  );
}

/** Published shares are rounded, so they need add up only as closely as their digits allow. */
function toShares(
  numbers: readonly TypedNumber[],
  plays: Rational | undefined,
  at: number,
): { shares: Mix; plays: Rational | undefined } {
  const total = Rational.sum(numbers.map(({ value }) => value));
  if (total.sign === 0)
    throw new Fault(at, 'These are all 0. Give the counts or shares that were observed.');
  const shares = numbers.map(({ value }) => value.dividedBy(total));
  const whole = numbers.every(({ value, spelling }) => value.denominator === 1n && !spelling);
  if (whole && !total.equals(Rational.ONE) && (!plays || plays.equals(total)))
    return { shares, plays: total };
  const slack = Rational.sum(
    numbers.map(({ unit, spelling }) => (spelling && unit) ?? Rational.ZERO),
  ).dividedBy(Rational.of(2));
  const addsUpTo = (target: Rational) => total.minus(target).abs().compare(slack) <= 0;
  if (addsUpTo(Rational.ONE) || addsUpTo(HUNDRED)) return { shares, plays };
  const message = whole
    ? `These counts add up to ${total.toString()}, but "plays" is ${String(plays)}. Correct one of them, or remove "plays".`
    : `These shares add up to ${total.times(HUNDRED).toFixed(1)}%. Make them add up to 100%, or give whole counts.`;
  throw new Fault(at, message);
}
