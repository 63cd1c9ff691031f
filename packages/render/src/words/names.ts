import type { AnyExample } from '@payoffwiki/notation';
import type { Outcome } from '@payoffwiki/solver';
import { formula, joined, label, type Inline } from '../document.ts';
import { colourOf } from '../html/element.ts';
import type { Wording } from './wording.ts';

/** Players and moves as a page names them, each in its player's colour. */
export class Names {
  readonly #example: AnyExample;
  readonly #words: Wording;
  readonly #counted: boolean[] = [];

  constructor(example: AnyExample, words: Wording) {
    this.#example = example;
    this.#words = words;
  }

  player(player: number): Inline {
    return { kind: 'player', player, content: this.#playerName(player) };
  }

  /** The name of the player's colour: `--payoff-p1` holds the colour `p1`. */
  colour(player: number): string {
    return colourOf(player);
  }

  move(player: number, move: number): Inline {
    return { kind: 'move', player, content: label(this.#example.game.moves[player]![move]!) };
  }

  /** For a sentence full of payoffs, where a move named 2 would read as one more: "row 2". */
  amongNumbers(player: number, move: number): Inline {
    const name = this.move(player, move);
    if (!this.isCounted(player)) return name;
    return this.#words.say(player === 0 ? 'move.row' : 'move.column', { move: name });
  }

  /** As `amongNumbers`, for the short label of a line or an equation: "col. 2". */
  tag(player: number, move: number): Inline {
    const name = this.move(player, move);
    if (!this.isNumber(player, move)) return name;
    return this.#words.say(player === 0 ? 'figure.row' : 'figure.column', { move: name });
  }

  isNumber(player: number, move: number): boolean {
    return /^[-−\d.,]+$/.test(this.#example.game.moves[player]![move]!);
  }

  /** The moves are rows or columns named 1, 2, 3… */
  isCounted(player: number): boolean {
    return (this.#counted[player] ??=
      player < 2 &&
      this.#example.game.moves[player]!.every((name, move) => name === String(move + 1)));
  }

  moves(player: number, moves: readonly number[], type?: 'disjunction'): Inline {
    return this.#words.list(
      moves.map((move) => this.move(player, move)),
      type,
    );
  }

  outcome(outcome: Outcome): Inline {
    const moves = outcome.map((move, player) => this.move(player, move));
    return formula('(', joined(moves, ', '), ')');
  }

  outcomes(outcomes: readonly Outcome[]): Inline {
    return this.#words.list(outcomes.map((outcome) => this.outcome(outcome)));
  }

  #playerName(player: number): Inline {
    const name = this.#example.game.players[player]!;
    if (this.#example.namedPlayers) return label(name);
    if (name === 'Row') return this.#words.say('player.row');
    if (name === 'Column') return this.#words.say('player.column');
    const number = /^Player (\d+)$/.exec(name)?.[1];
    return number ? this.#words.say('player.numbered', { number }) : label(name);
  }
}
