import { create, replaceContent } from '../interactive/dom.ts';
import type { Cards, Entry, Words } from './entries.ts';

/** The space that the card leaves at the edges of the window. */
const MARGIN = 8;

const files = new Map<string, Cards>();
const card = create('div', {
  id: '_term',
  class: 'payoff-card',
  role: 'tooltip',
  popover: 'manual',
});
let owner: HTMLAnchorElement | undefined;

document.querySelector('main')!.append(card);
addEventListener('keydown', ({ key }) => key === 'Escape' && hide());
addEventListener('resize', () => owner && place(owner));
addEventListener('pointerdown', hideIfElsewhere);
addEventListener('focusin', hideIfElsewhere);
addEventListener('pointerover', (event) => {
  if (event.pointerType !== 'touch' && !owner?.matches(':focus-visible')) hideIfElsewhere(event);
});

/** The reader may have moved on while the definition was fetched. */
export async function showCard(term: HTMLAnchorElement, isWanted: () => boolean): Promise<void> {
  const address = new URL(`../terms/${term.dataset['term']}.json`, term.href).href;
  if (!files.has(address)) files.set(address, (await (await fetch(address)).json()) as Cards);
  if (!isWanted() || term === owner) return;
  const { entries, open } = files.get(address)!;
  const id = decodeURIComponent(term.hash.slice(1));
  hide();
  fill(
    entries.find((each) => each.id === id)!,
    link(open, term.href),
  );
  owner = term;
  term.setAttribute('aria-describedby', card.id);
  card.showPopover();
  place(term);
}

function hide(): void {
  if (!owner) return;
  owner.removeAttribute('aria-describedby');
  owner = undefined;
  card.hidePopover();
}

function hideIfElsewhere({ target }: Event): void {
  if (!card.contains(target as Node) && !owner?.contains(target as Node)) hide();
}

function fill({ name, definition, others, lesson }: Entry, toGlossary: HTMLElement): void {
  const names = others.map((other, at) => [at > 0 && ' · ', span(other)]);
  card.dir = name.dir;
  replaceContent(
    card,
    create('strong', {}, span(name)),
    definition && create('p', {}, span(definition)),
    others.length > 0 && create('p', { class: 'payoff-glossary-others' }, names),
    create(
      'p',
      { class: 'payoff-card-links' },
      lesson && create('span', {}, span(lesson.lead), ' ', link(lesson.title, lesson.href)),
      toGlossary,
    ),
  );
}

function span({ text, lang, dir }: Words): HTMLElement {
  return create('span', { lang, dir }, text);
}

/** No tab stop: Enter on the term leads to its entry, which has the same link. */
function link({ text, lang, dir }: Words, href: string): HTMLElement {
  return create('a', { href, lang, dir, tabindex: -1 }, text);
}

/** Below the term, or above it if only there it fits. It touches the term, so a pointer can cross. */
function place(term: HTMLElement): void {
  const lines = [...term.getClientRects()];
  if (lines.length === 0) return hide();
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth: width, offsetHeight: height } = card;
  const isAbove = lines.at(-1)!.bottom + height > clientHeight && lines[0]!.top > height;
  const line = isAbove ? lines[0]! : lines.at(-1)!;
  const centred = (line.left + line.right - width) / 2;
  const left = Math.max(MARGIN, Math.min(centred, clientWidth - width - MARGIN));
  card.style.left = `${scrollX + left}px`;
  card.style.top = `${scrollY + (isAbove ? line.top - height + 1 : line.bottom - 1)}px`;
}
