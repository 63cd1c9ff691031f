// Runs in the browser. What says the same thing has the same `data-place` and `data-step` in every
// language. The fragment `#_12.5;open=12.3,20` is step 5 of block 12, with two folds open.

const FRAGMENT = /^#_(?:(\d+)(?:\.(\d+))?)?(?:;open=([\d.,]+))?$/;
const MARKS = '[data-place], [data-place] [data-step]';
const FOLDS = 'details:is([data-place], [data-step]):not(.payoff-stale)';
/** In pixels. What is this near the top of the text counts as being there. */
const NEAR = 8;

export function isPlace(fragment: string): boolean {
  return FRAGMENT.test(fragment);
}

/** The step that the reader has at the top of the window, or nothing above the first. */
export function stepAtTop(): HTMLElement | undefined {
  const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  const marks = all(MARKS).filter((mark) => isShown(mark) && !isBesideAnother(mark));
  const at = marks.findLastIndex((mark) => mark.getBoundingClientRect().top <= top + NEAR);
  const last = marks[at];
  const hasPassed = last && last.getBoundingClientRect().bottom <= top + NEAR;
  return hasPassed ? (marks[at + 1] ?? last) : last;
}

/** The fragment for a step and for the folds that are open now. */
export function fragmentFor(step: Element | undefined): string {
  const open = new Set(all(`${FOLDS}[open]`).map(nameOf));
  const place = (step ? nameOf(step) : '') + (open.size > 0 ? `;open=${[...open].join()}` : '');
  return place && `#_${place}`;
}

/** Opens the fragment's folds, and gives its step. A step that this page lacks gives the one before. */
export function reveal(fragment: string): HTMLElement | undefined {
  const [, place, step = 0, open = ''] = FRAGMENT.exec(fragment) ?? [];
  const names = open.split(',');
  for (const fold of all(FOLDS)) if (names.includes(nameOf(fold))) fold.setAttribute('open', '');

  const nearest = all('[data-place]').findLast((each) => placeOf(each) <= Number(place));
  if (!nearest) return undefined;
  const marks = all(MARKS).filter((each) => placeOf(each) === placeOf(nearest));
  const reached = Math.max(...marks.map(stepOf).filter((each) => each <= Number(step)));
  const target = marks.find((each) => stepOf(each) === reached) ?? marks[0]!;
  for (const fold of all('details')) {
    if (fold !== target && fold.contains(target)) fold.setAttribute('open', '');
  }
  return target;
}

function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

function placeOf(mark: Element): number {
  return Number(mark.closest('[data-place]')!.getAttribute('data-place'));
}

function stepOf(mark: Element): number {
  return Number(mark.getAttribute('data-step'));
}

function nameOf(mark: Element): string {
  return stepOf(mark) > 0 ? `${placeOf(mark)}.${stepOf(mark)}` : String(placeOf(mark));
}

/** The contents of a closed fold may still have a size. */
function isShown(mark: HTMLElement): boolean {
  return mark.offsetHeight > 0 && !mark.parentElement!.closest('details:not([open])');
}

/** Whether it is in the second of two columns. On a phone there is only one. */
function isBesideAnother(mark: Element): boolean {
  const cell = mark.closest<HTMLElement>('.payoff-parallel-row > :last-child');
  return cell !== null && cell.offsetTop === (cell.previousElementSibling as HTMLElement).offsetTop;
}
