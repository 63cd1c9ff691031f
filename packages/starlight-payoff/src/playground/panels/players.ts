import type { Example } from '@payoffwiki/notation';
import { plain } from '@payoffwiki/render/internal';
import { create, setAttributes, textField } from '../../interactive/dom.ts';
import { said } from '../../interactive/typeset.ts';
import { rewritten } from '../draft.ts';
import type { Editor } from '../editor.ts';
import { extended } from '../edits.ts';
import { reshaped } from '../reshape.ts';
import { MOST_CELLS } from './grid.ts';

type Labels = Pick<Example['game'], 'players' | 'moves'>;
/** Undefined where the change cannot be made. */
type Change = (labels: Labels) => Labels | undefined;

/** How many players there are, and the name and moves of each one after the second, who chooses the table. */
export class Players {
  readonly #editor: Editor;
  /** Rows stay while their player does, so that the focus stays too. */
  readonly #rows: { element: HTMLElement; field: HTMLInputElement }[] = [];
  readonly #changes = new Map<HTMLElement, Change>();

  constructor(editor: Editor) {
    this.#editor = editor;
    this.#connect(editor.part('fewer-players'), ({ players, moves }) =>
      players.length > 2 ? { players: players.slice(0, -1), moves: moves.slice(0, -1) } : undefined,
    );
    this.#connect(editor.part('more-players'), ({ players, moves }) => {
      let number = players.length + 1;
      while (players.includes(this.#defaultName(number))) number++;
      return { players: [...players, this.#defaultName(number)], moves: [...moves, ['1', '2']] };
    });
    editor.watch(() => this.#update());
  }

  #update(): void {
    const { example } = this.#editor.draft;
    const names = this.#labels()?.players;
    if (names) {
      for (const { element } of this.#rows.splice(names.length - 2)) element.remove();
      while (this.#rows.length < names.length - 2) this.#addRow(this.#rows.length + 2);
      this.#editor.part('player-count').textContent = String(names.length);
    }
    for (const [at, { field }] of this.#rows.entries()) {
      field.disabled = !example || example.letters !== undefined;
      if (names && !this.#editor.isTyping(field)) field.value = names[at + 2]!;
    }
    for (const [button, change] of this.#changes) {
      if (!button.isConnected) this.#changes.delete(button);
      // A button that is really disabled would drop the keyboard's focus.
      else setAttributes(button, { 'aria-disabled': !this.#after(change) && 'true' });
    }
  }

  #addRow(player: number): void {
    const say = (key: string) =>
      this.#editor.wording.text(`playground.${key}`, { number: player + 1 });
    const field = textField({ 'aria-label': say('playerName'), dir: 'auto' });
    field.addEventListener('input', () => {
      const name = field.value.trim() || this.#defaultName(player + 1);
      const rename: Change = ({ players, moves }) =>
        players.includes(name) ? undefined : { players: players.with(player, name), moves };
      this.#apply(rename, field);
    });
    const stepper = (key: string, sign: string, step: number) => {
      const attributes = {
        type: 'button',
        class: 'payoff-button',
        'aria-label': say(key),
        title: say(key),
      };
      return this.#connect(create('button', attributes, sign), ({ players, moves }) => {
        const own = extended(moves[player]!, moves[player]!.length + step);
        return own.length > 0 ? { players, moves: moves.with(player, own) } : undefined;
      });
    };
    const steppers = [stepper('fewerMoves', '−', -1), stepper('moreMoves', '+', 1)];
    const role = create(
      'span',
      {},
      said(this.#editor.wording, 'playground.tables', { number: player + 1 }),
    );
    const element = create('div', {}, role, field, steppers);
    this.#editor.part('player-count').parentElement!.before(element);
    this.#rows.push({ element, field });
  }

  #connect(button: HTMLElement, change: Change): HTMLElement {
    this.#changes.set(button, change);
    button.addEventListener('click', () => this.#apply(change));
    return button;
  }

  #apply(change: Change, field?: HTMLElement): void {
    const { block, example } = this.#editor.draft;
    const labels = this.#after(change);
    if (!example || !labels) return;
    const unnamed = ['player.row', 'player.column'].map((key) => this.#editor.wording.text(key));
    const namedPlayers = labels.players.join('\n') !== unnamed.join('\n');
    this.#editor.edit(
      { text: rewritten(block, { ...reshaped(example, labels), namedPlayers }) },
      field,
    );
  }

  /** Letters cannot be copied into new cells here, and the game must not outgrow the grid. */
  #after(change: Change): Labels | undefined {
    const labels = this.#labels();
    if (!labels || this.#editor.draft.example!.letters) return undefined;
    const changed = change(labels);
    const cellsOf = ({ moves }: Labels) => moves.reduce((cells, own) => cells * own.length, 1);
    return changed && cellsOf(changed) <= Math.max(MOST_CELLS, cellsOf(labels))
      ? changed
      : undefined;
  }

  /** Players without a name get the one that the page shows. */
  #labels(): Labels | undefined {
    const { draft, scene } = this.#editor;
    if (!draft.example || !scene) return undefined;
    const { game, namedPlayers } = draft.example;
    const shown = game.players.map((_, player) => plain(scene.names.player(player)));
    return { players: namedPlayers ? game.players : shown, moves: game.moves };
  }

  #defaultName(number: number): string {
    return this.#editor.wording.text('player.numbered', { number });
  }
}
