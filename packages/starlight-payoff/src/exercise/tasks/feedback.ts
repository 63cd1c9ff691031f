import type { Scene } from '@payoffwiki/render/internal';
import { OutOfBudget } from '@payoffwiki/solver';
import { create, type Child } from '../../interactive/dom.ts';
import { typeset, type Inline } from '../../interactive/typeset.ts';
import { unjudged, type Verdict } from '../judge/verdict.ts';

/** The line under a question where its verdict appears. */
export class Feedback {
  readonly element: HTMLElement = create('div', { class: 'payoff-feedback', role: 'status' });
  /** Its task needs no more work. */
  isSettled = false;
  readonly #scene: Pick<Scene, 'words'>;

  constructor(scene: Pick<Scene, 'words'>) {
    this.#scene = scene;
  }

  give(judge: () => Verdict): Verdict['status'] {
    const { status, words, isBeyondSolver = false } = this.#withinBudget(judge);
    this.isSettled = status === 'right' || isBeyondSolver;
    this.element.replaceChildren(create('p', { 'data-verdict': status }, typeset(words)));
    this.element.scrollIntoView({ block: 'nearest' });
    return status;
  }

  clear(): void {
    this.isSettled = false;
    this.element.replaceChildren();
  }

  #withinBudget(judge: () => Verdict): Verdict {
    try {
      return judge();
    } catch (error) {
      if (error instanceof OutOfBudget) return unjudged(this.#scene);
      throw error;
    }
  }
}

export function task(question: Inline, hint: Inline, ...controls: Child[]): HTMLElement {
  return create(
    'li',
    {},
    create('p', { class: 'payoff-question' }, typeset(question)),
    create('p', { class: 'payoff-note' }, typeset(hint)),
    controls,
  );
}

export function actions(...buttons: Child[]): HTMLElement {
  return create('div', { class: 'payoff-actions' }, buttons);
}
