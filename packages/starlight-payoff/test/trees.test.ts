import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser, overflowOf, PHONE, violations } from './support/browser.ts';
import { realSite } from './support/built-sites.ts';

const part = (page: Page, name: string) => page.locator(`[data-part="${name}"]`);
const drawn = (page: Page, hasText: string) =>
  page.locator('[data-state="solved"] .payoff-tree', { hasText }).first().waitFor();

describeInBrowser('trees on the site', realSite, (open) => {
  test('a lesson’s tree opens in the playground, which redraws it and shows its errors', async () => {
    const page = await open('/es/game-trees/', PHONE);
    await page.locator('#bakery .payoff-open a').click();
    await drawn(page, 'Compartir');
    expect(await part(page, 'views').locator('label:not([hidden])').count()).toBe(6);
    expect(await part(page, 'grid').isVisible()).toBe(false);
    const text = await part(page, 'text').inputValue();

    await part(page, 'text').fill(text.replace('2, 2', '2, 2x'));
    expect(await part(page, 'problems').locator('mark').textContent()).toContain('2x');

    await part(page, 'text').fill(text.replace('Luchar', 'Pelear'));
    await drawn(page, 'Pelear');
    await page.getByText('Vistas', { exact: true }).click();
    await page.getByLabel('Inducción hacia atrás').check();
    await part(page, 'output').getByText('así que elige Entrar').first().waitFor();
    expect(await overflowOf(page)).toBe(0);
    expect(await violations(page)).toEqual([]);

    await page.waitForURL(/backward-induction/);
    await page.reload();
    await drawn(page, 'Pelear');
    await page.getByRole('button', { name: 'Tabla nueva' }).click();
    expect(await page.getByLabel('Celda (1, A)').inputValue()).toBe('4');
    await page.getByRole('button', { name: 'Árbol nuevo' }).click();
    await drawn(page, 'Ben');
  });

  test('an exercise takes a move at each node, by keyboard or in the picture, and deals new numbers', async () => {
    const page = await open('/en/game-trees/');
    const exercise = page.locator('.payoff-exercise');
    const verdict = () => exercise.locator('form [data-verdict]').textContent();
    await exercise.locator('.payoff-start').press('Enter');
    await exercise.locator('.payoff-seed').waitFor();
    for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
    expect(await verdict()).toContain('Choose a move for Ben after Lend');

    for (const key of ['ArrowRight', 'Tab', 'Space', 'Tab', 'Space', 'Enter'])
      await page.keyboard.press(key);
    expect(await verdict()).toContain('Ana does better with Drop than with Sue: 0 in place of −1.');
    expect(await verdict()).toContain('are a Nash equilibrium');

    for (const [set, move] of [
      [0, 0],
      [1, 1],
      [2, 1],
    ]) {
      // An upright line has no width, so Playwright takes it for hidden.
      const line = exercise.locator(`[data-set="${set}"][data-move="${move}"]`);
      const { x, y, width, height } = await line.evaluate((path) => {
        path.scrollIntoView({ block: 'center' });
        return path.getBoundingClientRect().toJSON();
      });
      await page.mouse.click(x + width / 2, y + height / 2);
    }
    expect(await exercise.locator('.payoff-picked').count()).toBe(3);
    await exercise.getByRole('button', { name: 'Check' }).click();
    expect(await verdict()).toContain('Right. The game goes Keep');

    await exercise.locator('.payoff-ask').last().getByRole('button', { name: 'False' }).click();
    expect(await exercise.locator('.payoff-ask [data-verdict="right"]').count()).toBe(1);
    expect(await violations(page)).toEqual([]);

    const before = await exercise.locator('.payoff-board .payoff-tree').textContent();
    await exercise.getByRole('button', { name: 'New numbers' }).click();
    expect(await exercise.locator('.payoff-board .payoff-tree').textContent()).not.toBe(before);
    expect(await exercise.locator('.payoff-picked').count()).toBe(0);
  });

  test('the sidebar groups the course, in the reader’s language', async () => {
    const page = await open('/zh/game-trees/');
    const group = page.locator('nav.sidebar details', { hasText: '轮流行动' });
    expect((await group.getByRole('link').allInnerTexts()).map((text) => text.trim())).toEqual([
      '博弈树',
      '隐藏的信息',
    ]);
  });
});
