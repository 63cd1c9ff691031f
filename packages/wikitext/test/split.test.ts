import { describe, expect, test } from 'vitest';
import { convert, fixture } from './support.ts';

const split = (lines: string[], to = 'zh') => convert(lines.join('\n\n'), ['en', to]);

test.each([
  ['interleaved.wiki', 'zh'],
  ['diff.txt', 'zh'],
  ['bilingual.txt', 'es'],
])('%s', async (name, to) => {
  const { source, translation, notes } = await convert(fixture(name), ['en', to]);
  await expect(`${[source, translation, notes].join('\n\n=====\n\n')}\n`).toMatchFileSnapshot(
    `fixtures/${name.replace(/\..*/, '')}.expected.txt`,
  );
});

test('blank lines between the lines make no difference', async () => {
  const [spaced, close] = await Promise.all(
    [fixture('interleaved.wiki'), fixture('interleaved.wiki').replace(/\n+/g, '\n')].map((text) =>
      convert(text, ['en', 'zh']),
    ),
  );
  expect([close!.source, close!.translation]).toEqual([spaced!.source, spaced!.translation]);
});

test.each([
  [['== Solution 解 =='], 'Solution', '解'],
  [['==解法Solving=='], 'Solving', '解法'],
  [['== 解（Solution） =='], 'Solution', '解'],
  [['== Example 2 例2 =='], 'Example 2', '例2'],
  [['== Nash equilibrium Nash均衡 =='], 'Nash equilibrium', 'Nash均衡'],
  [['==Nash theorem==', '= = Nash 定理 = ='], 'Nash theorem', 'Nash 定理'],
  [['==Notes=='], 'Notes', 'Notes'],
])('the heading %j', async (lines, english, chinese) => {
  expect(await split(lines)).toMatchObject({
    source: `## ${english}`,
    translation: `## ${chinese}`,
  });
});

