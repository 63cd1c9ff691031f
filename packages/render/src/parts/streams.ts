import { Quotient, writeText } from '@payoffwiki/algebra';
import type { Working } from '@payoffwiki/claims';
import {
  cell,
  columnHeader,
  formula,
  rowHeader,
  variable,
  type Block,
  type Inline,
} from '../document.ts';
import type { Scene } from '../scene.ts';
import { plain } from '../words/plain.ts';
import { sumOf } from './algebra.ts';

export type Streams = Working['temptations'][number];

/** δ, unless the game has a letter of that name. */
export function discountFactor({ example }: Scene): Inline {
  return variable(['δ', 'β', 'ρ'].find((name) => !example.letters?.names.includes(name)) ?? 'δ');
}

export function amountOf({ amounts, numerals }: Scene, amount: Quotient): Inline {
  return amount.constant
    ? amounts.working(amount.constant)
    : numerals.expression(writeText(amount));
}

export function factorOf(scene: Scene, factor: Quotient): Inline {
  return factor.constant ? scene.numerals.exact(factor.constant) : amountOf(scene, factor);
}

function times(scene: Scene, amount: Quotient, factor: Inline): Inline {
  if (amount.constant) return sumOf(scene, [[amount.constant, factor]]);
  const isOneTerm = amount.numerator.terms.length === 1 && amount.denominator.constant;
  const shown = amountOf(scene, amount);
  return isOneTerm ? [shown, factor] : ['(', shown, ')', factor];
}

/** `first + second`, where `show` sets the second without its minus. A zero is left out. */
function plus(
  first: Inline | undefined,
  second: Quotient,
  show: (size: Quotient) => Inline,
): Inline {
  if (second.isZero) return first ?? '0';
  const isNegative = second.numerator.terms.every(({ coefficient }) => coefficient.sign < 0);
  if (first === undefined) return isNegative ? ['−', show(second.negated())] : show(second);
  return isNegative ? [first, ' − ', show(second.negated())] : [first, ' + ', show(second)];
}

/** What each stream adds up to: keeping to the path, and leaving it. */
function totals(scene: Scene, { keeping, leaving, punished }: Streams): [Inline, Inline] {
  const delta = discountFactor(scene);
  const forEver = (top: Inline): Inline => ({ kind: 'fraction', top, bottom: ['1 − ', delta] });
  const once = leaving.isZero ? undefined : amountOf(scene, leaving);
  /** A fraction above the line of another one is written with a slash, to be legible. */
  const flat = (size: Quotient): Inline => {
    const shown = amountOf(scene, size);
    return size.constant && plain(shown).includes('/') ? `(${plain(shown)})` : shown;
  };
  const late = (size: Quotient) =>
    size.constant && !size.equals(Quotient.ONE) ? [flat(size), delta] : times(scene, size, delta);
  return [
    formula(plus(undefined, keeping, (size) => forEver(flat(size)))),
    formula(plus(once, punished, (size) => forEver(late(size)))),
  ];
}

/** The two streams in columns, each payoff weighted by how late it comes. */
export function streamsTable(scene: Scene, streams: Streams, caption: Inline): Block {
  const { words } = scene;
  const { keeping, leaving, punished } = streams;
  const delta = discountFactor(scene);
  const later = [delta, [delta, '²']].map((weight) =>
    [keeping, punished].map((amount) => times(scene, amount, weight)),
  );
  const rows: [Inline, Inline[]][] = [
    ['1', [amountOf(scene, keeping), amountOf(scene, leaving)]],
    ['2', later[0]!],
    ['3', later[1]!],
    ['…', ['…', '…']],
    [words.say('repeated.total'), totals(scene, streams)],
  ];
  return {
    kind: 'table',
    style: 'data',
    caption,
    head: [['round', 'keep', 'leave'].map((key) => columnHeader(words.say(`repeated.${key}`)))],
    body: rows.map(([round, amounts]) => [rowHeader(round), ...amounts.map(cell)]),
  };
}

/** "Keeping is at least as good", multiplied by 1 − δ and then solved for δ. */
export function inequality(scene: Scene, streams: Streams): Block {
  const { keeping, leaving, punished, keeps, bound } = streams;
  const { costs } = scene.game;
  const delta = discountFactor(scene);
  const better = costs ? '≤' : '≥';
  const [kept, left] = totals(scene, streams);
  const once = leaving.isZero ? undefined : times(scene, leaving, ['(1 − ', delta, ')']);
  const mixture = plus(once, punished, (size) => times(scene, size, delta));
  const lines: Inline[][] = [
    [kept, better, left],
    [amountOf(scene, keeping), better, mixture],
  ];
  if (bound) {
    // Both sides are turned so that they are positive.
    const isTurned = costs === (keeps === 'at-least');
    const gap = (other: Quotient) => (isTurned ? other.minus(leaving) : leaving.minus(other));
    const relation = keeps === 'at-least' ? '≥' : '≤';
    if (!gap(punished).equals(Quotient.ONE))
      lines.push([times(scene, gap(punished), delta), relation, amountOf(scene, gap(keeping))]);
    lines.push([delta, relation, factorOf(scene, bound)]);
  }
  return { kind: 'equations', align: ['right', 'left', 'left'], lines };
}
