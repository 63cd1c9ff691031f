import type { Issue, Message, Range } from '@payoffwiki/messages';
import type { Pair } from '@payoffwiki/translation';
import type { Document } from '@payoffwiki/workspace';

type Outline = NonNullable<Document['examination']['outline']>;
type Mention = Outline['labels'][number];

const KINDS = [
  ['labels', 'structure.label'],
  ['references', 'structure.reference'],
  ['citations', 'structure.citation'],
] as const;

/** The labels, references and citations that a translated passage has lost or changed. */
export function lostMarks(pairs: readonly Pair[], document: Document, source: Document): Issue[] {
  const [ours, theirs] = [document.examination.outline!, source.examination.outline!];
  return KINDS.flatMap(([kind, key]) => {
    // A label holds wherever it stands in the page.
    const anywhere = kind === 'labels' ? ours.labels : [];
    return theirs[kind].flatMap((mention): Issue[] => {
      const pair = pairs.find(({ source }) => source.some((segment) => touches(segment, mention)));
      if (!pair) return [];
      const beside = ours[kind].filter((each) =>
        pair.translation.some((segment) => touches(segment, each)),
      );
      if ([...beside, ...anywhere].some(({ name }) => name === mention.name)) return [];
      const values = { what: { key }, expected: typed(mention) };
      const message: Message = { key: 'structure.lost', values };
      const { start, end } = pair.translation[0]!;
      return [{ rule: 'structure-mismatch', message, start, end }];
    });
  });
}

/** The id of a box stands outside every segment, so the whole box counts as its place. */
function touches(segment: Range, { command, node, start, end }: Mention): boolean {
  const last = command === '#' ? node.position!.end.offset! : end;
  return segment.start < last && start < segment.end;
}

function typed({ command, name }: Mention): string {
  if (command === '@') return `[@${name}]`;
  return command === '#' ? `{#${name}}` : `${command}{${name}}`;
}
