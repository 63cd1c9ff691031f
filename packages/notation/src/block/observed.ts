import { excerpt, type Message } from '@payoffwiki/messages';
import { Rational, type Mix } from '@payoffwiki/solver';
import type { Labels, Observed } from '../example.ts';
import { Fault } from '../faults.ts';
import { readNumber, type TypedNumber } from '../numbers/read-number.ts';

import { readLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { splitList, splitOutside } from '../text/split.ts';
import type { Block } from './block.ts';

const BETWEEN_PLAYERS = /[|｜]| vs\.? /y;
const HUNDRED = Rational.of(100);

export function readObserved({ draft, settings }: Block, labels: Labels): Observed | undefined {
  const { observed, plays } = draft.settings;
  if (!observed) {
    if (plays) throw new Fault(plays, { key: 'observed.playsAlone' });
    return undefined;
  }
  const parts = splitOutside(observed, BETWEEN_PLAYERS).map((part) => within(part));
  if (parts.length !== labels.players.length) {
    const values = { count: parts.length, players: labels.players.length };
    throw new Fault(observed, { key: 'observed.playerCount', values });
  }
  const totals = plays && readPlays(plays, parts.length, settings.decimal);
  const records = parts.map((part, player) => {
    const numbers = readAmounts(
      part,
      labels.players[player]!,
      labels.moves[player]!,
      settings.decimal,
    );
    return toShares(numbers, totals?.[player], part);
  });
  return { shares: records.map(({ shares }) => shares), plays: records.map(({ plays }) => plays) };
}

type Decimal = Block['settings']['decimal'];

function readAmount(span: Span, decimal: Decimal): TypedNumber {
  const number = readNumber(span.text, decimal);
  if (number.fault) {
    throw new Fault(
      span,
      number.reason,
      number.fault === 'not-a-number' ? 'bad-block' : number.fault,
    );
  }
  if (number.value.sign < 0) {
    throw new Fault(span, { key: 'observed.negative', values: { text: excerpt(span.text) } });
  }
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
  const has: Message = { key: 'labels.moves', values: { count: moves.length } };
  const values = { count: items.length, player: excerpt(player), has };
  throw new Fault(part, { key: 'observed.moveCount', values });
}

function readPlays(span: Span, players: number, decimal: Decimal): Rational[] {
  const parts = splitOutside(span, BETWEEN_PLAYERS).map((part) => within(part));
  const totals = parts.map((part) => readAmount(part, decimal).value);
  const whole = totals.every(({ denominator, sign }) => denominator === 1n && sign > 0);
  if (whole && totals.length === players) return totals;
  if (whole && totals.length === 1) return Array.from({ length: players }, () => totals[0]!);
  throw new Fault(span, { key: 'observed.badPlays', values: { text: excerpt(span.text) } });
}

/** Published shares are rounded, so they need add up only as closely as their digits allow. */
function toShares(
  numbers: readonly TypedNumber[],
  plays: Rational | undefined,
  span: Span,
): { shares: Mix; plays: Rational | undefined } {
  const total = Rational.sum(numbers.map(({ value }) => value));
  if (total.sign === 0) throw new Fault(span, { key: 'observed.allZero' });
  const shares = numbers.map(({ value }) => value.dividedBy(total));
  const whole = numbers.every(({ value, spelling }) => value.denominator === 1n && !spelling);
  if (whole && !total.equals(Rational.ONE) && (!plays || plays.equals(total)))
    return { shares, plays: total };
  const slack = Rational.sum(
    numbers.map(({ unit, spelling }) => (spelling && unit) ?? Rational.ZERO),
  ).dividedBy(Rational.of(2));
  const addsUpTo = (target: Rational) => total.minus(target).abs().compare(slack) <= 0;
  if (addsUpTo(Rational.ONE) || addsUpTo(HUNDRED)) return { shares, plays };
  throw new Fault(
    span,
    whole
      ? { key: 'observed.countSum', values: { sum: total.toString(), plays: String(plays) } }
      : { key: 'observed.shareSum', values: { sum: total.times(HUNDRED).toFixed(1) } },
  );
}
