import { word, type Message } from '@payoffwiki/messages';
import type { readPlays } from '@payoffwiki/notation/internal';
import { widthOf } from '@payoffwiki/render/internal';
import type { Game, Observation } from '@payoffwiki/solver';
import { Figures, findingsOf } from './observation-findings.ts';

export interface Report {
  readonly game: Game;
  readonly plays: NonNullable<ReturnType<typeof readPlays>['plays']>;
  readonly observation: Observation;
}

export function observationJson({ game, plays, observation }: Report): object {
  const players = observation.players.map((own, player) => ({
    name: game.players[player],
    plays: own.plays!.toNumber(),
    moves: own.moves.map(({ observed, predicted, payoff }, move) => ({
      name: game.moves[player]![move],
      count: observed.times(own.plays!).toNumber(),
      observed,
      predicted,
      payoff: payoff ?? null,
    })),
    recorded: own.recorded,
    unpredicted: own.unpredicted.map((move) => game.moves[player]![move]),
    frequencyTest: own.frequencyTest ?? null,
    payoffTest: own.payoffTest ?? null,
    runsTest: own.runsTest ?? null,
  }));
  return {
    unique: observation.unique,
    success: plays.success,
    unusedColumns: plays.unused,
    players,
  };
}

export function observationText(report: Report, language: string): string {
  const { game, plays, observation } = report;
  const figures = new Figures(language);
  const players = observation.players.map((own, player) => {
    const findings = findingsOf(own, game.moves[player]!, plays, figures).flatMap((finding) =>
      finding.map((line, index) => (index > 0 ? '  ' : '') + word(line, language)),
    );
    const body = [...table(report, player, figures, language), '', ...findings];
    const values = { player: game.players[player]!, count: own.plays!.toNumber() };
    const heading = word({ key: 'observe.player', values }, language);
    return [heading, '', ...body.map((line) => line && `  ${line}`)].join('\n');
  });
  const notes = word({ join: 'lines', items: notesOf(report, figures) }, language);
  return [...players, notes].join('\n\n');
}

function notesOf({ plays, observation }: Report, figures: Figures): Message[] {
  const notes: Message[] = observation.unique ? [] : [{ key: 'observe.nearest' }];
  if (plays.unused.length > 0) {
    const names = { join: 'commas', items: plays.unused } as const;
    notes.push({ key: 'observe.unusedColumns', values: { names } });
    if (plays.ordered) notes.push({ key: 'observe.rowIsPlay' });
  }
  return [...notes, { key: 'observe.significance', values: { level: figures.rounded(0.05) } }];
}

function table(
  { game, plays, observation }: Report,
  player: number,
  figures: Figures,
  language: string,
): string[] {
  const own = observation.players[player]!;
  const success = own.recorded ? plays.success : undefined;
  const mean = game.costs ? 'observe.meanCost' : 'observe.meanPayoff';
  const headings: Message[] = [
    { key: 'observe.move' },
    { key: 'observe.count' },
    { key: 'observe.observed' },
    { key: 'observe.predicted' },
    success === undefined
      ? { key: own.recorded ? 'observe.meanOutcome' : mean }
      : { key: 'observe.rate', values: { success } },
  ];
  const paid = (payoff: number) =>
    success === undefined ? figures.rounded(payoff) : figures.percent(payoff);
  return aligned([
    headings.map((heading) => word(heading, language)),
    ...own.moves.map(({ observed, predicted, payoff }, move) => [
      game.moves[player]![move]!,
      observed.times(own.plays!).toString(),
      figures.percent(observed.toNumber()),
      figures.percent(predicted.toNumber()),
      payoff === undefined ? '' : paid(payoff),
    ]),
  ]);
}

/** The first column is aligned to the left, and the numbers to the right. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]!.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column]!)), 0),
  );
  const padded = (cell: string, column: number) => {
    const padding = ' '.repeat(widths[column]! - widthOf(cell));
    return column === 0 ? cell + padding : padding + cell;
  };
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}
