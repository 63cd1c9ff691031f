import { viewProblems } from '@payoffwiki/render';
import { describe, expect, test } from 'vitest';
import { all, drawn, fixture, printed, rowsOf, solved, textOf } from './support.ts';

const symmetric = (...rows: string[]) => `payoffs: symmetric\n${rows.join('\n')}\n`;
const HAWK_DOVE = symmetric('| | Hawk | Dove |', '| Hawk | -1 | 4 |', '| Dove | 0 | 2 |');
const SCISSORS = symmetric('0 -1 1', '1 0 -1', '-1 1 0');
const DILEMMA = symmetric('| | C | D |', '| C | 3 | 0 |', '| D | 5 | 1 |');

describe('replicator', () => {
  test.each([
    [HAWK_DOVE, 'dx/dt = x(1 - x)(2 - 3x)'],
    [HAWK_DOVE, '○ 0 ──→── ● 2/3 ──←── ○ 1'],
    [HAWK_DOVE, 'x = 2/3: stable. It is an evolutionarily stable strategy.'],
    [HAWK_DOVE.replace('symmetric', 'symmetric, costs'), '● 0 ──←── ○ 2/3 ──→── ● 1'],
    [symmetric('1 2', '1 2'), 'every population is at rest'],
    [SCISSORS, 'E₁ = (1/3, 1/3, 1/3): neutral.'],
    [fixture('resting-edge'), 'between Always cooperate and E₁ is at rest, and unstable'],
    [fixture('resting-edge'), 'Always defect and Tit for tat move away from E₂'],
    [symmetric('0 6 -4', '-3 0 5', '-1 3 0'), 'stable. It is a Nash equilibrium, but not evol'],
  ])('in words %#', (block, text) => {
    expect(printed(block, 'replicator')).toContain(text);
  });

  test('the paths of rock, paper, scissors keep the product of the shares, and are called numerical', () => {
    const page = drawn(SCISSORS, 'replicator');
    const paths = String(all(page, '.flow')[0].properties.d).split('M').slice(1);
    const [top, left, right] = all(page, '.ring').map(({ properties }) => properties);
    expect(paths.length).toBeGreaterThan(1);
    for (const path of paths) {
      const products = path.split('L').map((spot) => {
        const [x, y] = spot.split(' ').map(Number);
        const first = (+left.cy - y) / (+left.cy - +top.cy);
        const third = (x - +left.cx) / (+right.cx - +left.cx) - first / 2;
        return first * (1 - first - third) * third;
      });
      expect(Math.max(...products) - Math.min(...products)).toBeLessThan(0.0003);
    }
    expect(textOf(page)).toContain('The paths are computed numerically.');
  });

  test.each([
    [fixture('red-blue'), 'needs a symmetric game'],
    [symmetric('1 0 0 0', '0 1 0 0', '0 0 1 0', '0 0 0 1'), 'needs two or three moves'],
  ])('does not fit %#', (block, message) => {
    expect(viewProblems(...solved(block, ['replicator']))[0].message).toContain(message);
  });
});

describe('repeated', () => {
  test('sets the streams side by side, once for players who are alike', () => {
    const tables = all(drawn(DILEMMA, 'repeated'), '.data');
    expect(tables.map(rowsOf)).toEqual([
      [
        ['3', '5'],
        ['3δ', 'δ'],
        ['3δ²', 'δ²'],
        ['…', '…'],
        ['3/(1 − δ)', '5 + δ/(1 − δ)'],
      ],
    ]);
  });

  const likesPunishment = '3,2 0,0\n4,0 1,4\nexpect threshold(1 | 1 then 2 | 2) = 1/3';
  test.each([
    [DILEMMA, '3 ≥ 5(1 - δ) + δ 4δ ≥ 2 δ ≥ 1/2'],
    [symmetric('1 4', '0 3').replace('symmetric', 'symmetric, costs'), '1 ≤ 3δ 3δ ≥ 1 δ ≥ 1/3'],
    [symmetric('6 2', '7 0'), 'the equilibrium ((2/3, 1/3), (2/3, 1/3)) for ever'],
    [`${DILEMMA}expect threshold(C | D then D | D) = none`, 'no discount factor at which'],
    [`${DILEMMA}expect threshold(D | D then D | D) = 0`, 'at any discount factor'],
    [`${DILEMMA}expect threshold(D | D then C | C) = 0`, 'The second must be an equilibrium'],
    [likesPunishment, '4δ ≤ 2 δ ≤ 1/2 This is an upper bound'],
    [likesPunishment, 'exactly when 1/3 ≤ δ ≤ 1/2'],
    [`let: T > R > P > S\n${symmetric('R | S', 'T | P')}`, '(T - P)δ ≥ T - R δ ≥ (T - R)/(T - P)'],
    [`let: b > c > 0\n${symmetric('b - c | -c', 'b | 0')}`, 'The threshold is c/b.'],
    [`let: T > 2\n${symmetric('3 | 0', 'T | 1')}expect threshold(1|1 then 2|2)`, 'no single calc'],
    [fixture('red-blue'), 'No outcome was found'],
  ])('in words %#', (block, text) => {
    expect(printed(block, 'repeated').replace(/\s+/g, ' ')).toContain(text);
  });
});

test('an exercise works out what its questions ask', () => {
  const text = (asks: string) => textOf(drawn(DILEMMA + asks, 'exercise'));
  expect(text('ask nash = D | D')).not.toMatch(/Replicator dynamics|Repeated play/);
  expect(text('ask ess = C')).toMatch(/False. A mutant that plays D invades.*Replicator dynamics/s);
  expect(text('ask threshold(C | C then D | D) = 1/2')).toMatch(
    /threat of \(D, D\) for ever sustains \(C, C\) is 1\/2.*True.*Repeated play/s,
  );
});

test('the solution of a symmetric game lists its stable strategies', () => {
  expect(printed(HAWK_DOVE, 'solution')).toContain('stable strategy is (Hawk: 2/3, Dove: 1/3).');
  expect(printed(fixture('ties'), 'solution')).not.toContain('volutionarily');
});
