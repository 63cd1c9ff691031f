import { rewriteClaim } from '../claims/rewrite-claim.ts';
import type { ClaimLine, Example, Labels } from '../example.ts';
import { changesLetters } from '../letters/read-let.ts';
import type { Derivation } from '../reading.ts';
import type { AnyExample } from '../tree/example.ts';
import type { Block } from './block.ts';
import { holds } from './second-payoffs.ts';

/** The source's example as a translation starts from it, with `labels` in place of its own. */
export function inherit(source: Example, labels: Labels, namedPlayers: boolean): Example {
  const { players, moves } = source.game;
  return {
    ...source,
    game: { ...source.game, players: labels.players, moves: labels.moves },
    sourceLabels: { players, moves },
    namedPlayers: source.namedPlayers || namedPlayers,
    ...handedDown(source),
  };
}

/** The source's claims, as a translation inherits them. */
export function handedDown(source: AnyExample): Pick<Example, 'expects' | 'asks'> {
  const handDown = (line: ClaimLine): ClaimLine => ({
    ...inOwnLabels(line, source, line.decimal),
    inherited: true,
  });
  return { expects: source.expects.map(handDown), asks: source.asks.map(handDown) };
}

/** A claim as it would be typed in a block that has this example's labels and no source. */
export function inOwnLabels(
  line: ClaimLine,
  example: AnyExample,
  decimal: Example['decimal'],
): ClaimLine {
  const { game, sourceLabels } = example;
  if (!sourceLabels && line.decimal === decimal) return line;
  const typedFor = line.inherited
    ? { ...example, game: { ...game, ...sourceLabels }, sourceLabels: undefined }
    : example;
  const to = { example: { ...example, sourceLabels: undefined }, decimal };
  return {
    ...line,
    decimal,
    text: rewriteClaim(line.text, { example: typedFor, decimal: line.decimal }, to),
  };
}

/** The labels that a `from` block takes from the translation of its parent. */
export function followParent(
  source: AnyExample,
  derivation: Derivation,
  sourceParent: AnyExample,
  parent: AnyExample,
): Labels {
  const follow = (label: string, before: string, after: string) =>
    label === before ? after : label;
  const { players, moves } = derivation;
  return {
    players: source.game.players.map((name, player) => {
      return follow(
        name,
        sourceParent.game.players[players[player]!]!,
        parent.game.players[players[player]!]!,
      );
    }),
    moves: source.game.moves.map((labels, player) => {
      const [before, after] = [sourceParent, parent].map(
        ({ game }) => game.moves[players[player]!]!,
      );
      return labels.map((label, move) =>
        follow(label, before![moves[player]![move]!]!, after![moves[player]![move]!]!),
      );
    }),
  };
}

/** Settings that change the answers may be repeated in a translation, but not changed. */
export function checkSettings(example: Example, source: Example, block: Block): void {
  const { draft, settings, faults } = block;
  // With steps of its own, the block's numbers have been compared cell by cell.
  const implied = draft.steps.length > 0 ? undefined : settings.implied;
  const otherPayoffs = implied && !holds(implied, source) ? implied.kind : undefined;
  const shares = ({ observed }: Example) => JSON.stringify(observed);
  const changed = {
    payoffs: example.game.costs !== source.game.costs || otherPayoffs === 'symmetric',
    sum: otherPayoffs === 'sum',
    ties: !example.game.keepTies !== !source.game.keepTies,
    dominance: example.dominance !== source.dominance,
    observed: shares(example) !== shares(source),
    let: changesLetters('let', block, source.letters),
    at: changesLetters('at', block, source.letters),
  };
  for (const name of ['payoffs', 'sum', 'ties', 'dominance', 'observed', 'let', 'at'] as const) {
    const span = draft.settings[name];
    if (!span || !changed[name]) continue;
    faults.report(span, { key: 'translated.otherSetting', values: { name } }, 'game-mismatch');
  }
}
