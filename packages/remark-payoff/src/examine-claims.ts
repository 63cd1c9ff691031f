import { checkClaim } from '@payoffwiki/claims';
import { nearest } from '@payoffwiki/messages';
import type { InlineCode } from 'mdast';
import { formulaClaims, splitClaim, withoutTexSigns } from './claim-syntax.ts';
import type { Block, Claim, ClaimText, Fault, Formula } from './examination.ts';
import type { Places } from './places.ts';

export interface ClaimContext {
  readonly places: Places;
  readonly named: ReadonlyMap<string, Block>;
  readonly above: Block | undefined;
}

export interface JudgedClaim {
  readonly claim: Claim;
  readonly fault: Fault | undefined;
}

export function judgeClaimsIn(node: InlineCode | Formula, context: ClaimContext): JudgedClaim[] {
  return locateClaims(node, context.places).map((found, index) => {
    const [start, end] =
      node.type === 'inlineCode' ? [0, node.value.length] : formulaClaims(node.value)[index]!.outer;
    return judge(node, { ...found, inNode: { start, end } }, context);
  });
}

/** The parser drops escapes and line prefixes, so spans come from the text as typed. */
function locateClaims(node: InlineCode | Formula, places: Places): ClaimText[] {
  const isCode = node.type === 'inlineCode';
  const parsed = isCode ? [splitClaim(node.value) ?? []].flat() : formulaClaims(node.value);
  if (parsed.length === 0) return [];
  const [typed, offset] = places.typed(node);
  const ticks = /^`*/.exec(typed)![0].length;
  const spans = isCode ? [splitClaim(typed.slice(ticks, -ticks))] : formulaClaims(typed);
  return parsed.map(({ text, id }, index) => ({
    text: text.replace(/\r\n?|\n/g, ' '),
    id,
    start: offset + ticks + (spans[index]?.start ?? 0),
    end: offset + ticks + (spans[index]?.end ?? 0),
  }));
}

function judge(
  node: InlineCode | Formula,
  found: ClaimText & Pick<Claim, 'inNode'>,
  context: ClaimContext,
): JudgedClaim {
  const { places, named, above } = context;
  const block = found.id === undefined ? above : named.get(found.id);
  const place = places.at(found.start);
  const claim = { ...found, ...place, node, block, answer: undefined };
  if (!block) {
    const message = noBlockMessage(found, [...named.keys()]);
    return { claim, fault: { ...place, rule: 'bad-claim', message, node } };
  }
  const { example } = block.reading;
  // The block's own error says why nothing about it can be judged.
  if (!example || !block.analysis) return { claim, fault: undefined };
  const text = node.type === 'inlineCode' ? found.text : withoutTexSigns(found.text);
  const { analysis } = block;
  const { answer, problem } = checkClaim(text, { example, analysis, decimal: example.decimal });
  if (!problem) return { claim: { ...claim, answer }, fault: undefined };
  const { rule, message, column } = problem;
  // Where the parser dropped something, such as a line's prefix, only the start is certain.
  const within = found.end - found.start === text.length ? column - 1 : 0;
  return { claim, fault: { ...places.at(found.start + within), rule, message, node } };
}

/** Keeps the cost of a page of misspelt ids from growing with its square. */
const MOST_COMPARED = 200;

function noBlockMessage({ text, id }: ClaimText, ids: readonly string[]): string {
  if (id === undefined) {
    return `No payoff block stands above the claim "${text}". Move it below its block, or name the block: \`payoff ${ids[0] ?? 'ID'}: ${text}\`.`;
  }
  const suggestion = nearest(id, ids.slice(0, MOST_COMPARED));
  const fix = suggestion ? `Did you mean "${suggestion}"?` : `Add "id: ${id}" to the block.`;
  return `No payoff block on this page has the id "${id}". ${fix}`;
}
