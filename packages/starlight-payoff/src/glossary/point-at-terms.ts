// Runs in the browser, on every page. The card's own code is fetched when it is first wanted.

function termOf({ target }: Event): HTMLAnchorElement | null {
  return target instanceof Element ? target.closest('a[data-term]') : null;
}

/** A term shows its card on hover and on focus. A first tap does so too, and a second follows the link. */
export function pointAtTerms(): void {
  let wanted: HTMLAnchorElement | null = null;
  let opensCard = false;
  const show = async (term: HTMLAnchorElement): Promise<void> => {
    wanted = term;
    const { showCard } = await import('./card.ts');
    await showCard(term, () => wanted === term);
  };
  const follow = (event: Event): void => {
    wanted = termOf(event);
    // Without its card, a term is still a link.
    if (wanted) show(wanted).catch(() => {});
  };

  addEventListener('pointerover', (event) => event.pointerType !== 'touch' && follow(event));
  addEventListener('focusin', follow);
  addEventListener('pointerdown', (event) => {
    const isShown = termOf(event)?.hasAttribute('aria-describedby');
    opensCard = event.pointerType === 'touch' && !isShown;
  });
  addEventListener('click', (event) => {
    const term = termOf(event);
    if (term && opensCard) {
      event.preventDefault();
      show(term).catch(() => location.assign(term.href));
    }
    opensCard = false;
  });
}
