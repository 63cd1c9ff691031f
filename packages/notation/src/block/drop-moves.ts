import { excerpt, sentences, type Message } from '@payoffwiki/messages';
import { analyse, type Analysis, type SolveOptions } from '@payoffwiki/solver';

import type { Example } from '../example.ts';
import { Fault } from '../faults.ts';

import { rearranged } from '../letters/lettered-game.ts';
import type { Span } from '../text/span.ts';
import type { Block } from './block.ts';
import { readMoves, type NamedMove } from './name-moves.ts';
import type { Form } from './transform.ts';

type Remaining = readonly (readonly number[])[];

/** A player who is not mentioned keeps every move. */
export function keepOnly(form: Form, step: Span, block: Block): Form {
  const named = readMoves(step, form.example, block);
  const remaining = allMoves(form).map((moves, player) => {
    const kept = new Set(named.filter((each) => each.player === player).map(({ move }) => move));
    return kept.size > 0 ? moves.filter((move) => kept.has(move)) : moves;
  });
  return restrict(form, remaining);
}

/** The order on the line is free: a move may be dominated only once others have gone. */
export function eliminate(form: Form, step: Span, block: Block, options: SolveOptions): Form {
  const { game, dominance, letters } = form.example;
  if (letters?.free.length) throw new Fault(step, { key: 'let.eliminate' });
  const analysis = analyse(game, options);
  const named = readMoves(step, form.example, block);
  const dropAll = (together: boolean) => {
    let [remaining, waiting] = [allMoves(form), named];
    for (let count = Infinity; waiting.length < count;) {
      const start = remaining;
      count = waiting.length;
      waiting = waiting.filter(({ player, move }) => {
        const among = together ? start : remaining;
        if (analysis.dominators(player, move, dominance, among).length === 0) return true;
        remaining = remaining.with(
          player,
          remaining[player]!.filter((each) => each !== move),
        );
        return false;
      });
    }
    return { remaining, waiting };
  };
  const inTurn = dropAll(false);
  // Where ties are kept, dropping one move can leave the next one tied, so they may have to go together.
  const { remaining, waiting } =
    game.keepTies && inTurn.waiting.length > 0 ? dropAll(true) : inTurn;
  for (const move of waiting) {
    block.faults.report(
      move.span,
      undominated(move, form.example, analysis, remaining),
      'wrong-answer',
    );
  }
  return restrict(form, remaining);
}

function undominated(
  { player, move, span }: NamedMove,
  { game, dominance }: Example,
  analysis: Analysis,
  remaining: Remaining,
): Message {
  const values = {
    move: excerpt(game.moves[player]![move]!),
    player: excerpt(game.players[player]!),
  };
  if (remaining[player]!.length === 1) {
    throw new Fault(span, { key: 'from.lastMove', values }, 'wrong-answer');
  }
  const kind = dominance ?? (analysis.constantSum() ? 'weak' : 'strict');
  const other = (['weak', 'mixed'] as const).find((other) => {
    return other !== kind && analysis.dominators(player, move, other, remaining).length > 0;
  });
  return sentences(
    { key: `from.undominated.${kind}`, values },
    other ? { key: 'from.otherDominance', values: { kind: other } } : { key: 'from.dropAnyway' },
  );
}

function allMoves({ moves }: Form): Remaining {
  return moves.map((own) => own.map((_, move) => move));
}

function restrict(form: Form, remaining: Remaining): Form {
  const { example } = form;
  const pick = <Entry>(lists: readonly (readonly Entry[])[]) => {
    return remaining.map((moves, player) => moves.map((move) => lists[player]![move]!));
  };
  const cells = remaining.reduce(
    (cells, moves, player) => {
      return cells.flatMap((cell) => moves.map((move) => cell * form.moves[player]!.length + move));
    },
    [0],
  );
  const source = example.sourceLabels;
  return {
    example: {
      ...example,
      game: {
        ...example.game,
        moves: pick(example.game.moves),
        payoffs: example.game.payoffs.map((own) => cells.map((cell) => own[cell]!)),
      },
      ...rearranged(example.letters, (all) => all.map((own) => cells.map((cell) => own[cell]!))),
      spellings: example.spellings.map((own) => cells.map((cell) => own[cell])),
      sourceLabels: source && { players: source.players, moves: pick(source.moves) },
    },
    players: form.players,
    moves: pick(form.moves),
  };
}