describe('repeats', () => {
  test('the line with most markup is kept, whichever comes first', async () => {
    const { source } = await split([
      'The value is  points.',
      "The '''value''' is {{sfrac|20|7}} points.",
      '值是{sfrac|20|7}分。',
    ]);
    expect(source).toBe('The **value** is $\\frac{20}{7}$ points.');
  });

  test('lines that differ in a word, a sign or a formula are no repeats', async () => {
    const lines = [
      'Red wins 10 in this round of play.',
      'Red wins -10 in this round of play.',
      'Red never wins 10 in this round of play.',
      'Let <math>x+y</math> be so.',
      'Let <math>x-y</math> be so.',
    ];
    expect((await split(lines)).source.split('\n\n')).toHaveLength(5);
  });

  test('a translation follows a copy that has drifted', async () => {
    const [first, second] = [
      'The smuggler picks a pier before the night falls.',
      'The patrol sends a boat without knowing that choice.',
    ];
    const { translation } = await split([
      first.replace('pier', '[[pier]]'),
      second.replace('boat', '[[boat]]'),
      second,
      '巡逻队派出一艘船。',
      first,
      '走私者在天黑前选择码头。',
    ]);
    expect(translation).toBe('走私者在天黑前选择码头。\n\n巡逻队派出一艘船。');
  });

  test('a copy may end at a reference', async () => {
    const opening = 'Such games are most often solved with the minimax theorem,';
    expect((await split([`${opening}<ref name=a /> or by search.`, opening])).source).toMatch(
      /^Such[^\n]*search\.\n\n\[/,
    );
  });

  test('a formula that translation mangled is set aside', async () => {
    const { source, translation } = await split([
      ':<math>\\sum_i u_i</math>',
      '< math > sum i u i </math >',
    ]);
    expect(source).toBe('$$\n\\sum_i u_i\n$$');
    expect(translation).toBe(`${source}\n\n<!-- Set aside: < math > sum i u i </math > -->`);
  });

  test('translations in the wrong order are placed by their numbers', async () => {
    const { translation, notes } = await split([
      'Red wins 30 points.',
      'Blue sends 3 boats.',
      '蓝方派出3艘船。',
      '红方赢得30分。',
    ]);
    expect(translation).toBe('红方赢得30分。\n\n蓝方派出3艘船。');
    expect(notes).toContain('out of order');
  });

  test('equal payoffs in a tripled table are all kept', async () => {
    const thrice = (line: string) => [line, line, line];
    const rows = [
      '{|',
      '!',
      '! a',
      '! b',
      '! c',
      '|-',
      '! x',
      '| 0',
      '| 0',
      '| 0',
      '|-',
      '! y',
      '| 1',
      '| 1',
      '| 0',
      '|}',
    ];
    const table = '| x | 0 | 0 | 0 |\n| y | 1 | 1 | 0 |';
    expect((await split(rows.flatMap(thrice))).source).toContain(table);
    expect((await split(rows.flatMap((line) => [line, line]))).source).toContain(table);
    expect((await split(rows)).source).toContain(table);
  });

  test('a translated table gives its labels, and other numbers are reported', async () => {
    const table = (a: string, b: string, last: number) =>
      `{|\n! !! ${a} !! ${b}\n|-\n! ${a}\n| 3, 3 || 0, 5\n|-\n! ${b}\n| 5, 0 || 1, ${last}\n|}`;
    const { translation, notes } = await split([
      table('Wait', 'Sail', 1),
      table('等待', '出航', 2),
    ]);
    expect(translation).toBe(
      '```payoff\nid: game\nrows: Wait = 等待, Sail = 出航\ncolumns: Wait = 等待, Sail = 出航\n```',
    );
    expect(notes).toContain('other numbers');
  });
});

test.each([
  ['{{sfrac|20|7}}', '{{ sfrac | 20 | 7}', '$\\frac{20}{7}$'],
  ['{{sfrac|20|7}}', '{ sfrac | 20 | 7 ', '$\\frac{20}{7}$'],
  ['{{sfrac|20|7}}', '{分数 | 20 | 7}}', '$\\frac{20}{7}$'],
  ['{{mvar|M}} or {{mvar|m}}', '{mvar | m}}或{mvar | M}', '$m$或$M$'],
  ['one half', '{sfrac | 1 | 2}', '$\\frac{1}{2}$'],
  ['the set {a|b}', '集合{a|b}', '集合{a|b}'],
  ['{{red|red}}', '{{red|红色的一方。}}', '红色的一方。'],
])('beside %s, %s', async (original, broken, fixed) => {
  const { translation } = await split([`The answer is ${original} today.`, `答案是${broken}的。`]);
  expect(translation.replace(' 的', '的')).toBe(`答案是${fixed}的。`);
});

test('Chinese that runs on is cut, and Chinese that opens with a name is not', async () => {
  const { source, translation } = await split([
    'Red moves first. 红方先走。',
    'It was proved in 1928.',
    'John von Neumann 在1928年证明了它。',
  ]);
  expect(source).toBe('Red moves first.\n\nIt was proved in 1928.');
  expect(translation).toBe('红方先走。\n\nJohn von Neumann 在1928年证明了它。');
});

test('a diff in two columns keeps the newer one', async () => {
  const { source, notes } = await convert(
    'Line 4:\tLine 4:\n \tFirst.\t \tFirst.\n−\tOld words.\t+\tNew words.',
  );
  expect(source).toBe('First. New words.');
  expect(notes).toContain("3 set-aside: The diff's older column");
});

test('a language that the detector lacks is refused', async () => {
  await expect(split(['Text.'], 'qu')).rejects.toThrow(/does not know "qu"/);
});

describe('more damage from machine translation', () => {
  test.each([
    ["{{math|''M''{{sub|''i'',''j''}}}}", "{math |''M''{sub |''i''，''j'}}}", '$M_{i,j}$'],
    ['<math>p = 1/2</math>', 'math p 1 / 2 / math', '$p = 1/2$'],
    ['<math>u_i</math>', '[数学] u i </math >', '$u_i$'],
  ])('beside %s, %s', async (original, broken, fixed) => {
    const { translation, notes } = await split([
      `The answer is ${original}.`,
      `答案是${broken}的。`,
    ]);
    expect(translation).toBe(`答案是${fixed}的。`);
    expect(notes).toContain('3 repaired');
  });

  test('a cell that lost its bar is debris', async () => {
    const rows = ['{|', '! !! C !! D', '|-', '! C', '| 3, 3', '| 0, 5', '|}'];
    const tripled = rows.flatMap((row) => [row, row, row === '| 0, 5' ? '0,5' : row]);
    expect((await split(tripled)).source).toContain('| C | 3, 3 | 0, 5 |');
  });

  test('a picture gets its translated caption', async () => {
    const { translation } = await split([
      '[[File:A.png|thumb|Two [[ship]]s]]',
      'Two ships',
      '两艘船',
    ]);
    expect(translation).toMatch(/^\[File:A.png\]\S+ 两艘船$/);
  });

  test('the pieces of a long reference stay out of the prose', async () => {
    const twice = (line: string) => [line, line];
    const { translation } = await split([
      ...twice('It is old.<ref>{{cite book'),
      '它很古老。',
      ...twice('| title = Games }}</ref> It is true.'),
      '| title = 游戏} / ref 它是真的。',
    ]);
    expect(translation).toBe('它很古老。 它是真的。 <!-- Set aside: | title = 游戏} / ref -->');
  });

  test('the translation that a person marked up is kept, even if it comes first', async () => {
    const lines = ['The game is fair.', '这个[[博弈]]是公平的。', '这个游戏是公平的。'];
    expect((await split(lines)).translation).toContain('Set aside: 这个游戏');
  });

  test('a translated heading may come first', async () => {
    expect((await split(['==历史==', '==History=='])).translation).toBe('## 历史');
  });
});

test('the menus and edit summaries around a diff go', async () => {
  const head = ['更改', '小明', '补了一句', '第4行：'];
  const foot = ['取自“https://wiki.example/a”', '登录', '隐私政策'];
  const { source, translation } = await split([...head, 'Red wins.', '红方获胜。', ...foot]);
  expect([source, translation]).toEqual(['Red wins.', '红方获胜。']);
});

describe('plain text', () => {
  test.each([
    ['The game is fair.El juego es justo.', 'The game is fair.', 'El juego es justo.'],
    ['What is the value?¿Cuál es el valor?', 'What is the value?', '¿Cuál es el valor?'],
    ['Dominance Dominancia', 'Dominance', 'Dominancia'],
    ['Row minima / Mínimos de fila', 'Row minima', 'Mínimos de fila'],
    ['1. Remove the row. 1. Elimine la fila.', '1. Remove the row.', '1. Elimine la fila.'],
    [
      'Here \\(p\\) is best. Aquí \\(p\\) es lo mejor.',
      'Here $p$ is best.',
      'Aquí $p$ es lo mejor.',
    ],
    [
      'the other player always loses what she wins el otro jugador siempre pierde lo que ella gana',
      'the other player always loses what she wins',
      'el otro jugador siempre pierde lo que ella gana',
    ],
  ])('%s', async (line, source, translation) => {
    expect(await split([line], 'es')).toMatchObject({ source, translation });
  });

  test.each([
    '\\mat[2]{1, -2!-3, 4}',
    '   1  2\n1  1 -2\n2 -3  4',
    '| | 1 | 2 |\n|-|-|-|\n| 1 | 1 | -2 |\n| 2 | -3 | 4 |',
  ])('%j is a game in both pages', async (table) => {
    const { source, translation } = await split([table], 'es');
    expect(source).toContain('| 1 | 1  | -2 |\n| 2 | -3 | 4  |');
    expect(translation).toBe('```payoff\nid: game\n```');
  });

  test('a translated table gives its labels', async () => {
    const table = (a: string, b: string) =>
      `| | ${a} | ${b} |\n| ${a} | 1 | -1 |\n| ${b} | -1 | 1 |`;
    const { translation } = await split([table('Heads', 'Tails'), table('Cara', 'Cruz')], 'es');
    expect(translation).toContain('rows: Heads = Cara, Tails = Cruz');
  });
});

test('a title in the other language stays in its sentence', async () => {
  const line =
    'La idea aparece en Theory of Games and Economic Behavior, que es un libro muy conocido.';
  expect(await split([line], 'es')).toMatchObject({ source: '', translation: line });
});

test('a diff whose columns ran together, signed by its editor', async () => {
  const lines = [
    '第4行： 第4行：',
    'Red wins the game. Red wins the game.',
    '+红方获胜。',
    '小红',
    '51',
    '个编辑',
  ];
  expect(await convert(lines.join('\n'), ['en', 'zh'])).toMatchObject({
    source: 'Red wins the game.',
    translation: '红方获胜。',
  });
});

test('a translated payoff matrix keeps its labels where a line lost its bar', async () => {
  const rows = [
    ['{{Payoff matrix | Name = Chicken', '{{支付矩阵 | 名称 = 胆小鬼'],
    ['| 2L = Swerve | 2R = Straight |', '2 l = 转向 | 2 r = 直行 |'],
    ['1U = Swerve | 1D = Straight | DR = -9, -9 }}', '1 u = 转向 | 1 d = 直行 | DR =-9,-9}'],
  ];
  const text = rows.flatMap(([own, other]) => [own, own, other]).join('\n\n');
  const { translation } = await convert(text, ['en', 'zh']);
  expect(translation).toContain('title: 胆小鬼\nrows: Swerve = 转向, Straight = 直行\n');
  expect(translation).toContain('columns: Swerve = 转向, Straight = 直行\n');
});

describe('pages as people paste them', () => {
  const paragraphs = (page: string) => page.split('\n\n');

  test("a mobile diff loses the wiki's interface and its pieces of a table", async () => {
    const { source, translation, notes } = await convert(fixture('diff-copy.wiki'), ['en', 'zh']);
    expect([source, translation].map((page) => paragraphs(page).length)).toEqual([3, 3]);
    expect([source, translation].map((page) => paragraphs(page)[0])).toEqual([
      '## Bidding',
      '## 出价',
    ]);
    expect(notes).toMatch(/^12 set-aside: .*两份密封报价.*piece of a table/m);
  });

  test('paragraphs of one pattern are all kept, and a matrix after words is a game', async () => {
    const { source, translation } = await convert(fixture('grouped-paragraphs.txt'), ['en', 'es']);
    expect(translation).toMatch(/^Una fila.*\n\nUna columna/m);
    expect(source).toMatch(/this matrix\n\n```payoff[^]*\| 1 \| 6 \| -1 \| 2 {2}\|/);
    expect(translation).toMatch(/esta matriz\n\n```payoff/);
  });

  test('the aligner finds which of a run of sources has no translation', async () => {
    const { notes } = await split([
      'The smuggler carries 40 crates on each trip.',
      'The patrol has 7 boats in the harbour.',
      'Both of them decide again every 12 hours.',
      '走私者每次运送40箱货物。',
      '巡逻队在港口有7艘船。',
    ]);
    expect(notes).toBe('5 undecided: This text has no translation.');
  });

  test('a table with each line three times is one game', async () => {
    const { source, translation } = await convert(fixture('wiki-tripled-templates.wiki'), [
      'en',
      'zh',
    ]);
    expect(source).toMatch(
      /\| Sail north \| +-1, 2 +\| +4, 0 +\|\n\| Sail south \| +3, 0 +\| +-2, 5 +\|/,
    );
    expect(translation).toMatch(/```payoff[^]*走北.*走南[^]*守北.*守南/);
  });
});
