import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../src/budget.ts';
import { withKernels } from '../src/linear/kernels/index.ts';
import { plainKernels } from '../src/linear/kernels/plain.ts';
import { Rational } from '../src/rational.ts';
import { solveZeroSum } from '../src/zero-sum/index.ts';
import { draws, tabulate } from './support/matrices.ts';

test('SIMD rounds exactly as the plain loops do', async () => {
  const numbers = fc.array(
    fc.integer().map((n) => n / 997),
    { minLength: 100, maxLength: 100 },
  );
  await fc.assert(
    fc.property(numbers, fc.nat(9), fc.nat(9), fc.nat(40), (values, i, j, length) => {
      const plain = plainKernels(Float64Array.from(values));
      withKernels(values.length, (simd) => {
        expect(String(simd.dot)).toContain('native code');
        simd.numbers.set(values);
        expect(simd.dot(i, 50 + j, length)).toBe(plain.dot(i, 50 + j, length));
        for (const kernels of [simd, plain]) kernels.subtract(i, 50 + j, length, 0.3);
        expect(simd.numbers).toEqual(plain.numbers);
      });
    }),
  );
});

test('work begun from within other work, as by a progress report, has its own numbers', () => {
  withKernels(3, ({ numbers }) => {
    numbers.fill(1);
    withKernels(100_000, (inner) => inner.numbers.fill(2));
    expect([...numbers]).toEqual([1, 1, 1]);
  });
});

test('without WebAssembly a game has the same answer, in the same number of steps', () => {
  const draw = draws(5);
  const matrix = tabulate(40, 45, () => Rational.of(draw(1)));
  const script = `
    const { Rational } = await import('../src/rational.ts');
    // Node needs WebAssembly to load its first TypeScript file.
    delete globalThis.WebAssembly;
    const { Budget } = await import('../src/budget.ts');
    const { solveZeroSum } = await import('../src/zero-sum/index.ts');
    const matrix = ${JSON.stringify(matrix)}.map((row) => row.map(Rational.parse));
    const budget = new Budget();
    process.stdout.write(JSON.stringify([solveZeroSum(matrix, budget), budget.spent]));`;
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    cwd: import.meta.dirname,
    input: script,
    encoding: 'utf8',
  });
  const budget = new Budget();
  expect(printed).toBe(JSON.stringify([solveZeroSum(matrix, budget), budget.spent]));
});
