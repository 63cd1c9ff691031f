import { readGame } from '@payoffwiki/notation';
import { judgeLine } from '@payoffwiki/claims';
import { analyse } from '@payoffwiki/solver';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser, overflowOf, PHONE, violations } from './support/browser.ts';
import { realSite } from './support/built-sites.ts';

async function start(page: Page, index = 0): Promise<Locator> {
  const exercise = page.locator('.payoff-exercise').nth(index);
  await exercise.locator('.payoff-start').press('Enter');
  await exercise.locator('.payoff-seed').waitFor();
  return exercise;
}

const press = (within: Locator, name: string) =>
  within.getByRole('button', { name }).first().press('Enter');

async function verdicts(within: Locator): Promise<string> {
  return (await within.locator('[data-verdict]').allTextContents()).join('\n');
}

async function type(exercise: Locator, numbers: readonly string[]): Promise<string> {
  const fields = exercise.locator('form input');
  for (const [index, number] of numbers.entries()) await fields.nth(index).fill(number);
  await fields.first().press('Enter');
  return verdicts(exercise.locator('form'));
}

describeInBrowser('an exercise', realSite, (open) => {
  test('with letters asks its questions of every value', async () => {
    const page = await open('/en/changing-the-payoffs/');
    await page.locator('.payoff-start').press('Enter');
    const question = page.locator('[data-ask="3"]');
    expect(await question.innerText()).toContain('Suppose that');
    await press(question, 'True');
    expect(await verdicts(question)).toContain('It fails at x = 1.');
  });

  test('has its moves struck in any order, and its saddle point found, by keyboard', async () => {
    const page = await open('/en/dominance/');
    const exercise = await start(page);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    expect(await verdicts(exercise)).toBe('Right. B is dominated by A.');
    await press(exercise, 'Column’s move C');
    expect(await verdicts(exercise)).toContain('C is a best response for Column to Row’s 1');
    await press(exercise, 'Row’s move 3');
    await press(exercise, 'Nothing more to strike');
    expect(await verdicts(exercise)).toContain('Row still has a dominated move');
    for (const name of ['Row’s move 1', 'Column’s move C', 'Nothing more to strike']) {
      await press(exercise, name);
    }
    expect(await verdicts(exercise)).toBe('Right. The game reduces no further.');
    const standing = exercise.locator('[data-cell]:not(.payoff-struck)');
    expect(await standing.allTextContents()).toEqual(['3']);
    await press(exercise, 'Row’s move 3');
    expect(await standing.count()).toBe(6);

    for (const name of ['(2, C): 4', 'Check the cells']) await press(exercise, name);
    expect(await verdicts(exercise)).toContain('Column does better by switching to A');
    for (const name of ['(2, C): 4', '(2, A): 3', 'Check the cells']) await press(exercise, name);
    expect(await verdicts(exercise)).toContain('Right. There, and nowhere else');
  });

  test('reads Spanish numbers, and explains a wrong mix by the best reply', async () => {
    const exercise = await start(await open('/es/zero-sum-games/'));
    const first = await type(exercise, ['cero', '0,5', '50 %']);
    expect(first).toContain('«cero» no es un número.');
    expect(first).toContain('Azul juega B y la media es 0.');
    expect(await type(exercise, ['0,8', '0,3', '7/10', '40 %', '0.6'])).toBe(
      'Correcto.\nCorrecto.\nCorrecto.',
    );
    await exercise.getByText('Solución paso a paso').press('Enter');
    expect(await exercise.getByText('El valor del juego es').last().isVisible()).toBe(true);
  });

  test('asks for equilibria where the game is not zero-sum', async () => {
    const exercise = await start(await open('/en/nash-equilibrium/'));
    for (const name of ['(1, A): 4, 4', 'Check the cells']) await press(exercise, name);
    expect(await verdicts(exercise)).toContain('at least one more');
    expect(await type(exercise, ['1', '', '', '1'])).toContain('does better by switching');
    expect(await type(exercise, ['2/3', '1/3', '2/3', '1/3'])).toBe('Right.');
  });

  test('works for three players', async () => {
    const exercise = await start(await open('/en/many-players/'));
    await press(exercise, 'Carol’s move B');
    expect(await verdicts(exercise)).toContain('best response for Carol to Ana’s A and Ben’s A');
    expect(await type(exercise, Array<string>(6).fill('0.5'))).toBe('Right.');
  });

  test('draws seeded new numbers, and judges true or false on them', async () => {
    const page = await open('/en/zero-sum-games/');
    const exercise = await start(page);
    const cells = (within: Locator) => within.locator('[data-cell]').allTextContents();
    const tables = [await cells(exercise)];
    const link = exercise.locator('xpath=../..').locator('.payoff-open a');
    for (let round = 0; round < 3; round++) {
      const { hash } = new URL((await link.getAttribute('href'))!, page.url());
      const example = readGame(decodeURIComponent(hash.replace('#game=', ''))).example!;
      const shown = tables.at(-1)!.join().replaceAll('−', '-');
      expect(example.game.payoffs[0]!.join()).toBe(shown);
      expect(analyse(example.game).pureEquilibria()).toEqual([]);
      for (const [index, line] of example.asks.entries()) {
        const question = exercise.locator('[data-ask]').nth(index);
        await press(question, 'True');
        expect(await question.locator('[data-verdict]').getAttribute('data-verdict')).toBe(
          judgeLine(line, example, analyse(example.game)).status,
        );
      }
      await press(exercise, 'New numbers');
      expect(await verdicts(exercise)).toBe('');
      tables.push(await cells(exercise));
    }
    expect(new Set(tables.map(String)).size).toBe(4);

    const chinese = await start(await open('/zh/zero-sum-games/'));
    await chinese.getByLabel('题号').fill('2');
    await chinese.getByLabel('题号').press('Enter');
    expect(await cells(chinese)).toEqual(tables[2]);
  });

  test('speaks each column’s language side by side', async () => {
    const page = await open('/zh/parallel/es/dominance/');
    const [chinese, spanish] = [await start(page, 0), await start(page, 1)];
    await press(chinese, '一个也没有');
    await press(spanish, 'No hay ninguna');
    expect(await verdicts(chinese)).toContain('不对。');
    expect(await verdicts(spanish)).toContain('No es así.');
  });

  test('still reads whole when its script cannot be loaded', async () => {
    const page = await open('/en/dominance/');
    await page.context().setOffline(true);
    await page.locator('.payoff-start').click();
    await page.getByRole('alert').getByText('could not be loaded').waitFor();
    expect(await page.locator('.payoff-ask details').count()).toBe(4);
  });

  test.for(
    Object.entries({ en: 'saddle-points', es: 'graphical-method', zh: 'many-players' }).flatMap(
      (lesson) => (['light', 'dark'] as const).map((scheme) => [...lesson, scheme] as const),
    ),
  )('fits a phone, and axe finds nothing in %s %s, %s', async ([language, lesson, colorScheme]) => {
    const page = await open(`/${language}/${lesson}/`, { colorScheme, ...PHONE });
    const exercise = await start(page);
    for (const control of await exercise.locator(':is(th, .payoff-ask) button').all()) {
      await control.press('Enter');
    }
    await exercise.locator('td button').first().press('Enter');
    await type(exercise, ['x', '1', '0']);
    expect([await overflowOf(page), await violations(page)]).toEqual([0, []]);
  });
});
