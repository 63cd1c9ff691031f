import type { Scene } from '@payoffwiki/render/internal';
import { Rational, type Mix, type Profile } from '@payoffwiki/solver';
import { typeset, type Inline } from '../../interactive/typeset.ts';
import type { Editor } from '../editor.ts';
import type { Result } from '../job.ts';
import { dragged, evenMix } from '../shares.ts';
import { brief, Sliders } from './sliders.ts';

const MOST_MOVES = 30;
const MOST_CELLS = 2500;

/** Drag a mix and watch the replies. These sums are cheap, so they need no worker. */
export class Mixer {
  readonly #editor: Editor;
  #sliders: Sliders[] = [];
  #profile: Profile = [];
  #equilibria: Result['equilibria'] = [];
  #jumps = 0;
  /** The mix as it was when this slider was first moved, so that rounding errors do not pile up. */
  #drag: { slider: string; from: Mix } | undefined;

  constructor(editor: Editor) {
    this.#editor = editor;
    editor.onPress('even', () => this.#jump(this.#profile.map(({ length }) => evenMix(length))));
    editor.onPress('equilibrium', () => {
      const next = this.#equilibria[this.#jumps++ % this.#equilibria.length]!;
      this.#jump(next.map((mix) => mix.map((probability) => Rational.parse(probability))));
    });
    editor.watch(() => this.#rebuild());
  }

  offer(equilibria: Result['equilibria']): void {
    this.#equilibria = equilibria;
    this.#jumps = 0;
    this.#editor.part<HTMLButtonElement>('equilibrium').disabled = equilibria.length === 0;
  }

  #rebuild(): void {
    const { scene, draft } = this.#editor;
    const section = this.#editor.part('mixer');
    this.offer([]);
    section.inert = !draft.example;
    // A game with letters gets sliders for those instead.
    section.hidden = !scene || !isSmall(scene) || Boolean(scene.example.letters);
    if (!scene || section.hidden || !draft.example) return;
    const { moves } = scene.game;
    this.#sliders = moves.map(
      (_, player) => new Sliders(scene, player, (move, steps) => this.#move(player, move, steps)),
    );
    this.#editor.part('sliders').replaceChildren(...this.#sliders.map(({ element }) => element));
    const kept = (count: number, mix?: Mix) => (mix?.length === count ? mix : evenMix(count));
    this.#jump(moves.map(({ length }, player) => kept(length, this.#profile[player])));
  }

  #jump(profile: Profile): void {
    this.#drag = undefined;
    this.#show(profile);
  }

  #move(player: number, move: number, steps: number): void {
    const slider = `${player} ${move}`;
    if (this.#drag?.slider !== slider) this.#drag = { slider, from: this.#profile[player]! };
    this.#show(this.#profile.with(player, dragged(this.#drag.from, move, steps)));
  }

  #show(profile: Profile): void {
    this.#profile = profile;
    for (const sliders of this.#sliders) sliders.show(profile);
    const summary = typeset(wordReplies(this.#editor.scene!, profile));
    this.#editor.part('replies').replaceChildren(summary);
  }
}

function isSmall({ game }: Scene): boolean {
  return game.moves.flat().length <= MOST_MOVES && game.payoffs[0]!.length <= MOST_CELLS;
}

function wordReplies(scene: Scene, profile: Profile): Inline {
  const { example, game, analysis, words, names } = scene;
  const payoffs = analysis.payoffs(profile).slice(0, example.single ? 1 : undefined);
  const expected = payoffs.map((payoff, player) =>
    words.say('playground.gets', { player: names.player(player), payoff: brief(scene, payoff) }),
  );
  const replies = game.players.map((_, player) => {
    const moves = names.moves(player, analysis.bestResponses(player, profile).moves, 'disjunction');
    return words.say('playground.reply', { player: names.player(player), moves });
  });
  return words.sentences(
    words.say(game.costs ? 'playground.expectedCosts' : 'playground.expected', {
      shares: words.clauses(expected),
    }),
    analysis.deviation(profile)
      ? words.say('playground.replies', { replies: words.clauses(replies) })
      : { kind: 'strong', content: words.say('playground.isEquilibrium') },
  );
}
