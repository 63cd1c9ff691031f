// Turns a figure's classes into attributes. The values come from the site's own style sheet.
import type { Element, ElementContent } from 'hast';
import styles from '../styles/index.css';

type Declarations = Record<string, string>;

const PAINT = /^(?:color|fill|stroke|paint-order|font-size|font-weight)/;

/** Each colour that has a name, as it is on a light page. */
const COLOURS: Declarations = {
  ...Object.fromEntries(
    Array.from(styles.matchAll(/(--payoff-[\w-]+): light-dark\((#\w+)/g), ([, name, light]) => [
      name!,
      light!,
    ]),
  ),
  '--payoff-paper': '#fff',
};

/** The rules for single classes, in the sheet's order, so that a later one wins. */
const RULES = Array.from(styles.matchAll(/([^{}]+)\{([^{}]*)\}/g), ([, selectors, body]) => ({
  selectors: selectors!.split(',').map((selector) => selector.trim()),
  declarations: Object.fromEntries(
    Array.from(body!.matchAll(/([\w-]+): ([^;]+)/g), ([, name, value]) => [
      name!,
      value!.replace(/var\(([\w-]+)\)/, (_, colour: string) => COLOURS[colour]!),
    ]).filter(([name]) => PAINT.test(name!)),
  ) as Declarations,
}));

/** `inherited` is what `currentColor` means around the node. */
export function painted(
  node: ElementContent,
  inherited: string = COLOURS['--payoff-ink']!,
): ElementContent[] {
  if (node.type !== 'element') return [node];
  const { className = [], ...own } = node.properties;
  const classes = (className as string[]).map((name) => `.${name}`);
  // It only takes a reader's click.
  if (classes.includes('.payoff-target')) return [];
  const rules = RULES.filter(({ selectors }) => selectors.some((each) => classes.includes(each)));
  const isText = node.tagName === 'text' || node.tagName === 'tspan';
  const {
    color = inherited,
    'paint-order': halo,
    ...paint
  } = Object.assign(
    isText ? { fill: 'currentColor' } : {},
    ...rules.map(({ declarations }) => declarations),
  ) as Declarations;
  for (const [name, value] of Object.entries(paint))
    paint[name] = value.replace('currentColor', color);
  const children = node.children.flatMap((child) => painted(child, color));
  const element: Element = { ...node, properties: { ...own, ...paint }, children };
  if (!halo) return [element];
  // Word does not know `paint-order`, so the text is drawn again over its halo.
  return [element, { ...element, properties: { ...element.properties, stroke: 'none' } }];
}
