import { plain, widthOf, type Scene } from '@payoffwiki/render/internal';
import { Rational, type Profile } from '@payoffwiki/solver';
import { create, setAttributes } from '../../interactive/dom.ts';
import { typeset, type Inline } from '../../interactive/typeset.ts';
import { STEPS } from '../shares.ts';

const HUNDRED = Rational.of(100);

/** One player's mix as sliders, each beside what its move pays against the others' mixes. */
export class Sliders {
  readonly element: HTMLElement;
  readonly #scene: Scene;
  readonly #player: number;
  /** Whose payoffs are shown: in a table of single numbers, always the row player's. */
  readonly #payee: number;
  readonly #range: readonly [number, number];
  readonly #rows: ReturnType<typeof moveRow>[];

  constructor(scene: Scene, player: number, onDrag: (move: number, steps: number) => void) {
    const { game, example, words, names } = scene;
    this.#scene = scene;
    this.#player = player;
    this.#payee = example.single ? 0 : player;
    const payoffs = game.payoffs[this.#payee]!.map((payoff) => payoff.toNumber());
    this.#range = [Math.min(0, ...payoffs), Math.max(0, ...payoffs)];
    this.#rows = game.moves[player]!.map((_, move) => moveRow(scene, player, move));
    for (const [move, { slider }] of this.#rows.entries()) {
      slider.disabled = this.#rows.length === 1;
      slider.addEventListener('input', () => onDrag(move, slider.valueAsNumber));
    }
    const heading = words.say('table.single', { player: names.player(this.#payee) });
    const widest = Math.max(...game.moves.flat().map(widthOf));
    const style = `--tone: var(--payoff-${names.colour(player)}); --names: min(${widest + 1}ch, 24%)`;
    this.element = create(
      'fieldset',
      { class: 'payoff-sliders', style },
      create('legend', {}, typeset(names.player(player))),
      create('span', { class: 'payoff-note' }, typeset(heading)),
      this.#rows.map(({ element }) => element),
    );
  }

  show(profile: Profile): void {
    const { analysis, numerals } = this.#scene;
    const player = this.#player;
    const own = analysis.movePayoffs(player, profile);
    const { moves: best } = analysis.bestResponses(player, profile);
    for (const [move, { element, slider, share, payoff, bar }] of this.#rows.entries()) {
      const probability = profile[player]![move]!;
      const isWhole = probability.times(HUNDRED).denominator === 1n;
      const said = isWhole ? numerals.percent(probability, 0) : numerals.exact(probability);
      slider.valueAsNumber = Math.round(probability.toNumber() * STEPS);
      slider.ariaValueText = plain(said);
      share.replaceChildren(typeset(said));
      const amount = this.#payee === player ? own[move]! : own[move]!.negated();
      payoff.replaceChildren(typeset(brief(this.#scene, amount)));
      bar.style.cssText = this.#barTo(amount.toNumber());
      setAttributes(element, { 'data-best': best.includes(move) });
    }
  }

  #barTo(amount: number): string {
    const [low, high] = this.#range;
    const percent = (length: number) => `${(100 * length) / (high - low || 1)}%`;
    const start = percent(Math.min(0, amount) - low);
    return `margin-inline-start: ${start}; width: ${percent(Math.abs(amount))}`;
  }
}

function moveRow({ words, names }: Scene, player: number, move: number) {
  const values = { player: names.player(player), move: names.move(player, move) };
  const name = words.text('playground.probability', values);
  const slider = create('input', { type: 'range', max: STEPS, 'aria-label': name });
  const [share, payoff, bar] = [create('span'), create('span'), create('span')];
  const star = { class: 'payoff-star', role: 'img', 'aria-label': words.text('playground.best') };
  const element = create(
    'div',
    {},
    typeset(values.move),
    slider,
    share,
    create('span', { class: 'payoff-meter' }, payoff, create('span', {}, bar)),
    create('span', star, '★'),
  );
  return { element, slider, share, payoff, bar };
}

/** Exact where two decimals are enough. Otherwise it says that it is rounded. */
export function brief({ numerals }: Scene, amount: Rational): Inline {
  if (amount.denominator === 1n) return numerals.exact(amount);
  const isExact = amount.times(HUNDRED).denominator === 1n;
  return `${isExact ? '' : '≈\u00a0'}${numerals.decimal(amount, 2)}`;
}
