// Runs in the browser.
import { fragmentFor, isPlace, reveal, stepAtTop } from './place.ts';

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 150;

/** Near the page's end a step cannot reach the top, but it is the place until the reader scrolls. */
let arrival: { step: HTMLElement; scrollY: number } | undefined;

function currentFragment(): string {
  return fragmentFor(arrival?.scrollY === scrollY ? arrival.step : stepAtTop());
}

function goToPlace(): void {
  const step = reveal(location.hash);
  if (!step) return;
  step.scrollIntoView();
  arrival = { step, scrollY };
  // The next Tab goes on from here.
  if (step.tabIndex < 0) step.tabIndex = -1;
  step.focus({ preventScroll: true });
}

function follow(link: HTMLAnchorElement): void {
  link.hash = currentFragment();
}

/** Starlight's own menu would lose the place, and knows nothing of side-by-side addresses. */
function onLanguageSelect(event: Event): void {
  const select = event.target;
  if (!(select instanceof HTMLSelectElement) || !select.closest('starlight-lang-select')) return;
  const links = [...document.querySelectorAll<HTMLAnchorElement>('a[data-language-root]')];
  const link = links.find((each) => select.value.startsWith(each.dataset['languageRoot']!));
  if (!link) return;
  event.stopPropagation();
  follow(link);
  location.assign(link.href);
}

/** Side by side, and on any page whose address has named a place, the address follows the reader. */
function keepAddressTrue(): void {
  let isFollowing = document.querySelector('.payoff-parallel') !== null;
  let timer: number | undefined;
  const update = (): void => {
    isFollowing ||= isPlace(location.hash);
    if (!isFollowing || isInSight(location.hash)) return;
    const address = location.pathname + location.search + currentFragment();
    history.replaceState(history.state, '', address);
  };
  const updateSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(update, ADDRESS_DELAY_MS);
  };
  addEventListener('scroll', updateSoon, { passive: true });
  document.addEventListener('toggle', updateSoon, { capture: true });
}

/** A link to a heading stays in the address for as long as the heading can be seen. */
function isInSight(fragment: string): boolean {
  const target = fragment === '' || isPlace(fragment) ? null : document.querySelector(':target');
  const box = target?.getBoundingClientRect();
  return box !== undefined && box.bottom > 0 && box.top < innerHeight;
}

export function keepPlace(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.payoff-languages a')) {
    // A link may also be opened in a new tab, or copied.
    for (const type of ['click', 'auxclick', 'contextmenu']) {
      link.addEventListener(type, () => follow(link));
    }
  }
  document.addEventListener('change', onLanguageSelect, { capture: true });
  addEventListener('hashchange', goToPlace);
  keepAddressTrue();
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // On a reload or a step back the browser knows the place better, but it forgets open folds.
  if (navigation?.type === 'navigate' || location.hash.includes(';open=')) goToPlace();
}
