import type { Root } from 'mdast';
import { directiveFromMarkdown, directiveToMarkdown } from 'mdast-util-directive';
import { directive } from 'micromark-extension-directive';
import type { Construct } from 'micromark-util-types';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import type {} from 'remark-stringify';
import type { Preset, Processor } from 'unified';
import type { VFile } from 'vfile';
import { asTyped, keepingTyped } from '../as-typed.ts';
import { withoutMark } from '../typed.ts';
import { addressSyntax } from './addresses.ts';
import { keepingBareTitle, withBareTitle } from './aside-title.ts';
import { applyHeadingIds, headingIdTree } from './heading-ids.ts';
import { joinCjkLines } from './cjk-line-breaks.ts';
import { addressTree, searchOnlyLikelyBlocks } from './late-addresses.ts';
import { mathSyntax, mathTree } from './math.ts';

const COLON = 58;

function remarkPayoffSyntax(this: Processor): (tree: Root, file: VFile) => void {
  const data = this.data();
  // Containers only: an inline directive would eat the `:1` of "odds of 3:1".
  const [container] = directive().flow![COLON] as Construct[];
  (data.micromarkExtensions ??= []).push(addressSyntax, mathSyntax, {
    flow: { [COLON]: withBareTitle(container!) },
  });
  (data.fromMarkdownExtensions ??= []).push(
    addressTree,
    mathTree,
    headingIdTree,
    directiveFromMarkdown(),
  );
  searchOnlyLikelyBlocks(data.fromMarkdownExtensions.flat());
  (data.toMarkdownExtensions ??= []).push(keepingBareTitle(directiveToMarkdown()), asTyped);
  return (tree, file) =>
    keepingTyped(tree, withoutMark(String(file)), () => {
      applyHeadingIds(tree);
      joinCjkLines(tree);
    });
}

/** The Markdown that articles are written in: front matter, GFM, formulas, asides and CJK text. */
export const payoffMarkdown: Required<Pick<Preset, 'plugins'>> = {
  // unified merges a later `use(remarkGfm, options)` into these options, so each processor gets its own.
  get plugins() {
    return [
      remarkFrontmatter,
      // One tilde is a range, as in "1~2 and 3~4".
      [remarkGfm, { singleTilde: false }],
      remarkMath,
      remarkCjkFriendly,
      remarkPayoffSyntax,
    ] satisfies Preset['plugins'];
  },
};
