import { defaultSchema, type Schema } from 'hast-util-sanitize';

type Attributes = NonNullable<Schema['attributes']>[string];

const CLASSES = [/^payoff(?:-|$)/, 'not-content', 'math-inline', 'math-display'];
const COMMON = ['role', 'ariaLabel', 'ariaHidden', 'ariaDescribedBy'];
/** Only our own: a host's scripts may trust other `data-` attributes. */
const DATA = ['View', 'Ask', 'Cell', 'Player', 'Move', 'Set', 'PayoffExercise', 'PagefindIgnore'];

/** The elements that GitHub's schema lacks. None of them loads or runs anything. */
const ELEMENTS: Readonly<Record<string, Attributes>> = {
  bdi: [],
  caption: [],
  figcaption: [],
  figure: [],
  mark: [],
  svg: ['viewBox'],
  circle: ['cx', 'cy', 'r'],
  path: ['d'],
  rect: ['x', 'y', 'rx'],
  text: ['x', 'y', 'textAnchor'],
  tspan: ['fontWeight', 'fontStyle'],
};

/** An element's own rule for classes hides the rule for all elements, so each needs ours. */
function withOurClasses(attributes: Attributes): Attributes {
  return attributes.map((rule) =>
    Array.isArray(rule) && rule[0] === 'className' ? [...rule, ...CLASSES] : rule,
  );
}

const { tagNames, attributes } = defaultSchema;

/** For rehype-sanitize: GitHub's schema, and all that games, answers and errors are drawn with. */
export const payoffSchema: Schema = {
  ...defaultSchema,
  tagNames: [...tagNames!, ...Object.keys(ELEMENTS)],
  attributes: {
    ...Object.fromEntries(
      Object.entries(attributes!).map(([tag, rules]) => [tag, withOurClasses(rules)]),
    ),
    ...ELEMENTS,
    '*': [
      ...attributes!['*']!,
      ...COMMON,
      ...DATA.map((name) => `data${name}`),
      ['className', ...CLASSES],
    ],
  },
};
