import { Lines, type Range } from '@payoffwiki/messages';
import { anchoredHeadings, linksOf, type Document } from '@payoffwiki/workspace';
import type { Location } from 'vscode-languageserver';
import { blocksOf, claimAt, holds, lineAt, rangeOf } from './blocks.ts';
import { linkedPages } from './linked-pages.ts';
import { rangeAt, type OpenFile } from './open-file.ts';
import type { Session } from './session.ts';

/** From a claim to its block, from a block to where its game comes from, and along a link. */
export function define(file: OpenFile, offset: number, session: Session): Location | undefined {
  if (file.kind !== 'article') return undefined;
  const page = session.pageOf(file);
  const place = ({ path, text }: Document, range: Range | undefined): Location | undefined =>
    range && {
      uri: session.uriOf(path),
      range: session.openAt(path)?.rangeOf(range) ?? rangeAt(new Lines(text).placeOf(range)),
    };
  const follow = (address: string): Location | undefined => {
    const target = linkedPages(address, file, session);
    if (!target) return undefined;
    const { pages, page: own, anchor } = target;
    const heading = anchoredHeadings(pages)[pages.indexOf(own)]!.find(
      ({ id, aliases }) => id === anchor || aliases.includes(anchor),
    );
    const block = blocksOf(own).find(({ reading }) => reading.id === anchor);
    return place(own, block ?? (heading ? rangeOf(heading.node) : { start: 0, end: 0 }));
  };

  const claim = claimAt(page, offset);
  if (claim) return place(page, claim.block && rangeOf(claim.block.node));
  const blocks = blocksOf(page);
  const block = blocks.find((each) => holds(each, offset));
  if (!block) {
    const link = linksOf(page).findLast((each) => holds(each, offset));
    return link && follow(link.url);
  }
  const { translates, derivation } = block.reading;
  if (translates) return place(page.source!, blocksOf(page.source!)[translates.block]);
  const line = lineAt(block, offset, file);
  const isOnClaim = block.solved?.example.expects.some((each) => each.line === line?.row);
  if (!derivation || isOnClaim) return place(page, block);
  return derivation.loan ? follow(derivation.loan.address) : place(page, blocks[derivation.block]);
}
