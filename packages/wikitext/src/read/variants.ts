import { rawOf, splitNodes, type Group, type Node } from '../syntax/nodes.ts';
import type { Page } from './page.ts';

const TRADITIONAL = ['zh-hant', 'zh-tw', 'zh-hk', 'zh-mo'];
const SIMPLIFIED = ['zh-hans', 'zh-cn', 'zh-sg', 'zh-my'];

/** The page's own wording in `-{zh-hans:…;zh-hant:…}-`. */
export function chooseVariant(node: Group, page: Page): readonly Node[] {
  const body = node.parts.at(-1)!;
  if (node.parts.length > 1 && /^\s*[HT-]\s*$/.test(rawOf(node.parts[0]!))) {
    page.account.note('set-aside', node, {
      key: 'wikitext.conversionRule',
      values: { text: node.raw.slice(0, 60) },
    });
    return [];
  }
  const variants = new Map<string, Node[]>();
  for (const entry of splitNodes(body, /;(?=\s*(?:zh[\w-]*\s*:|$))/)) {
    const [tag, wording] = splitNodes(entry, /:/, 2);
    if (wording && /^\s*zh[\w-]*\s*$/i.test(rawOf(tag!)))
      variants.set(rawOf(tag!).trim().toLowerCase(), wording);
  }
  if (variants.size === 0) return body;
  const language = page.language.toLowerCase();
  const tags = [
    language,
    ...(/hant|tw|hk|mo/.test(language) ? TRADITIONAL : SIMPLIFIED),
    ...variants.keys(),
  ];
  const tag = tags.find((each) => variants.has(each))!;
  if (variants.size > 1)
    page.account.note('set-aside', node, { key: 'wikitext.variants', values: { tag } });
  return variants.get(tag)!;
}
