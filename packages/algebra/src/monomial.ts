/** Letters with their powers, sorted by letter: `a²b` is `[['a', 2], ['b', 1]]`. */
export type Monomial = readonly (readonly [letter: string, power: number])[];

export const powerOf = (monomial: Monomial, letter: string): number =>
  monomial.find(([name]) => name === letter)?.[1] ?? 0;

export const totalDegree = (monomial: Monomial): number =>
  monomial.reduce((sum, [, power]) => sum + power, 0);

/** The product, or with `sign` -1 the quotient, which may have negative powers. */
export function combine(left: Monomial, right: Monomial, sign: 1 | -1 = 1): Monomial {
  if (right.length === 0) return left;
  const powers = new Map(left);
  for (const [letter, power] of right) powers.set(letter, (powers.get(letter) ?? 0) + sign * power);
  return [...powers].filter(([, power]) => power !== 0).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Negative if `left` is written first: higher degrees come first, and then earlier letters. */
export function compareMonomials(left: Monomial, right: Monomial): number {
  const degrees = totalDegree(right) - totalDegree(left);
  if (degrees !== 0) return degrees;
  for (const [index, [letter, power]] of left.entries()) {
    const [otherLetter, otherPower] = right[index]!;
    if (letter !== otherLetter) return letter < otherLetter ? -1 : 1;
    if (power !== otherPower) return otherPower - power;
  }
  return 0;
}
