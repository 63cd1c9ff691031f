// Runs in the browser. The style sheet shows a checked answer's tooltip while it has the focus.

/** Escape or scrolling closes the tooltip and leaves the focus where it is. A click opens it again. */
export function closeTooltips(): void {
  let openedAt: number | undefined;
  const close = () =>
    document.querySelector('.payoff-answer:focus')?.setAttribute('data-closed', '');
  const open = ({ target }: Event): void => {
    (target as Element).closest('.payoff-answer')?.removeAttribute('data-closed');
    // The Tab key scrolls to the answer, which must not close it.
    openedAt = undefined;
    requestAnimationFrame(() => (openedAt = scrollY));
  };
  document.addEventListener('focusin', open);
  document.addEventListener('click', open);
  addEventListener('keydown', ({ key }) => key === 'Escape' && close());
  addEventListener('scroll', () => openedAt !== undefined && scrollY !== openedAt && close());
}
