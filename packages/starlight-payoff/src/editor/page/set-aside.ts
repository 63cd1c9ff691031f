import { button, create } from '../../interactive/dom.ts';
import type { Entry } from '../drafts/translation-draft.ts';
import type { Say } from './context.ts';

interface Choices {
  /** Absent if no row can take it. */
  readonly use: (() => void) | undefined;
  readonly discard: () => void;
}

/** Text from the draft whose paragraph has changed on the site. It waits for its writer's choice. */
export function setAsideBox({ values }: Entry, say: Say, { use, discard }: Choices): HTMLElement {
  return create(
    'div',
    { class: 'payoff-set-aside' },
    create('p', { class: 'payoff-hint' }, say(use ? 'editor.setAside' : 'editor.setAsideAlone')),
    create('p', { class: 'payoff-original' }, values.filter(Boolean).join('\n')),
    create(
      'div',
      { class: 'payoff-actions' },
      use && button(say('editor.useSetAside'), use),
      button(say('editor.discardSetAside'), discard),
    ),
  );
}
