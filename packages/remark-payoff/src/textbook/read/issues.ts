import { excerpt, nearest, sentences, type Message } from '@payoffwiki/messages';
import type { NodeIssue } from '../../examination.ts';
import { isBox, type Mention, type Outline } from '../outline.ts';

/** A guess reads every name, so one for each of many faults would be quadratic. */
const MOST_GUESSES = 50;

export function outlineIssues(
  outline: Outline,
  citationKeys: ReadonlySet<string> = new Set(),
): NodeIssue[] {
  return [
    ...repeatedLabels(outline),
    ...deadReferences(outline),
    ...unknownKeys(outline, citationKeys),
    ...outline.looseKeys.map(looseKey),
  ];
}

function repeatedLabels({ labels, targets }: Outline): NodeIssue[] {
  const seen = new Set(
    targets.flatMap(({ node }) => (node.type === 'heading' && node.data?.explicitId) || []),
  );
  return labels.flatMap(({ name, node, start, end }): NodeIssue[] => {
    const message: Message = { key: 'textbook.repeatedLabel', values: { name: excerpt(name) } };
    const isRepeated = seen.has(name);
    seen.add(name);
    return isRepeated ? [{ rule: 'duplicate-label', message, node, start, end }] : [];
  });
}

function deadReferences({ references, ids, targets }: Outline): NodeIssue[] {
  const numbersAnything = ids.size > 0 || targets.some(({ kind }) => isBox(kind));
  const dead = references.filter(({ name }) => !ids.has(name));
  return dead.map((reference, at) => {
    const { command, name, node } = reference;
    // On a page with nothing to refer to, a `\ref` in a sentence may be a remark about LaTeX.
    const mayBeProse = node.type === 'text' && command !== '\\eqref' && !numbersAnything;
    const values = { reference: excerpt(`${command}{${name}}`) };
    const ways = { label: `\\label{${name}}`, id: `{#${name}}`, link: `[](./other.md#${name})` };
    return {
      rule: mayBeProse ? 'markup-residue' : 'broken-link',
      ...misspelt(reference, at < MOST_GUESSES ? ids : [], [
        { key: 'textbook.deadReference', values },
        { key: 'textbook.addLabel', values: ways },
      ]),
    };
  });
}

function unknownKeys({ citations }: Outline, keys: ReadonlySet<string>): NodeIssue[] {
  const unknown = citations.filter(({ name }) => !keys.has(name));
  return unknown.map((citation, at) => ({
    rule: 'unknown-citation',
    ...misspelt(citation, at < MOST_GUESSES ? keys : [], [
      { key: 'textbook.unknownKey', values: { name: excerpt(citation.name) } },
      { key: 'textbook.addEntry' },
    ]),
  }));
}

function looseKey({ name, node, start, end }: Mention): NodeIssue {
  const values = { name: excerpt(name), citation: `[@${name}]`, year: `[-@${name}]` };
  return {
    rule: 'unknown-citation',
    message: { key: 'textbook.looseKey', values },
    node,
    start,
    end,
  };
}

/** The nearest of `names` takes the place of the advice. */
export function misspelt(
  { name: typed, node, start, end }: Omit<Mention, 'command'>,
  names: Iterable<string>,
  [cause, advice]: readonly [Message, Message],
): Omit<NodeIssue, 'rule'> {
  const name = nearest(typed, names);
  if (name === undefined) return { message: sentences(cause, advice), node, start, end };
  const message = sentences(cause, { key: 'common.didYouMean', values: { name } });
  return { message, node, start, end, fix: [{ start, end, text: name }] };
}
