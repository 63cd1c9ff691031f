import { Checker } from '@payoffwiki/check/internal';
import { diagnosticOf } from '@payoffwiki/messages';
import { select } from '@payoffwiki/workspace';
import { describe, expect, test } from 'vitest';
import { acceptedWiki, EN, ES, wikiWith } from './wiki.ts';

const r = String.raw;
const BIB = 'content/books.bib';
const ENTRIES = r`@string{pnas = "PNAS"}
@article{nash1950, author = {Nash, John F.}, title = {Points in $n$-Person {Games}}, journal = pnas,
  volume = 36, number = 1, pages = {48--49}, year = 1950, doi = {10.1/a_b}}
% @book{hidden, title = {Hidden}}
@comment{
@book{hidden, title = {Hidden}}
}
@Book{two, author = {Ann von Two and B{\"o} Zed}, title = {A \emph{Book}}, publisher = {P \& Q}, date = {1944-05}}
@incollection{many-b, author = {A One and B Two and C Three}, title = {Zebra?}, booktitle = {Essays}, year = 2001}
@misc{many-a, author = {A One and others}, title = {Apple}, year = 2001, url = {javascript:alert(1)}}
`;

const BOXES = {
  en: [
    ':::theorem[Existence]{#exists}\nEvery finite game of 2 players has an equilibrium [see @nash1950, p. 48].\n:::',
    ':::theorem\nA game with 3 rows and 7 columns needs at most 3 moves, by \\eqref{sum}.\n:::',
    '$$\np + q = 1 \\label{sum}\n$$',
    ':::theorem\nA table with 40 cells has at most 40 pure equilibria, as [](#exists) suggests [@two; @many-a].\n:::',
  ],
  es: [
    ':::theorem[Existencia]{#exists}\nTodo juego finito de 2 jugadores tiene un equilibrio [véase @nash1950, p. 48].\n:::',
    ':::theorem\nUn juego con 3 filas y 7 columnas necesita a lo sumo 3 jugadas, por \\eqref{sum}.\n:::',
    '$$\np + q = 1 \\label{sum}\n$$',
    ':::theorem\nUna tabla con 40 casillas tiene a lo sumo 40 equilibrios puros, como sugiere el [](#exists) [@two; @many-a].\n:::',
  ],
};
const SOURCE = `---\ntitle: Facts\n---\n\n${BOXES.en.join('\n\n')}\n`;
const spanish = (parts: string[]) =>
  `---\ntitle: Hechos\ntranslatedFrom: en\n---\n\n${parts.join('\n\n')}\n`;
const FILES = { [EN]: SOURCE, [ES]: spanish(BOXES.es), [BIB]: ENTRIES };

/** The words of the wikitext export, which takes the same numbers as the site. */
async function shown(files: Record<string, string>, path = EN) {
  const text = await wikiWith(files).export(path, 'wikitext');
  return text
    .replace(/\[\[[^|\]]*\||\]\]|'{2,}|<\/?(?:span|blockquote)[^>]*>/g, '')
    .replace(/\s+/g, ' ');
}

async function problems(files: Record<string, string>) {
  const workspace = wikiWith(files).open();
  const { issues } = await new Checker(workspace).verdict(select(workspace, ['content']));
  return issues
    .map((issue) => diagnosticOf(issue))
    .map(({ file, line, rule, message }) => `${file}:${line} ${rule} ${message}`);
}

