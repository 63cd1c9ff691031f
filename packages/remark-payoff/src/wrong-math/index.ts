import { judgeFormula, type Parsed } from '@payoffwiki/algebra/formulas';
import type { Range } from '@payoffwiki/messages';
import type { Nodes, Root } from 'mdast';
import type { Claim, NodeIssue } from '../examination.ts';
import { inPageOrder } from '../formulas/page-formulas.ts';
import type { Macros } from '../formulas/tex.ts';
import { groupBy } from '../group-by.ts';
import { isFormula } from '../syntax/math.ts';
import { locator } from '../typed.ts';
import { issueOf } from './issue.ts';
import { formulaReader } from './read.ts';
import { proseFinder } from './prose.ts';

/** How many formulas back a rewriting may reach for an equation that it uses. */
const MOST_EARLIER = 30;

export interface Working {
  readonly issues: NodeIssue[];
  readonly judged: Range[];
}

/** Judges the formulas of a page as they stand. */
export function wrongMath(
  tree: Root,
  text: string,
  claims: readonly Claim[],
  macros: Macros | undefined,
): Working {
  const working: Working = { issues: [], judged: [] };
  const formulas = inPageOrder(tree).filter(isFormula);
  const reader = formulaReader(
    groupBy(claims, ({ node }): Nodes => node),
    macros,
  );
  const proseAround = proseFinder(tree);
  for (const [index, node] of formulas.entries()) {
    const parsed = reader.mayBeWrong(node) && reader.parse(node);
    if (!parsed) continue;
    const earlier = (): Parsed[] =>
      formulas
        .slice(Math.max(0, index - MOST_EARLIER), index)
        .flatMap((each) => reader.parse(each) ?? []);
    const { findings, judged } = judgeFormula(parsed, { earlier, prose: () => proseAround(node) });
    const inFile = locator(node, text);
    working.issues.push(...findings.map((finding) => issueOf(finding, node, text)));
    working.judged.push(...judged.map(inFile));
  }
  return working;
}
