import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser, overflowOf, PATIENCE, PHONE, violations } from './support/browser.ts';
import { raggedSite, realSite } from './support/built-sites.ts';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const linked = (game: string, language = 'en') =>
  `/${language}/playground/#game=${encodeURIComponent(game)}`;

const part = (page: Page, name: string) => page.locator(`[data-part="${name}"]`);
const press = (page: Page, name: string) => page.getByRole('button', { name }).press('Enter');
const textOf = (page: Page) => part(page, 'text').inputValue();
const clipboardOf = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

function solved(page: Page, hasText = ''): Promise<void> {
  return page.locator('[data-state="solved"] [data-part="output"]', { hasText }).waitFor();
}

async function paste(page: Page, cell: string, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.getByLabel(cell).press('ControlOrMeta+v');
}

describeInBrowser('the playground', realSite, (open) => {
  test('keeps the grid and the text in step, by keyboard', async () => {
    const page = await open('/en/playground/');
    await page.getByLabel('Cell (1, A)').focus();
    for (const key of ['9', 'ArrowRight', '7', 'ArrowRight', '8', 'Enter', '5']) {
      await page.keyboard.press(key);
    }
    expect(await textOf(page)).toContain('| 1 | 9  | 7 | 8 |\n| 2 | -2 | 2 | 5 |');
    await solved(page, 'The value of the game is 7.');

    await part(page, 'text').fill('3,3 0,5\n5,0 1,1');
    expect(await page.getByLabel('Cell (2, 1)').inputValue()).toBe('5, 0');
    await page.getByLabel('Name of row 2').fill('Talk | sing');
    await page.getByLabel('Name of the row player').fill('Ann, Jr');
    await solved(page, '(Talk | sing, 2)');
    await solved(page, 'Ann, Jr gets 1');

    await press(page, 'Add a column');
    expect(await page.getByLabel('Cell (1, 3)').inputValue()).toBe('0, 0');
    await press(page, 'Undo');
    expect(await page.getByLabel('Cell (1, 3)').count()).toBe(0);
  });

  test('keeps a symmetric game symmetric, and says what type it is', async () => {
    const page = await open(linked('payoffs: symmetric\nties: keep\n4 0\n3 3'));
    await solved(page, '(2, 2) is the risk-dominant equilibrium.');
    await part(page, 'payoffs').check();
    await press(page, 'Add a column');
    expect(await textOf(page)).toMatch(/payoffs: symmetric, costs\nties: keep/);
    expect(await page.getByLabel('Cell (3, 3)').inputValue()).toBe('0');
    await solved(page, 'Type of game: symmetric');
    await part(page, 'single').uncheck();
    expect(await page.getByLabel('Cell (1, 2)').inputValue()).toBe('0, 3');
  });

  test('shows an error at its cell, in the reader’s language', async () => {
    const page = await open('/es/playground/');
    const cell = page.getByLabel('Celda (2, B)');
    await cell.fill('0,5');
    expect(await part(page, 'grid').locator('[aria-invalid]').count()).toBe(1);
    const problem = page.locator(`#${await cell.getAttribute('aria-describedby')}`);
    expect(await problem.getByRole('button').textContent()).toContain('Celda (2, B): admite dos');
    expect(await problem.locator('[lang=es]').textContent()).toMatch(/«0,5».*decimal: comma/);

    await page.getByLabel('Coma decimal').check();
    await solved(page, '0,5');
    expect(await page.locator('[aria-invalid]').count()).toBe(0);

    await part(page, 'text').fill('1 2\n3 4o');
    await press(page, 'Línea 2');
    await page.keyboard.type('4');
    expect(await textOf(page)).toBe('1 2\n3 4');

    await part(page, 'text').fill('1 2\n3 4\nexpect value = 2');
    await page.getByText('Línea 3: la respuesta es incorrecta.').waitFor();
    expect(await part(page, 'problems').innerText()).toMatch(/Fila juega 2.*correcta es 3/);
  });

  test('gives each letter a slider', async () => {
    const page = await open(linked('let: 0 < V < C\npayoffs: symmetric\n(V - C)/2 | V\n0 | V/2'));
    await solved(page, 'For all the allowed values: 3 equilibria.');
    expect(await part(page, 'mixer').isVisible()).toBe(false);
    expect(await part(page, 'letters-output').innerText()).toMatch(/V = 1 and C = 2/);
    await page.getByRole('slider', { name: 'C', exact: true }).press('End');
    expect(await part(page, 'letters-output').innerText()).toMatch(/V = 1 and C = 7/);
    expect(await violations(page)).toEqual([]);
    await page.getByRole('slider', { name: 'C', exact: true }).press('Home');
    expect(await part(page, 'letters-status').innerText()).toContain('outside the range');
  });

  test('takes a paste from a spreadsheet', async () => {
    const page = await open('/en/playground/', CLIPBOARD);
    await paste(page, 'Cell (2, C)', '5\t6\r\n');
    expect(await page.getByLabel('Cell (2, D)').inputValue()).toBe('6');
    await paste(page, 'Cell (2, B)', '\tLeft\tRight\r\nUp\t58.30\t94.97\r\nDown\t92.91\t69.92\r\n');
    await solved(page, '121/314');
    await paste(page, 'Cell (Up, Left)', '1\t2\t3\r\n');
    await solved(page, 'The value of the game is 1.');
  });

  test('opens a game file of each format', async () => {
    const page = await open('/en/playground/');
    const files = {
      'a.payoff': Buffer.from('\ufeff11 12\r\n0 0', 'utf16le'),
      'a.json': Buffer.from('{"payoffs": [[[21, 22], [0, 0]]]}'),
      'a.CSV': Buffer.from(';Cañón;B\nx;31,0;32,5\ny;0;0', 'latin1'),
      'a.tsv': Buffer.from('41\t42\n0\t0'),
      'a.nfg': Buffer.from('NFG 1 R "" { "A" "B" } { 2 2 } 51 -51 0 0 52 -52 0 0'),
      'a.tex': Buffer.from('\\begin{pmatrix} 61 & 62 \\\\ 0 & 0 \\end{pmatrix}'),
    };
    for (const [index, [name, buffer]] of Object.entries(files).entries()) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        press(page, 'Open a file'),
      ]);
      await chooser.setFiles({ name, mimeType: 'text/plain', buffer });
      await solved(page, `The value of the game is ${index + 1}1`);
    }
    await part(page, 'file').setInputFiles({
      name: 'a.nfg',
      mimeType: '',
      buffer: files['a.tsv'],
    });
    await page.getByText('Line 1 cannot be read.').waitFor();
  });

  test('says how it read a doubtful file, and keeps the game when a file is no game', async () => {
    const page = await open('/zh/playground/');
    const choose = (name: string, buffer: Buffer) =>
      part(page, 'file').setInputFiles({ name, mimeType: '', buffer });
    const hasDetector = () =>
      page.evaluate(() => performance.getEntries().some(({ name }) => name.includes('jschardet')));

    await choose('a.csv', Buffer.from('1,4,-2\n2,5,-6\n3,2,-1\n4,0,-8\n'));
    await page.getByText('读法可能与原意不符').waitFor();
    await solved(page);
    expect(await page.locator('[aria-invalid]').count()).toBe(0);
    expect(await hasDetector()).toBe(false);

    await choose('b.csv', Buffer.from(',Cañón,B\nx,1,2\ny,0,0', 'latin1'));
    await page.getByText('已按 windows-1252 读取').waitFor();
    expect(await hasDetector()).toBe(true);

    await choose('c.ipynb', Buffer.from('{"cells": [], "metadata": {}, "nbformat": 4}'));
    await part(page, 'notice').getByText('Jupyter').waitFor();
    await solved(page, 'Cañón');
  });

  test('draws the views that are chosen, of those that fit', async () => {
    const page = await open('/en/playground/');
    await solved(page);
    expect(await page.getByLabel('Best-response curves').isDisabled()).toBe(true);
    await page.getByRole('checkbox', { name: 'Graphical method' }).press('Space');
    await page.getByRole('checkbox', { name: 'Exercise' }).press('Space');
    expect(await textOf(page)).toContain('show: marks, solution, envelope, exercise');
    await solved(page, 'Start the exercise');
    expect(await part(page, 'output').locator('figure').count()).toBe(1);
    await press(page, 'Start the exercise');
    await press(page, 'There are none');
    await page.getByText('Right. In every cell').waitFor();
  });

  test('draws evolution and repetition for a symmetric game', async () => {
    const page = await open(linked('payoffs: symmetric\n3 0\n5 1\n'));
    await solved(page);
    await page.getByRole('checkbox', { name: 'Replicator dynamics' }).press('Space');
    await solved(page, 'x = 0: stable');
    await page.getByRole('checkbox', { name: 'Repeated play' }).press('Space');
    await solved(page, 'The threshold is 1/2');
    expect(await part(page, 'output').locator('figure').count()).toBe(2);
  });

  test('shows the replies to a mix that is dragged, or moved by keys', async () => {
    const page = await open('/en/playground/');
    const slider = page.getByLabel('Probability that Row plays 1');
    const replies = () => part(page, 'replies').textContent();
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await slider.boundingBox())!;
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 10, y + height / 2, { steps: 4 });
    await page.mouse.up();
    expect(await replies()).toContain('A for Column');

    await slider.press('End');
    await slider.press('ArrowLeft');
    expect(await replies()).toContain('B for Column');
    expect(await page.getByLabel('Probability that Row plays 2').inputValue()).toBe('1');

    await solved(page);
    await press(page, 'Go to an equilibrium');
    expect(await slider.getAttribute('aria-valuetext')).toBe('4/9');
    expect(await replies()).toContain('This is an equilibrium');
  });

  test('copies the block, and shares a link that brings the game back', async () => {
    const page = await open('/en/playground/', CLIPBOARD);
    await page.getByLabel('Name of column 1').fill('左 100% (#1) + é');
    const text = await textOf(page);
    await press(page, 'Copy the block');
    await expect.poll(() => clipboardOf(page), PATIENCE).toBe(`\`\`\`payoff\n${text}\`\`\`\n`);
    await press(page, 'Share a link');
    await page.getByText('The link is copied').waitFor();
    const link = await clipboardOf(page);
    await page.waitForURL(link);
    const { pathname, hash } = new URL(link);
    const friend = await open(pathname + hash);
    await solved(friend, '左 100% (#1) + é');
    expect(await textOf(friend)).toBe(text);
  });

  test('says that a link is damaged', async () => {
    const page = await open(`${linked('1 2\n3 4\n# ')}%E5%B`);
    await page.getByText('The link is damaged').waitFor();
  });

  test('keeps a hostile label as text', async () => {
    const label = '<img src=x onerror=document.title=1><script>document.title=1</script>';
    const show = 'marks, solution, envelope, best-responses, exercise';
    const table = `| | ${label} | B |\n|-|-|-|\n| ${label} | 1 | 0 |\n| 2 | 0 | 2 |`;
    const settings = `title: ${label}\nplayers: "${label}", B\nshow: ${show}`;
    const page = await open(linked(`${settings}\n${table}\nexpect ${label} = 1`));
    await solved(page, label);
    await press(page, 'Start the exercise');
    await press(page, 'New numbers');
    await page.locator('.payoff-board [data-move] button').first().click();
    expect(await page.locator('.payoff-feedback').first().textContent()).toContain(label);
    expect(await page.locator('.payoff-playground :is(img, script)').count()).toBe(0);
    expect(await page.title()).toContain('Playground');
  });

  test('cancels a long solve, and goes on to the next game', async () => {
    // This game has more than four billion equilibria.
    const moves = [...Array(32).keys()];
    const rows = moves.map((row) => moves.map((column) => (row === column ? '1,1' : '0,0')));
    const page = await open(linked(rows.map((row) => row.join(' ')).join('\n')));
    await page.getByRole('button', { name: 'Cancel' }).waitFor();
    await expect.poll(() => page.workers().length, PATIENCE).toBe(1);
    await press(page, 'Cancel');
    await expect.poll(() => page.workers().length, PATIENCE).toBe(0);
    await press(page, 'Solve again');
    await page.getByText('Solving…').waitFor();
    await part(page, 'text').fill('1 2\n3 4');
    await solved(page, 'The value of the game is 3.');
  });

  test.for(
    ['en', 'es', 'zh'].flatMap((language) =>
      (['light', 'dark'] as const).map((scheme) => [language, scheme] as const),
    ),
  )('fits a phone, and axe finds nothing in %s, %s', async ([language, colorScheme]) => {
    const wide = `columns: ${'W'.repeat(60)}, B, C, D, E, F, G\n1 2 3 4 5 6 7\n7 6 5 4 3 2 1`;
    const page = await open(linked(wide, language), { colorScheme, ...PHONE });
    await solved(page);
    await page.locator('#payoff-views').press('Enter');
    expect([await overflowOf(page), await violations(page)]).toEqual([0, []]);
    await part(page, 'grid').locator('input').last().fill('x'.repeat(80));
    expect([await overflowOf(page), await violations(page)]).toEqual([0, []]);
  });

  test('opens a lesson’s tables of three players', async () => {
    const page = await open('/zh/many-players/');
    await page.getByRole('link', { name: '在演练场中打开' }).last().click();
    await solved(page);
    expect(await part(page, 'grid').locator('caption').count()).toBe(2);
    expect(await part(page, 'sliders').getByRole('group').count()).toBe(3);
    expect(await part(page, 'problems').textContent()).toBe('');
  });
});

describeInBrowser('the playground under a base path', raggedSite, (open) => {
  test('solves and starts an exercise with nothing from outside that path', async () => {
    const page = await open('/fr/penalty/');
    const root = new URL('/games/', page.url()).href;
    const addresses: string[] = [];
    page.context().on('request', (request) => addresses.push(request.url()));
    await page.locator('.payoff-open a').first().click();
    await solved(page);
    await page.getByRole('checkbox', { name: 'Exercise' }).check();
    await solved(page, 'Start the exercise');
    await press(page, 'Start the exercise');
    await page.getByRole('button', { name: 'New numbers' }).waitFor();
    expect(addresses).toContain(`${root}fr/strings.json`);
    expect(addresses.filter((address) => !address.startsWith(root))).toEqual([]);
  });

  test('marks a message as English where it has no translation', async () => {
    const page = await open(linked('1 2\n3 4o', 'fr'));
    const marked = part(page, 'problems').locator('[lang=en]');
    expect(await marked.last().textContent()).toContain('"4o"');
    expect(await marked.first().textContent()).toBe('Line 2 cannot be read.');
  });
});
