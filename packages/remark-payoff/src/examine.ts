import type { Issue } from '@payoffwiki/messages';
import type { BlockOptions } from '@payoffwiki/notation';
import type { SolveOptions } from '@payoffwiki/solver';
import type { Nodes, Root } from 'mdast';
import { answerOutside } from './claims/answer-outside.ts';
import { judgeClaims } from './claims/judge.ts';
import { withTrueSigns } from './claims/true-signs.ts';
import { ambiguousClaims, claimsOfOtherGames } from './claims/which-game.ts';
import type { Examination, NodeIssue } from './examination.ts';
import { blockIssues, isBlock, readPageBlocks } from './examine-blocks.ts';
import { formulaIssues } from './formulas/page-formulas.ts';
import type { Macros } from './formulas/tex.ts';
import { groupBy } from './group-by.ts';
import { fenceIssues } from './textbook/read/fences.ts';
import { outlineIssues } from './textbook/read/issues.ts';
import { readOutline } from './textbook/read/read-outline.ts';
import { uncheckedIssues } from './unchecked/index.ts';
import { walk } from './walk.ts';
import { wrongMath } from './wrong-math/index.ts';

export interface ExamineOptions extends SolveOptions, Pick<BlockOptions, 'borrow'> {
  readonly language?: string | undefined;
  readonly macros?: Macros | undefined;
  /** Also judges the arithmetic and algebra of formulas. */
  readonly wrongMath?: boolean | undefined;
  /** Formulas are for a typesetter that we do not know, so only those with a claim are judged. */
  readonly hostTypesets?: boolean | undefined;
  /** Also reads boxes, labels and references, and citations of these keys. */
  readonly textbook?: { readonly citationKeys?: ReadonlySet<string> | undefined } | undefined;
  /** For a translation, its source. */
  readonly source?: Examination | undefined;
}

/** Reads and judges every block, claim and formula of a page. It changes nothing. */
export function examine(tree: Root, text: string, options: ExamineOptions = {}): Examination {
  const leaves: Nodes[] = [];
  walk(tree, (node) => {
    if (node.type !== 'text' && !('children' in node)) leaves.push(node);
  });
  const source = options.source?.blocks.map(({ reading }) => reading);
  const blocks = readPageBlocks(leaves.filter(isBlock), { ...options, source });
  const judged = judgeClaims(leaves, blocks, text);
  const claims = withTrueSigns(
    tree,
    judged.map(({ claim }) => claim),
  );
  const checked = [
    blocks.flatMap((block) => blockIssues(block, text)),
    judged.flatMap(({ claim, issue }) => issue ?? answerOutside(claim, text) ?? []),
    ambiguousClaims(claims, blocks, text),
    options.source ? claimsOfOtherGames(claims, options.source) : [],
    formulaIssues(tree, blocks, text, options),
  ].flat();
  const unchecked = uncheckedIssues(
    { tree, text, leaves, blocks, claims },
    checked,
    options.hostTypesets,
  );
  const working = options.wrongMath ? wrongMath(tree, text, claims, options.macros) : undefined;
  // In `\payoff{value} = 3`, the claim has reported the 3 already.
  const slips = (working?.issues ?? []).filter(
    (slip) => !checked.some(({ start, end }) => start < slip.end && slip.start < end),
  );
  const { textbook, macros } = options;
  const outline =
    textbook && readOutline(tree, text, { ...textbook, macros, source: options.source?.outline });
  const ofOutline = outline
    ? [...outlineIssues(outline, textbook.citationKeys), ...fenceIssues(tree, text)]
    : [];
  const found = checked.concat(unchecked, slips, ofOutline).sort((a, b) => a.start - b.start);
  return { blocks, claims, outline, judged: working?.judged ?? [], ...withoutNodes(found) };
}

/** Issues leave this package as plain data, which can be cached or sent to a thread. */
function withoutNodes(found: readonly NodeIssue[]): Pick<Examination, 'issues' | 'issuesAt'> {
  const plain = ({ node: _node, ...issue }: NodeIssue): Issue => issue;
  const groups = [...groupBy(found, ({ node }) => node)];
  return {
    issues: found.map(plain),
    issuesAt: new Map(groups.map(([node, own]) => [node, own.map(plain)])),
  };
}
