import { parseClaim } from '@payoffwiki/claims';
import { readNumber, toAscii, writeNumber } from '@payoffwiki/notation/internal';
import type { Scene } from '@payoffwiki/render/internal';
import { Rational, type Interval } from '@payoffwiki/solver';

export interface TypedNumber {
  /** Only close to it, if the number has a root. */
  readonly value: Rational;
  /** As a claim states it. Under `≈` it has slack only if it is precise enough to deserve some. */
  readonly text: string;
  readonly spelling?: Parameters<typeof writeNumber>[1];
  /** What its last digit is worth. A fraction or a root has none. */
  readonly unit?: Rational | undefined;
}

export type NumberFault = 'practice.notNumber' | 'practice.ambiguous';

/** With less precision, "3" would pass for 20/7 and "0.5" for almost any probability. */
const COARSEST_ROUNDING = Rational.of(1, 100);
const HALF = Rational.of(1, 2);
const HUNDRED = Rational.of(100);

/** `usesComma` is the notation that it was typed in, where that is not the page's. */
export function readTyped(
  scene: Scene,
  typed: string,
  usesComma: boolean = scene.numerals.usesComma,
): TypedNumber | NumberFault {
  // A Chinese keyboard gives 。 for the point.
  const text = toAscii(typed.replaceAll('。', '.').replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, ' '))
    .trim()
    .replace(/^[≈~=]\s*/, '');
  const mixed = readMixed(text);
  if (mixed) return mixed;
  if (/√|sqrt/.test(text)) return readRoot(scene, text);
  // Readers of such a language type points too, and in some countries nothing else.
  if (usesComma && /^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(text)) return 'practice.ambiguous';
  const number = readNumber(text, usesComma && text.includes(',') ? 'comma' : 'point');
  return number.fault ? 'practice.notNumber' : withText(number);
}

function withText(number: Omit<TypedNumber, 'text'>): TypedNumber {
  const { value, spelling, unit } = number;
  const fraction = `${value.numerator}/${value.denominator}`;
  return { value, spelling, unit, text: isFine(number) ? writeNumber(value, spelling) : fraction };
}

/** What was typed on a page with another decimal mark, changed only if it would be misread here. */
export function inPageNotation(scene: Scene, typed: string, usedComma: boolean): string {
  const [meant, here] = [readTyped(scene, typed, usedComma), readTyped(scene, typed)];
  if (typeof meant === 'string') return typed;
  if (typeof here !== 'string' && here.value.equals(meant.value)) return typed;
  return writeNumber(meant.value, meant.spelling, scene.numerals.usesComma ? 'comma' : 'point');
}

/** It has enough digits to pass for a number that it is rounded from. */
export function isFine({ value, unit }: Omit<TypedNumber, 'text'>): boolean {
  return unit !== undefined && value.sign !== 0 && unit.compare(COARSEST_ROUNDING) <= 0;
}

/** It looks rounded, as `73.3` and `73` do and `3` does not, but has too few digits. */
export function isCoarse(number: TypedNumber): boolean {
  const { value, unit, spelling } = number;
  const looksRounded = spelling !== undefined || value.abs().compare(Rational.of(10)) >= 0;
  return unit !== undefined && value.sign !== 0 && looksRounded && !isFine(number);
}

/** The numbers that lie within so many units of its last digit. */
export function roundedFrom({ value, unit }: TypedNumber, units: Rational = HALF): Interval {
  const reach = (unit ?? Rational.ZERO).times(units);
  return { low: value.minus(reach), high: value.plus(reach) };
}

/** The same digits with a percent sign put on, or taken off. */
export function rescaled(number: TypedNumber, form: 'percent' | 'decimal'): TypedNumber {
  const { value, unit, spelling } = number;
  const factor = form === 'percent' ? Rational.ONE.dividedBy(HUNDRED) : HUNDRED;
  const decimals = spelling && 'decimals' in spelling ? spelling.decimals : 0;
  return withText({
    value: value.times(factor),
    unit: unit?.times(factor),
    spelling: unit && { form, decimals },
  });
}

/** Such as `2 6/7`. A table has no such form, since a space there parts two cells. */
function readMixed(text: string): TypedNumber | undefined {
  const [, minus, whole, rest] = /^([-−]?)(\d+)\s+(\d+\s*\/\s*\d+|[¼-¾⅐-⅞])$/.exec(text) ?? [];
  const fraction = rest === undefined ? undefined : readNumber(rest, 'point');
  if (!fraction || fraction.fault) return undefined;
  const size = Rational.of(BigInt(whole!)).plus(fraction.value);
  const value = minus ? Rational.ZERO.minus(size) : size;
  return { value, text: `${value.numerator}/${value.denominator}` };
}

function readRoot({ example }: Scene, text: string): TypedNumber | NumberFault {
  const written = parseClaim(`value = ${text}`, { example }).claim?.written;
  return written?.kind === 'number' ? { value: written.number.value, text } : 'practice.notNumber';
}
