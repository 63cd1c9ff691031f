import { readBlocks, type BlockOptions, type Example, type Problem } from '@payoffwiki/notation';
import { checkExpects } from '@payoffwiki/claims';
import { viewProblems } from '@payoffwiki/render';
import { analyse } from '@payoffwiki/solver';
import type { Code, Nodes } from 'mdast';
import { texChecker } from './check-tex.ts';
import type { Block, Fault } from './examination.ts';
import type { Places } from './places.ts';

export function isBlock(node: Nodes): node is Code & { lang: 'payoff' } {
  return node.type === 'code' && node.lang === 'payoff';
}

export function readPageBlocks(nodes: readonly Code[], options: BlockOptions): Block[] {
  const texts = nodes.map(({ value }) => value);
  return readBlocks(texts, options).map((reading, index) => ({
    node: nodes[index]!,
    reading,
    analysis: reading.example && analyse(reading.example.game, options),
  }));
}

export function blockFaults({ node, reading, analysis }: Block, places: Places): Fault[] {
  const { example } = reading;
  const problems: readonly Problem[] =
    example && analysis
      ? reading.problems.concat(viewProblems(example, analysis), checkExpects(example, analysis))
      : reading.problems;
  const inFile = places.inBlock(node);
  const faults = problems.map(({ rule, message, ...point }): Fault => {
    return { ...inFile(point), rule, message, node };
  });
  // Editors and documentation tools put attributes such as title="x" here. Anything else is lost text.
  if (node.meta && !/^(?:[\w-]+=|\{)/.test(node.meta)) {
    const message = `"${node.meta}" after the fence is not read. Put settings inside the block, as in "id: red-blue".`;
    faults.push({ ...places.of(node), rule: 'bad-block', message, node });
  }
  return example ? faults.concat(labelFaults(example, node, places)) : faults;
}

/** A label such as `$s_1$` is typeset like any other formula. */
function labelFaults({ title, game }: Example, node: Code, places: Places): Fault[] {
  if (!node.value.includes('$')) return [];
  const checkTex = texChecker();
  const labels = new Set([title ?? '', ...game.players, ...game.moves.flat()]);
  return [...labels]
    .flatMap((label) => [...label.matchAll(/\$(\S|\S[^$]*?\S)\$(?!\d)/g)])
    .flatMap(([formula, tex]) => {
      const fault = checkTex(tex!, false);
      const [typed, offset] = places.typed(node);
      if (!fault || !typed.includes(formula)) return [];
      const place = places.at(offset + typed.indexOf(formula));
      return [{ ...place, rule: 'bad-math' as const, message: fault.message, node }];
    });
}
