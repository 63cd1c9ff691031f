import { sentences, type Message } from '@payoffwiki/messages';
import type { BlockContent, PhrasingContent } from 'mdast';
import { quote } from '../account.ts';
import { attribute } from '../syntax/nodes.ts';
import { declaredDraft } from './declared-game.ts';
import { frameOf, isPayoff, type Frame } from './frame.ts';
import { blockOf, exampleOf, type Draft } from './games.ts';
import { tableOf, type Grid, type GridCell } from './grid.ts';
import type { Page } from './page.ts';
import { descendants, isComment, nest, plainText } from './phrasing.ts';

export interface ReadTable {
  readonly grid: Grid;
  readonly caption: PhrasingContent[];
  readonly line: number;
  readonly attributes: string;
}

const ABOUT_A_GAME = /payoff|pay-off|\bgame\b|dilemma|pagos|juego|dilema|博弈|收益|支付|赛局|困境/i;
const USUAL_MOVE =
  /^(?:.?\d{0,2}|\$.*\$|I{2,3}|up|down|top|middle|bottom|left|cent(?:er|re)|right)$/iu;
const YEAR = /^(?:1[89]|20)\d\d$/;

export function gameOrTable(table: ReadTable, page: Page): BlockContent[] {
  const { grid, caption, line } = table;
  const game = readAsGame(table, page);
  if (Array.isArray(game)) return game;
  if (game)
    page.account.note('undecided', { line }, sentences({ key: 'wikitext.plainTable' }, game));
  const title = paragraphs([nest([{ type: 'strong', children: caption }])]);
  if (grid.every((row) => row.every(({ content }) => content.length === 0))) return title;
  if (
    grid.some((row) => new Set(row).size < row.length) ||
    grid.some((row, at) => row[0] === grid[at + 1]?.[0])
  ) {
    page.account.note('undecided', { line }, { key: 'wikitext.mergedCells' });
  }
  page.account.count('table');
  return [...title, tableOf(grid)];
}

/** The blocks of a game; or why a table that resembles one is none; or nothing. */
function readAsGame(table: ReadTable, page: Page): BlockContent[] | Message | undefined {
  const isBanner = (row: readonly GridCell[]) => row.length > 1 && new Set(row).size === 1;
  const grid = table.grid.filter((row) => !isBanner(row));
  if (grid.length === 0) return undefined;
  const banners = table.grid.filter(isBanner).map(([cell]) => cell!.content);
  const [title = [], ...remarks] = [table.caption, ...banners].filter(({ length }) => length > 0);
  const draft = draftOf({ ...table, grid, caption: title }, page);
  if (!draft || 'key' in draft) return draft;
  const reading = exampleOf(draft, page);
  if (!reading.example) return reading.fault;
  // A block holds plain labels, so what else the cells hold follows it.
  const cells = [...new Set(grid.flat())].flatMap(({ content }) => content);
  const extras = descendants([...title, ...cells]).filter(
    (node) => node.type === 'footnoteReference' || node.type === 'link',
  );
  const comments = descendants([...title, ...cells]).filter(isComment);
  return [
    blockOf(reading.example, draft, page),
    ...paragraphs([
      ...remarks,
      extras.flatMap((node) => [node, { type: 'text', value: ' ' } as const]).slice(0, -1),
    ]),
    ...comments,
  ];
}

function draftOf(
  { grid, caption, line, attributes }: ReadTable,
  page: Page,
): Draft | Message | undefined {
  const classes = attribute(attributes, 'class')?.split(' ') ?? [];
  if (classes.includes('plain')) return undefined;
  const settings = { line, title: plainText(caption) };
  if (classes.includes('payoff')) {
    const trait = (name: string) =>
      classes.find((each) => each.startsWith(`payoff-${name}`))?.slice(`payoff-${name}-`.length);
    return declaredDraft(grid, Number(trait('players') ?? 2), {
      ...settings,
      id: attribute(attributes, 'id'),
      costs: classes.includes('payoff-costs'),
      keepTies: classes.includes('payoff-ties-keep'),
      dominance: trait('dominance'),
      exported: classes.includes('wikitable'),
    });
  }
  const frame = frameOf(grid);
  const cells = frame?.body.flat() ?? [];
  if (!frame || cells.length < 2 || 2 * cells.filter(isPayoff).length < cells.length)
    return undefined;
  if (!resemblesGame(frame, settings.title, page.prose.at(-1)?.text ?? '')) {
    const square = frame.hasLabels && frame.body.length > 1 && frame.body[0]!.length > 1;
    return square ? { key: 'wikitext.mayBeData' } : undefined;
  }
  if (maySlashPairs(cells.map(({ text }) => text)))
    return {
      key: 'wikitext.slashes',
      values: { cell: quote(cells[0]!.text), template: '{{sfrac}}' },
    };
  if (frame.spare.length > 0)
    page.account.note(
      'set-aside',
      { line },
      { key: 'wikitext.corner', values: { text: quote(frame.spare.join(', ')) } },
    );
  const tables = [frame.body.map((row) => row.map(({ text }) => text))];
  return { ...settings, players: frame.players, moves: [frame.rows, frame.columns], tables };
}

/** Some wikis write the pair 3, 0 as 3/0. Nobody writes a fraction so, nor as 2/2 or 5/1. */
function maySlashPairs(cells: readonly string[]): boolean {
  const halves = cells.map((cell) => /^[-−–+]?(\d{1,9}) ?\/ ?([-−–+]?)(\d{1,9})$/.exec(cell));
  if (!halves.every((match) => match !== null)) return false;
  return halves.some(([typed, top, sign, bottom]) => {
    const isReduced = gcd(Number(top), Number(bottom)) === 1 && Number(bottom) > 1;
    return !isReduced || sign !== '' || typed.includes(' ');
  });
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** One number a cell could be any data, so something else must point to a game. */
function resemblesGame(
  { body, players, spare, rows = [], columns = [], hasLabels }: Frame,
  title: string,
  above: string,
): boolean {
  if (body.every((row) => row.every(({ text }) => /[,;，；] | \\ |^[(（].*[,，]/.test(text))))
    return true;
  if (!hasLabels) return ABOUT_A_GAME.test(title) && rows.length + columns.length === 0;
  if ([rows, columns].some((labels) => labels.every((label) => YEAR.test(label)))) return false;
  const pairs = body.every((row) => row.every(({ text }) => /[,;，；](?!\d{3})/.test(text)));
  const playful =
    rows.join() === columns.join() ||
    [...rows, ...columns].every((label) => USUAL_MOVE.test(label)) ||
    body.some((row) => row.some(({ text }) => /^[-−–]/.test(text))) ||
    ABOUT_A_GAME.test(above);
  return (
    pairs ||
    players.every(Boolean) ||
    (spare.length === 0 && playful) ||
    ABOUT_A_GAME.test([title, ...spare].join(' '))
  );
}

function paragraphs(contents: readonly PhrasingContent[][]): BlockContent[] {
  return contents
    .filter(({ length }) => length > 0)
    .map((children) => ({ type: 'paragraph', children }));
}