describe('numbers', () => {
  const [first, second, formula, third] = BOXES.es;
  const extra = ':::theorem\nEste resultado sobre subastas solo está en la versión española.\n:::';

  test.each([
    [
      'lacks a box',
      [first, formula, third],
      /Teorema 1 \(Existencia\).*\(1\).*Teorema 3 Una tabla/,
    ],
    [
      'lacks what it refers to',
      [second, third],
      /Teorema 2 Un juego.*por \(1\).*Teorema 3 .* el Teorema 1/,
    ],
    [
      'reorders boxes',
      [third, first, second, formula],
      /Teorema 3 Una tabla.*Teorema 1 .*Teorema 2 Un juego/,
    ],
    [
      'adds a box',
      [first, extra, second, formula, third],
      /Teorema 4 Este.*Teorema 2 Un juego.*Teorema 3/,
    ],
    ['lost a label', [first, second, '$$\np + q = 1\n$$', third], /por \(1\).*p \+ q = 1 .*\(1\)/],
  ])('agree with the source in a translation that %s', async (_, parts, expected) => {
    expect(await shown({ ...FILES, [ES]: spanish(parts) }, ES)).toMatch(expected);
  });

  test('an empty link names what it leads to in another article', async () => {
    const links = '[](./duel.md#exists), [](./duel.md#sum), [](./duel.md)';
    const files = { ...FILES, 'content/es/other.md': links };
    expect(await shown(files, 'content/es/other.md')).toContain(
      'Teorema 1 de «Hechos», (1) de «Hechos», [[Hechos',
    );
  });

  test('so does one between files that lie in no content folder', async () => {
    const files = { 'notes/a.md': '[](./b.md#exists)', 'notes/b.md': SOURCE };
    expect(await shown(files, 'notes/a.md')).toContain('Theorem 1 in “Facts”');
  });

  test('an article is due again when one whose number it shows has changed', () => {
    const workspace = wikiWith({ ...FILES, 'content/en/other.md': '[](./duel.md#exists)' }).open();
    const [checker, wiki] = [new Checker(workspace), workspace.open('content')];
    for (const article of wiki.articles) checker.judge(wiki, article);
    workspace.change(EN, `${SOURCE}\nMore.\n`);
    expect(checker.unchecked(wiki).map(({ slug }) => slug)).toEqual(['duel', 'other']);
  });

  test('a heading with a label keeps the anchor that GitHub gives it', async () => {
    const links = '[a](#value-labelv) [b](#value) [c](#v) [d](#rules) [e](#rules-labelr)';
    const text = `## Value \\label{v}\n\n## Value\n\n## Rules \\label{r}\n\n${links}\n`;
    expect(await problems({ [EN]: text })).toEqual([]);
  });

  test('a dead link, and a label that a heading hides, are reported', async () => {
    const text = '## Exists\n\n:::example{#exists}\n[](./duel.md#exist)\n:::\n';
    expect(await problems({ ...FILES, 'content/en/other.md': text })).toEqual([
      expect.stringMatching(/other.md:3 duplicate-label .*heading "Exists"/),
      expect.stringMatching(/other.md:4 broken-link .*Did you mean "#exists"/),
    ]);
  });
});

