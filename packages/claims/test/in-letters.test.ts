import { describe, expect, test } from 'vitest';
import { rewriteClaim } from '../src/index.ts';
import { block, describeVerdicts, RED_BLUE, threePlayers } from './support.ts';

describeVerdicts('letters in a mix', RED_BLUE, {
  right: [
    'payoff(Red, p, 1-p | B) = -10p + 20(1-p)',
    'payoff(Red, (p, 1 - p) vs B) = -10p + 20(1-p) = 20 − 30p',
    'payoff(Blue, 1-δ, delta | C) = 40\\delta - 20',
    '-payoff(Red, p, 1-p | B) = 30p - 20',
    'payoff(Red, 1 | q_1, q_2, 1 - q_1 - q_2) = 30q_1 - 10q_2 + 20(1 - q_1 - q_2)',
    'payoff(Red, p, 1-p | 0, q, 1-q) = q(20 - 30p) + (1-q)(40p - 20)',
    'payoff(Red, \\frac{1}{1+r}, \\frac{r}{1+r} | B) = \\frac{20r - 10}{1 + r}',
    'payoff(Red, 4/7, 3/7 | 0, q, 1-q) = 20/7',
    'payoff(Red, p, 1-p | B) ≠ 20 - 20p',
  ],
  'wrong-answer': [
    'payoff(Red, p, 1-p | B) = 10p + 20(1-p)',
    'payoff(Red, p, 1-p | B) = 20 - 30q',
    'payoff(Red, p, 1-p | B) = 20/7',
    'payoff(Red, p, 1-p | B) = 0',
    'payoff(Red, p, 1-p | B) = -10p + 20(1-p) = 20 - 10p',
    'payoff(Red, p, 1-p | B) ≠ 20 - 30p',
  ],
  'bad-claim': [
    'payoff(Red, p | B) = 20 - 30p',
    'payoff(Red, p, q | B) = -10p + 20q',
    'payoff(Red, 1 | -1, p, 2-p)',
    'payoff(Red, p, 1-p | B) ≈ 20 - 30p',
    'payoff(Red, p, 1-p | B) = 20 - 30p +',
    'payoff(Red, p, 1-p | B) = 20 - 60/2p',
    'payoff(Red, p, 1-p | B) = p/(p - p)',
    'payoff(Red, 1 | B) = -10p',
    'strategy(Red) = p, 1-p',
  ],
});

describe('letters in a mix', () => {
  const game = block(RED_BLUE);

  test('a refutation gives a value at which the sides differ, and the right expression', () => {
    expect(game.message('payoff(Red, p, 1-p | B) = 20 - 30p^2')).toContain(
      'At p = 1/2 the table gives 5, and this answer gives 25/2. The right answer is 20 - 30p.',
    );
    expect(game.message('payoff(Red, 1 | p, q, 1-p-q) = 20 + 10p - 30q + pq')).toContain(
      'At p = 1/2, q = 1/2 the',
    );
  });

  test("with no answer, it gives the solver's expression, and otherwise the author's", () => {
    expect(game.shown('payoff(Red, p, 1-p | C)')).toBe('= 40p - 20');
    expect(game.shown('-payoff(Red, p, 1-p | C)')).toBe('= 20 - 40p');
    expect(game.shown('payoff(Red, p, 1-p | C) = 20p - 20(1-p)')).toBe('= 20p - 20(1-p)');
  });

  test('an equation between two claims is told how to be written', () => {
    expect(game.message('payoff(Red, p, 1-p | B) = payoff(Red, p, 1-p | C)')).toContain(
      'Make each side a claim',
    );
  });

  test("a third player's mix multiplies in", () => {
    const three = block(threePlayers(2, (a, b, c) => [a * (2 - 2 * b * c), 0, 0]));
    expect(three.verdict('payoff(A, a1 | 1-q, q | 1-q, q) = 2(1 - q^2)')).toBe('right');
  });

  test('an expression follows the decimal mark of its file', () => {
    const comma = block(`decimal: comma\n${RED_BLUE}`);
    const claim = rewriteClaim('payoff(Red, 0.5p, 1 - 0.5p | B) = 20 - 15.0p', game, comma);
    expect(claim).toBe('payoff(Red, 0,5p; 1 - 0,5p | B) = 20 - 15,0p');
    expect(comma.verdict(claim)).toBe('right');
  });
});
