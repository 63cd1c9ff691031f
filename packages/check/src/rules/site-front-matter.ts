import type { Issue } from '@payoffwiki/messages';
import type { Document } from '@payoffwiki/workspace';
import { misfits, type Misfit, type Shape } from './shape.ts';

const NEIGHBOUR: Shape = {
  anyOf: ['boolean', 'text', { fields: { link: 'text', label: 'text' }, isClosed: true }],
};
const HEADING_LEVEL: Shape = { oneOf: [1, 2, 3, 4, 5, 6] };
const BADGE: Shape = {
  fields: {
    text: 'text',
    variant: { oneOf: ['note', 'danger', 'success', 'caution', 'tip', 'default'] },
    class: 'text',
  },
  required: ['text'],
};
const HEAD_TAG: Shape = {
  fields: {
    tag: { oneOf: ['title', 'base', 'link', 'style', 'meta', 'script', 'noscript', 'template'] },
    attrs: { mapOf: { anyOf: ['text', 'boolean'] } },
    content: 'text',
  },
  required: ['tag'],
};
const HERO_ACTION: Shape = {
  fields: {
    text: 'text',
    link: 'text',
    variant: { oneOf: ['primary', 'secondary', 'minimal'] },
    icon: 'text',
    attrs: { mapOf: { anyOf: ['text', 'number', 'boolean'] } },
  },
  required: ['text', 'link'],
};
const SIDEBAR: Shape = {
  fields: {
    order: 'number',
    label: 'text',
    hidden: 'boolean',
    badge: { anyOf: ['text', BADGE] },
    attrs: { mapOf: { anyOf: ['text', 'number', 'boolean', { oneOf: [null] }] } },
  },
};

/** Starlight's front matter. A test in the site's package compares this with its real schema. */
const FRONT_MATTER: Shape = {
  fields: {
    template: { oneOf: ['doc', 'splash'] },
    editUrl: { anyOf: ['address', 'boolean'] },
    pagefind: 'boolean',
    draft: 'boolean',
    lastUpdated: { anyOf: ['date', 'boolean'] },
    prev: NEIGHBOUR,
    next: NEIGHBOUR,
    tableOfContents: {
      anyOf: [
        'boolean',
        { fields: { minHeadingLevel: HEADING_LEVEL, maxHeadingLevel: HEADING_LEVEL } },
      ],
    },
    banner: { fields: { content: 'text' }, required: ['content'] },
    // The site ignores a `sidebar` that is one value.
    sidebar: { anyOf: [SIDEBAR, 'text', 'number', 'boolean'] },
    head: { listOf: HEAD_TAG },
    hero: {
      fields: {
        title: 'text',
        tagline: 'text',
        image: { fields: {} },
        actions: { listOf: HERO_ACTION },
      },
    },
  },
};

/** Front matter that would stop the site's build. */
export function siteFrontMatter({ frontMatter, frontMatterYaml }: Document): Issue[] {
  const wrong = misfits(frontMatter, FRONT_MATTER);
  const found = wrong.length > 0 ? wrong : conflicts(frontMatter as Settings);
  return found.map(({ path, message, fitsUnquoted }) => {
    const range = frontMatterYaml.rangeOf(path);
    const unquoted = /^(["'])(.*)\1$/.exec(frontMatterYaml.typed(path))?.[2];
    const fix = fitsUnquoted && unquoted ? { fix: [{ ...range, text: unquoted }] } : {};
    return { rule: 'bad-article', message, ...range, ...fix };
  });
}

interface Settings {
  readonly tableOfContents?: { minHeadingLevel?: number; maxHeadingLevel?: number };
  readonly head?: readonly { tag: string; content?: string }[];
  readonly hero?: { image?: Record<string, unknown> };
}

/** The faults that no one value shows. */
function conflicts({ tableOfContents, head = [], hero }: Settings): Misfit[] {
  const found: Misfit[] = [];
  const { minHeadingLevel: least = 2, maxHeadingLevel: most = 3 } = tableOfContents ?? {};
  if (least > most) {
    found.push({
      path: ['tableOfContents'],
      message: { key: 'frontMatter.levels', values: { least, most } },
    });
  }
  for (const [at, { tag, content }] of head.entries()) {
    if (tag !== 'meta' || content === undefined) continue;
    found.push({ path: ['head', at, 'content'], message: { key: 'frontMatter.metaContent' } });
  }
  const image = hero?.image;
  if (image && !['file', 'dark', 'light', 'html'].some((key) => typeof image[key] === 'string')) {
    found.push({ path: ['hero', 'image'], message: { key: 'frontMatter.heroImage' } });
  }
  return found;
}
