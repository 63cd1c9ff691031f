import { lastAtMost } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import type { Document } from './document.ts';

type Claim = Document['examination']['claims'][number];

const claimsByDocument = new WeakMap<Document, Map<Segment | undefined, Claim[]>>();

/** The claims in a segment, and the `expect` comments that stand beside it on lines of their own. */
export function claimsOf(document: Document, segment: Segment): readonly Claim[] {
  let owned = claimsByDocument.get(document);
  if (!owned) {
    claimsByDocument.set(document, (owned = new Map()));
    for (const claim of document.examination.claims) {
      const owner = ownerOf(claim, document);
      if (!owned.get(owner)?.push(claim)) owned.set(owner, [claim]);
    }
  }
  return owned.get(segment) ?? [];
}

/** Between two segments, a comment belongs to the prose that it touches, or else to the prose above. */
function ownerOf(claim: Claim, { segments, text }: Document): Segment | undefined {
  const at = lastAtMost(segments, claim.start, ({ start }) => start);
  const [above, below] = [segments[at], segments[at + 1]];
  if (!above || !below || claim.start < above.end) return above ?? below;
  if (!isProse(below)) return above;
  const touches = (from: number, to: number) => !/\n[ \t\r>]*\n/.test(text.slice(from, to));
  const leads = touches(claim.end, below.start) && !touches(above.end, claim.start);
  return leads || !isProse(above) ? below : above;
}

function isProse({ kind }: Segment): boolean {
  return !['title', 'description', 'heading', 'label', 'code'].includes(kind);
}
