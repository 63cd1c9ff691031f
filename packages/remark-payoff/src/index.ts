export { remarkPayoff as default, type Options, type PageOptions } from './plugin.ts';
export { rehypePayoffMath } from './rehype-payoff-math.ts';
export { payoffMarkdown } from './syntax/index.ts';
export { payoffSchema } from './sanitize-schema.ts';