describe('citations', () => {
  const citing = (text: string, path = EN, bib = ENTRIES) =>
    shown({ [path]: text, [BIB]: bib }, path);

  test.each([
    ['[@nash1950]', '(Nash, 1950)'],
    [
      '[see @two, pp. 3-5; @nash1950, Theorem 2]',
      '(see von Two and Zed, 1944, pp. 3–5; Nash, 1950, Theorem 2)',
    ],
    ['Nash [-@nash1950]', 'Nash (1950)'],
    ['[@many-b, @many-a]', '(One et al., 2001b; One et al., 2001a)'],
    ['> [@two;\n> @nobody]', '(von Two and Zed, 1944; @nobody)'],
  ])('%j is shown as %j', async (typed, expected) => {
    expect(await citing(typed)).toContain(`${expected} == References ==`);
  });

  test('the list has each cited work once, sorted, in the language of the page', async () => {
    expect(await citing('[@two] [@nash1950，p. 3；@many-b] [@two]', 'content/zh/a.md')).toBe(
      '（von Two 和 Zed，1944） （Nash，1950，第 3 页；One 等，2001b） （von Two 和 Zed，1944） == 参考文献 == ' +
        '* Nash, John F.（1950）. Points in n-Person Games. PNAS, 36(1), 48–49. [https://doi.org/10.1/a_b https&#58;//doi.org/10.1/a_b] ' +
        '* One, A，B Two 和 C Three（2001b）. Zebra? 载于 Essays. * von Two, Ann 和 Bö Zed（1944）. A Book. P & Q. ',
    );
  });

  test("a page's own last heading stands over the list, and only a web address is a link", async () => {
    expect(await citing('[@many-a]\n\n## Reading')).toBe(
      '(One et al., 2001a) == Reading == * One, A et al. (2001a). Apple. ',
    );
  });

  test.each([r`[\@two]`, r`\[@two]`, '`[@two]`', '[@two](https://example.org)', '[me@two]'])(
    '%s cites nothing',
    async (text) => {
      expect(await citing(text)).not.toContain('1944');
    },
  );

  test('an address in brackets hides no citation, and moves no message', async () => {
    const text = r`\@two [@two] [mail me@example.org] [@nash1950]`;
    expect(await citing(text)).toMatch(/@two \(von Two and Zed, 1944\).*\(Nash, 1950\)/);
    expect(await problems({ [EN]: 'A.\n\n[www.example.org]\n[@nobody]', [BIB]: ENTRIES })).toEqual([
      expect.stringMatching(/:4 unknown-citation .*"nobody"/),
    ]);
  });

  test.each([
    '@two says',
    '[see *also* @two]',
    '[@two, $x$]',
    r`\citep[p.~3]{two}`,
    '[@two; p. 3]',
  ])('%s is shown as typed, with a warning', async (text) => {
    const quiet = r`@someone, me@two, \@two, [\@two] and [@two].`;
    expect(await problems({ [EN]: `${quiet}\n\n${text}`, [BIB]: ENTRIES })).toEqual([
      expect.stringMatching(/:3 unknown-citation .*Write \[@two\]/),
    ]);
  });

  test('an entry loses no word, and a field that is not shown may hold anything', async () => {
    const bib = r`@book{o'neill, author = {张, 维迎}, title = {If $a<b$ and $c>d$}, year = 2004,
      publisher = {Harper and Row}, abstract = {\odd{x}}, file = {a}, file = {b},
      eprint = {1234.5}, archivePrefix = {arXiv}}`;
    expect(await problems({ [EN]: "[@o'neill]", [BIB]: bib })).toEqual([]);
    expect(await citing("[@o'neill]", EN, bib)).toMatch(
      /^\(张维迎, 2004\).*If a&\S+;b and c\S+d\. Harper and Row\. \[https:..arxiv.org.abs.1234.5/,
    );
  });

  test('without a BibTeX file, brackets are text', async () => {
    expect(await problems({ [EN]: 'Thanks [@someone].' })).toEqual([]);
    expect(await shown({ [EN]: 'Thanks [@someone].' })).toContain('@someone');
  });

  test('an unknown key and each faulty entry are reported with their line', async () => {
    const faulty = [
      '@book{a, title = {A} year = 1}',
      '@book{two, title = {Again}}',
      '@book{title = {No key}}',
      '@book{b, title = jrnl}',
      '@book{c, title = {A}, title = {B}}',
      r`@book{d, title = {\odd{A}}}`,
      '@book{e, journal = pnas}',
      '@book f',
    ];
    const files = {
      [EN]: 'A.\n\n[@nash195; @hidden]',
      [BIB]: ENTRIES,
      'content/more.bib': `\ufeff${faulty.join('\r\n')}`,
    };
    const causes = [
      '"a" cannot',
      'books.bib:8',
      'no key',
      '"jrnl"',
      'twice',
      'odd',
      'no author',
      'as BibTeX',
    ];
    expect(await problems(files)).toEqual([
      expect.stringMatching(/duel.md:3 unknown-citation .*Did you mean "nash1950"/),
      expect.stringMatching(/duel.md:3 unknown-citation .*"hidden"/),
      ...causes.map((cause, at) =>
        expect.stringMatching(`more.bib:${at + 1} bad-bibliography .*${cause}`),
      ),
    ]);
  });

  test("another tool's notes in the file do no harm", async () => {
    const notes = '@string{x = "\\odd{x}"}\n@comment{jabref-meta: grouping:\n1 StaticGroup;\n}\n';
    expect(await problems({ ...FILES, [BIB]: notes + ENTRIES })).toEqual([]);
  });

  test('a change to the BibTeX file judges the articles again', async () => {
    const workspace = wikiWith(FILES).open();
    const checker = new Checker(workspace);
    const rules = async () =>
      (await checker.verdict(select(workspace, ['content']))).issues.map(({ rule }) => rule);
    expect(await rules()).toEqual([]);
    workspace.change(BIB, ENTRIES.replace('{two,', '{deux,'));
    expect(await rules()).toEqual(['unknown-citation', 'unknown-citation']);
  });
});

describe('translation', () => {
  test('an engine sees no label, key or reference, and they all come back', () => {
    const wiki = wikiWith({ [EN]: SOURCE, [BIB]: ENTRIES });
    const seen: string[] = [];
    wiki.translate(EN, 'es', (text) => (seen.push(text), text.toUpperCase()));
    expect(seen.join()).not.toMatch(/[@\\[\]#]|p\. 48/);
    for (const kept of [
      ':::theorem[EXISTENCE]{#exists}',
      '[SEE @nash1950, p. 48].',
      r`BY \eqref{sum}.`,
      'AS [](#exists) SUGGESTS [@two; @many-a].',
    ])
      expect(wiki.read(ES).replace(/\s+/g, ' ')).toContain(kept);
  });

  test.each(['po', 'xliff'])('%s carries them', async (format) => {
    const wiki = acceptedWiki(FILES);
    const catalog = await wiki.export(ES, format);
    wiki.write(ES, undefined);
    wiki.write('content/es/duel.sync.json', undefined);
    await wiki.import(catalog, format, ES);
    expect(wiki.read(ES)).toBe(FILES[ES]);
  });

  test.each([
    ['{#exists}', '', 'a label, "{#exists}"'],
    [r` \label{sum}`, '', r`a label, "\label{sum}"`],
    [r`\eqref{sum}`, 'la suma', r`a reference, "\eqref{sum}"`],
    ['@two; ', '', 'a citation, "[@two]"'],
    ['[véase @nash1950, p. 48]', '(p. 48)', 'a citation, "[@nash1950]"'],
  ])('losing %s is a structure-mismatch', async (from, to, what) => {
    expect(await problems({ ...FILES, [ES]: FILES[ES].replace(from, to) })).toEqual([
      expect.stringContaining(`structure-mismatch The source has ${what}`),
    ]);
  });
});
