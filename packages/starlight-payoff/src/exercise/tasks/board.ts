import { plain, type Scene } from '@payoffwiki/render/internal';
import { outcomeOf } from '@payoffwiki/solver/internal';
import { moveByArrows } from '../../interactive/arrows.ts';
import { create } from '../../interactive/dom.ts';
import { typeset } from '../../interactive/typeset.ts';
import type { Move } from '../judge/dominance.ts';

/** The exercise's tables, with a button in every move's name and in every cell. */
export class Board {
  onMove: (move: Move) => void = () => {};
  onCell: (cell: number) => void = () => {};
  readonly element: HTMLElement;
  readonly #scene: Scene;
  readonly #moves: (Move & { button: HTMLElement })[] = [];
  readonly #cells = new Map<number, HTMLElement>();

  constructor(element: HTMLElement, scene: Scene) {
    this.element = element;
    this.#scene = scene;
    element.append(...this.#laterPlayers());
    for (const holder of element.querySelectorAll<HTMLElement>('[data-move]')) {
      const { player, move } = holder.dataset;
      this.#addMove(holder, { player: Number(player), move: Number(move) });
    }
    for (const holder of element.querySelectorAll<HTMLElement>('[data-cell]')) {
      this.#addCell(holder, Number(holder.dataset['cell']));
    }
    moveByArrows(element);
  }

  showStruck(struck: readonly Move[]): void {
    const isStruck = (player: number, move: number) =>
      struck.some((each) => each.player === player && each.move === move);
    for (const { player, move, button } of this.#moves) {
      button.ariaPressed = String(isStruck(player, move));
    }
    for (const [cell, button] of this.#cells) {
      const isGone = outcomeOf(this.#scene.game, cell).some((move, who) => isStruck(who, move));
      button.parentElement!.classList.toggle('payoff-struck', isGone);
    }
  }

  showChosen(chosen: ReadonlySet<number>): void {
    for (const [cell, button] of this.#cells) button.ariaPressed = String(chosen.has(cell));
  }

  /** A third player chooses the table, and so has no headers to press. */
  #laterPlayers(): HTMLElement[] {
    const { game, names } = this.#scene;
    const lines = game.moves.map((moves, player) => {
      const holders = moves.map((_, move) => {
        const data = { 'data-player': player, 'data-move': move };
        return create('span', data, typeset(names.move(player, move)));
      });
      return create('p', { class: 'payoff-later' }, typeset(names.player(player)), holders);
    });
    return lines.slice(2);
  }

  #addMove(holder: HTMLElement, { player, move }: Move): void {
    const { words, names } = this.#scene;
    const values = { player: names.player(player), move: names.move(player, move) };
    const button = wrap(holder, words.text('practice.strike', values));
    button.addEventListener('click', () => this.onMove({ player, move }));
    this.#moves.push({ player, move, button });
  }

  #addCell(holder: HTMLElement, cell: number): void {
    const { game, names } = this.#scene;
    const name = `${plain(names.outcome(outcomeOf(game, cell)))}: ${holder.textContent}`;
    const button = wrap(holder, name);
    button.addEventListener('click', () => this.onCell(cell));
    this.#cells.set(cell, button);
  }
}

function wrap(holder: HTMLElement, name: string): HTMLElement {
  const attributes = { type: 'button', 'aria-label': name, 'aria-pressed': 'false' };
  return holder.appendChild(create('button', attributes, [...holder.childNodes]));
}
