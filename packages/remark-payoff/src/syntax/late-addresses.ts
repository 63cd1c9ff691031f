import type { Link, Nodes, PhrasingContent } from 'mdast';
import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import { walk } from '../walk.ts';
import { END } from './addresses.ts';

/** GitHub's Markdown finds more addresses in the finished tree. Those have no position. */
export const addressTree: TreeExtension = {
  transforms: [
    (tree) => {
      walk(tree, (parent) => {
        if (!('children' in parent) || !parent.children.some(runsPastEnd)) return;
        const children = parent.children as PhrasingContent[];
        parent.children = children.flatMap((node) => (runsPastEnd(node) ? cut(node) : node));
      });
    },
  ],
};

const SIGN_OF_AN_ADDRESS = /@|:\/\/|www\./i;

/** That search is a fifth of the time of a parse, so it gets only the blocks where it could find one. */
export function searchOnlyLikelyBlocks(extensions: readonly TreeExtension[]): void {
  const github = extensions.find(({ enter }) => enter?.['literalAutolink'])!;
  github.transforms = github.transforms!.map((search) => (tree) => {
    search({ type: 'root', children: tree.children.filter(mayHoldAddress) });
  });
}

function mayHoldAddress(block: Nodes): boolean {
  let found = false;
  walk(block, (node) => {
    found ||= node.type === 'text' && SIGN_OF_AN_ADDRESS.test(node.value);
  });
  return found;
}

function runsPastEnd(node: { type: string; position?: unknown; url?: string }): node is Link {
  return node.type === 'link' && !node.position && END.test(node.url!);
}

function cut(link: Link): PhrasingContent[] {
  const rest = link.url.slice(link.url.search(END));
  const [label] = link.children as [{ type: 'text'; value: string }];
  const children = [{ ...label, value: label.value.slice(0, -rest.length) }];
  return [
    { ...link, url: link.url.slice(0, -rest.length), children },
    { type: 'text', value: rest },
  ];
}
