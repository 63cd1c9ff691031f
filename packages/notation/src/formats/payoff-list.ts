import { sentences } from '@payoffwiki/messages';
import type { Rational } from '@payoffwiki/solver';
import type { Spelling } from '../example.ts';
import { Fault } from '../faults.ts';
import { readNumber } from '../numbers/read-number.ts';
import { remembering, type Payoffs } from '../table/payoffs.ts';
import type { Span } from '../text/span.ts';

export interface Payoff {
  readonly value: Rational;
  readonly spelling?: Spelling | undefined;
}

/** Reads numbers that a program wrote. The zeros of `2.500000` are its padding, so they go. */
export function payoffReader(): (span: Span) => Payoff {
  const read = remembering((text) => {
    return readNumber(/^-?\d+\.\d{6,1000}$/.test(text) ? text.replace(/\.?0{1,1000}$/, '') : text);
  });
  return (span) => {
    const number = read(span.text);
    if (!number.fault) return number;
    if (number.fault !== 'not-a-number') throw new Fault(span, number.reason, number.fault);
    throw new Fault(span, sentences(number.reason, { key: 'scan.writePayoff' }));
  };
}

export function addPayoff({ values, spellings }: Payoffs, { value, spelling }: Payoff): void {
  if (spelling) spellings[values.length] = spelling;
  values.push(value);
}
