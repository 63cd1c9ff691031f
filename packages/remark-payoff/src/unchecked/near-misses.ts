import { excerpt } from '@payoffwiki/messages';
import type { Code, InlineCode, Nodes } from 'mdast';
import { splitClaim } from '../claims/syntax.ts';
import type { NodeIssue } from '../examination.ts';
import { firstLineOf, rangeOf, typedOf } from '../typed.ts';
import { intendedClaim, isClaimByItself, resemblesPayoff } from './look-alikes.ts';

/** Code that was meant as a block or a claim, and whose keyword is mistyped. */
export function nearMiss(node: Nodes, text: string): NodeIssue | undefined {
  if (node.type === 'code') return misnamedFence(node, text);
  return node.type === 'inlineCode' ? mistypedClaim(node, text) : undefined;
}

function misnamedFence(node: Code, text: string): NodeIssue | undefined {
  const { lang } = node;
  if (!lang || lang === 'payoff') return undefined;
  if (!resemblesPayoff(/^\W*([\w-]*)/.exec(lang.normalize('NFKC'))![1]!)) return undefined;
  const line = firstLineOf(node, text);
  const start = line.start + text.slice(line.start, line.end).indexOf(lang);
  const message = { key: 'fence.misnamed', values: { name: excerpt(lang) } } as const;
  const fix =
    start < line.start ? undefined : [{ start, end: start + lang.length, text: 'payoff' }];
  return { rule: 'bad-block', message, ...line, fix, node };
}

/** Any word before the colon, such as a translation of "payoff". */
const OTHER_KEYWORD = /^[\p{L}-]+((?:\s[^\s:]+)?)\s?:\s*(.*)$/su;

function mistypedClaim(node: InlineCode, text: string): NodeIssue | undefined {
  // Full-width letters and invisible characters come from input methods and from pasting.
  const code = node.value
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^pay off(?=[\s:])/i, 'pay-off');
  const range = rangeOf(node);
  const wordedFor = (intended: string) => {
    const values = { code: excerpt(node.value), intended: excerpt(intended) };
    return { key: 'unchecked.mistyped', values } as const;
  };
  const intended = splitClaim(code) ? code : intendedClaim(code);
  if (intended) {
    const isAsTyped = typedOf(node, text) === `\`${node.value}\``;
    const fix = isAsTyped ? [{ ...range, text: `\`${intended}\`` }] : undefined;
    return { rule: 'bad-claim', message: wordedFor(intended), ...range, fix, node };
  }
  const [, id, rest = ''] = OTHER_KEYWORD.exec(code) ?? [];
  if (!isClaimByItself(rest)) return undefined;
  return { rule: 'unchecked-claim', message: wordedFor(`payoff${id}: ${rest}`), ...range, node };
}
