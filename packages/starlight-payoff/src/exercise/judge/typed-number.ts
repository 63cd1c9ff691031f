import { parseClaim } from '@payoffwiki/claims';
import { readNumber, toAscii, writeNumber } from '@payoffwiki/notation/internal';
import type { Scene } from '@payoffwiki/render/internal';
import { Rational } from '@payoffwiki/solver';

export interface TypedNumber {
  /** Only close to it, if the number has a root. */
  readonly value: Rational;
  /** As a claim states it. Under `≈` it has slack only if it is precise enough to deserve some. */
  readonly text: string;
}

export type NumberFault = 'practice.notNumber' | 'practice.ambiguous';

/** With less precision, "3" would pass for 20/7 and "0.5" for almost any probability. */
const COARSEST_ROUNDING = Rational.of(1, 100);

export function readTyped(scene: Scene, typed: string): TypedNumber | NumberFault {
  // A Chinese keyboard gives 。 for the point.
  const text = toAscii(typed.replaceAll('。', '.').replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, ' '))
    .trim()
    .replace(/^[≈~=]\s*/, '');
  const mixed = readMixed(text);
  if (mixed) return mixed;
  if (/√|sqrt/.test(text)) return readRoot(scene, text);
  const { usesComma } = scene.numerals;
  // Readers of such a language type points too, and in some countries nothing else.
  if (usesComma && /^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(text)) return 'practice.ambiguous';
  const number = readNumber(text, usesComma && text.includes(',') ? 'comma' : 'point');
  if (number.fault) return 'practice.notNumber';
  const { value, spelling, unit } = number;
  const mayBeRounded = unit && value.sign !== 0 && unit.compare(COARSEST_ROUNDING) <= 0;
  const fraction = `${value.numerator}/${value.denominator}`;
  return { value, text: mayBeRounded ? writeNumber(value, spelling) : fraction };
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
