import type { Finding } from '@payoffwiki/algebra/formulas';
import { excerpt, sentences, type Message, type Range } from '@payoffwiki/messages';
import type { Formula, NodeIssue } from '../examination.ts';
import { locator } from '../typed.ts';

/** The line breaks and `&` beside a relation, which only clutter a quotation. */
const ALIGNMENT = /(?:\\\\\s{0,80})?&(?=\s{0,80}[=<>])|(?<=[=<>])&/g;

export function issueOf(finding: Finding, node: Formula, text: string): NodeIssue {
  const { mistake, first, second, fix } = finding;
  const inFile = locator(node, text);
  const isLink = /arithmetic|remainder|never/.test(mistake.kind);
  const range = inFile(isLink ? { start: first.start, end: second.end } : second);
  const edit = fix && { ...fix, ...inFile(fix) };
  const isAsTyped =
    edit && text.slice(edit.start, edit.end) === node.value.slice(fix.start, fix.end);
  const message = messageOf(finding, node.value);
  return { rule: 'wrong-math', message, ...range, ...(isAsTyped && { fix: [edit] }), node };
}

function messageOf({ mistake, first, second, correct, fix }: Finding, tex: string): Message {
  const quote = ({ start, end }: Range) =>
    excerpt(tex.slice(start, end).replace(ALIGNMENT, ' ').replace(/\s+/g, ' '));
  const link = quote({ start: first.start, end: second.end });
  const both = { first: quote(first), second: quote(second) };
  if (mistake.kind === 'unrelated') return { key: 'math.unrelated', values: both };
  if (mistake.kind === 'step')
    return { key: `math.step.${mistake.holds}`, values: { ...both, at: mistake.at } };
  const sides = { left: excerpt(mistake.left), right: excerpt(mistake.right) };
  switch (mistake.kind) {
    case 'arithmetic': {
      const wrong: Message = { key: 'math.arithmetic', values: { link, ...sides } };
      return fix ? sentences(wrong, { key: 'math.write', values: { number: fix.text } }) : wrong;
    }
    case 'remainder':
      return { key: 'math.remainder', values: { link, ...sides, modulus: mistake.modulus } };
    case 'never':
      return { key: 'math.never', values: { link, ...sides } };
    case 'rewriting':
      return { key: 'math.rewriting', values: { ...both, ...sides, at: mistake.at } };
    case 'solution': {
      const equation = mistake.isValueFirst ? both.second : both.first;
      const wrong: Message = {
        key: 'math.solution',
        values: { equation, ...sides, at: mistake.at },
      };
      return correct
        ? sentences(wrong, { key: 'math.onlySolution', values: { value: correct } })
        : wrong;
    }
  }
}
