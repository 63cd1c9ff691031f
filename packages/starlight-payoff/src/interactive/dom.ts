export type Child = Node | string | false | undefined | readonly Child[];

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** Strings become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...content: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...nodesOf(content));
  return element;
}

/** An attribute that is false or undefined is removed. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : String(value));
  }
}

export function replaceContent(element: Element, ...content: Child[]): void {
  element.replaceChildren(...nodesOf(content));
}

function nodesOf(child: Child): (Node | string)[] {
  if (!child) return [];
  return typeof child === 'string' || child instanceof Node ? [child] : child.flatMap(nodesOf);
}

export function button(content: Child, onClick: () => void): HTMLButtonElement {
  const element = create('button', { type: 'button', class: 'payoff-button' }, content);
  element.addEventListener('click', onClick);
  return element;
}

/** Takes the full keyboard, since a phone's number pad has no minus and no slash. */
export function textField(attributes: Attributes): HTMLInputElement {
  const verbatim = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };
  return create('input', { type: 'text', ...verbatim, ...attributes });
}

/** Astro would put an imported style sheet in every page that might load its script. */
export function addStyles(css: string): void {
  document.head.append(create('style', {}, css));
}

let ids = 0;

export function freshId(): string {
  return `payoff-control-${++ids}`;
}
