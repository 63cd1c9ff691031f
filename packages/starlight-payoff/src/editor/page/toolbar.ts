import { create, type Child } from '../../interactive/dom.ts';
import type { Context } from './context.ts';

/** It stays in view with the notices, so that a full storage is seen wherever one is typing. */
export function toolbar(
  { notices, say }: Context,
  summary: HTMLElement,
  ...buttons: Child[]
): HTMLElement {
  const checking = create(
    'span',
    { class: 'payoff-checking', 'aria-hidden': 'true' },
    say('editor.checking'),
  );
  const bar = create(
    'div',
    { class: 'payoff-toolbar' },
    create('p', {}, summary, checking),
    create('div', { class: 'payoff-actions' }, buttons),
    notices.element,
  );
  // The browser must not scroll what has the focus under the bar.
  new ResizeObserver(() => {
    document.documentElement.style.setProperty('--payoff-toolbar-height', `${bar.offsetHeight}px`);
  }).observe(bar);
  return bar;
}
