import { Lines, type Issue } from '@payoffwiki/messages';
import type { Macros } from './tex.ts';
import type { SolveOptions } from '@payoffwiki/solver';
import type { Nodes, Root, Text } from 'mdast';
import { texChecker } from './check-tex.ts';
import { formulaClaims } from './claim-syntax.ts';
import type { Block, Claim, Examination, Fault, Formula } from './examination.ts';
import { blockFaults, isBlock, readPageBlocks } from './examine-blocks.ts';
import { judgeClaimsIn } from './examine-claims.ts';
import { nearMiss } from './near-misses.ts';
import { Places } from './places.ts';
import { strayTex } from './stray-tex.ts';
import { isDisplayed } from './syntax/math.ts';
import { walk } from './walk.ts';

export interface ExamineOptions extends SolveOptions {
  readonly language?: string | undefined;
  readonly macros?: Macros | undefined;
  /** For a translation, its source. */
  readonly source?: Examination | undefined;
}

/** Reads and judges every block, claim and formula of a page. It changes nothing. */
export function examine(tree: Root, text: string, options: ExamineOptions = {}): Examination {
  const nodes: Nodes[] = [];
  const prose: Text[] = [];
  walk(tree, (node) => {
    if (node.type === 'text') prose.push(node);
    if (node.type === 'text' ? node.value.includes('`payoff') : !('children' in node))
      nodes.push(node);
  });
  const source = options.source?.blocks.map(({ reading }) => reading);
  const blocks = readPageBlocks(nodes.filter(isBlock), { ...options, source });
  const named = blocksById(blocks);
  const places = new Places(text);
  const checkTex = texChecker(options.macros);
  const claims: Claim[] = [];
  const faults: (Fault | readonly Fault[] | undefined)[] = [];
  let blocksPassed = 0;
  for (const node of nodes) {
    if (isBlock(node)) {
      faults.push(blockFaults(blocks[blocksPassed++]!, places));
      continue;
    }
    const isFormula = node.type === 'math' || node.type === 'inlineMath';
    const context = { places, named, above: blocks[blocksPassed - 1] };
    const judged = isFormula || node.type === 'inlineCode' ? judgeClaimsIn(node, context) : [];
    for (const { claim, fault } of judged) {
      claims.push(claim);
      faults.push(fault);
    }
    if (isFormula) faults.push(formulaFault(node, checkTex, places));
    else if (judged.length === 0) faults.push(nearMiss(node, places));
  }
  faults.push(strayTex(prose, text, places));
  const problems = faults.flatMap((fault) => fault ?? []);
  const lines = new Lines(text);
  const issuesAt = new Map<Nodes, Issue[]>();
  const issues = problems.sort(byPlace).map((fault): Issue => {
    const start = lines.offsetAt(fault);
    const issue: Issue = {
      rule: fault.rule,
      message: { key: 'unconverted', values: { text: fault.message } },
      start,
      end: start,
    };
    if (!issuesAt.has(fault.node)) issuesAt.set(fault.node, []);
    issuesAt.get(fault.node)!.push(issue);
    return issue;
  });
  return { blocks, claims, issues, issuesAt, problems };
}

function blocksById(blocks: readonly Block[]): Map<string, Block> {
  const named = new Map<string, Block>();
  for (const block of blocks) {
    const { id } = block.reading;
    if (id !== undefined && !named.has(id)) named.set(id, block);
  }
  return named;
}

function formulaFault(
  node: Formula,
  checkTex: ReturnType<typeof texChecker>,
  places: Places,
): Fault | undefined {
  let [tex, from] = ['', 0];
  for (const { outer } of formulaClaims(node.value)) {
    tex += node.value.slice(from, outer[0]) + '{?}'.padEnd(outer[1] - outer[0]);
    from = outer[1];
  }
  tex += node.value.slice(from);
  const fault = checkTex(tex, node.type === 'math' || isDisplayed(node));
  if (!fault) return undefined;
  const [typed, offset] = places.typed(node);
  const start = typed.indexOf(node.value);
  const place = start < 0 ? places.of(node) : places.at(offset + start + fault.offset);
  return { ...place, rule: fault.rule, message: fault.message, node };
}

function byPlace(a: Fault, b: Fault): number {
  return a.line - b.line || a.column - b.column;
}
