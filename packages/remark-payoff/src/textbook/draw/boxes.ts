import type { Paragraph, PhrasingContent } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import type { Numbered } from '../numbering.ts';
import { TRAILING_ID } from '../syntax.ts';
import { nameOf } from './names.ts';
import { added, anchor, asElement, standingFor, text } from './nodes.ts';
import { enclosed, said } from './phrases.ts';

/** The box stays a directive, whose label becomes its name, its number and its title. */
export function drawBox(node: ContainerDirective, target: Numbered): void {
  const [id, ...otherIds] = target.ids;
  const [first] = node.children;
  const typed = first?.type === 'paragraph' && first.data?.directiveLabel ? first : undefined;
  const title = withoutId(typed?.children ?? [text(node.attributes?.['title'] ?? '')]);
  const label: Paragraph = {
    type: 'paragraph',
    position: typed?.position,
    data: { directiveLabel: true },
    children: [
      ...otherIds.map(anchor),
      asElement(said(nameOf(target)), 'strong', {}),
      ...(title.length > 0 ? enclosed({ key: 'title' }, title) : []),
    ],
  };
  asElement(label, 'p', { className: ['payoff-numbered-title'] });
  if (typed) node.children.splice(0, 1, ...standingFor(typed, [label]));
  else node.children.unshift(added(label));
  asElement(node, 'div', { id, className: ['payoff-numbered', `payoff-numbered-${target.kind}`] });
}

function withoutId(title: PhrasingContent[]): PhrasingContent[] {
  const last = title.at(-1);
  if (last?.type !== 'text' || last.data?.phrase) return title;
  const value = last.value.replace(TRAILING_ID, '').trimEnd();
  return value === '' ? title.slice(0, -1) : title.with(-1, { ...last, value });
}
