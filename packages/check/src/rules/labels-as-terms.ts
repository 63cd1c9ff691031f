import type { Issue } from '@payoffwiki/messages';
import type { Pair } from '@payoffwiki/translation';
import { quotedIssue } from '@payoffwiki/translation/internal';
import type { Document } from '@payoffwiki/workspace';
import { blockAbove, isDistinctive, lineOf, mentionIn, originalOf, rangeOf } from './lookup.ts';
import { MOST_MOVES, UNSPACED, type Block } from './lookup.ts';

/** A label of the source, and what a translation's block calls the same player or move. */
interface Label {
  readonly kind: 'player' | 'move';
  readonly original: string;
  readonly translated: string;
}

/** It needs no escape in Markdown, YAML or HTML. */
const PLAIN_NAME = /^[\p{L}\p{N} ]+$/u;

/** Where the source names a player or a move, the translation must use the label that its table shows. */
export function labelsAsTerms(
  pairs: readonly Pair[],
  document: Document,
  source: Document,
): Issue[] {
  const { blocks } = document.examination;
  const labels = new Map(blocks.map((block) => [block, labelsOf(block, source)]));
  const issues = pairs.flatMap((pair) => {
    // An introduction is about the first game.
    const block = blockAbove(document, pair.translation[0]!) ?? blocks[0];
    return block && pair.translation[0]!.kind !== 'code' ? drifts(pair, labels.get(block)!) : [];
  });
  return issues.concat(renamedPlayers(labels));
}

function labelsOf(block: Block, source: Document): Label[] {
  const [ours, theirs] = [block.solved?.example, originalOf(block, source)?.solved?.example];
  if (!ours || !theirs) return [];
  const pairUp = (
    kind: Label['kind'],
    originals: readonly string[],
    names: readonly string[] = [],
  ): Label[] =>
    originals.length !== names.length || names.length > MOST_MOVES
      ? []
      : originals.map((original, at) => ({ kind, original, translated: names[at]! }));
  const players = theirs.namedPlayers
    ? pairUp('player', theirs.game.players, ours.game.players)
    : [];
  const moves = theirs.game.moves.flatMap((list, at) => pairUp('move', list, ours.game.moves[at]));
  return [...players, ...moves].filter(
    ({ kind, original, translated }) => isDistinctive(original, kind) && !translated.includes('$'),
  );
}

function drifts(pair: Pair, labels: readonly Label[]): Issue[] {
  const reported = new Set<string>();
  return labels.flatMap((label) => {
    const { kind, original, translated } = label;
    const mention = mentionIn(pair.source, original, kind === 'move');
    if (!mention || reported.has(original)) return [];
    reported.add(original);
    const names = labels
      .filter((other) => other.original === original)
      .map((one) => one.translated);
    const left = names.some((name) => name.includes(original))
      ? undefined
      : mentionIn(pair.translation, original, false);
    const isUsed = pair.translation.some(({ prose }) =>
      names.some((name) => uses(prose, name, kind)),
    );
    // A gloss such as "Rojo (Red)" is welcome.
    if (isUsed && (!left || /[(（]/.test(left.segment.prose.charAt(left.index - 1)))) return [];
    const key = `prose.${kind}${left ? 'Kept' : 'Renamed'}` as const;
    const summary = { key, values: { original, translated } };
    const issue = quotedIssue('term', summary, { pair, source: mention, at: left });
    const isCertain = left && !isUsed && names.length === 1 && PLAIN_NAME.test(translated);
    if (!isCertain) return issue;
    return { ...issue, fix: [{ start: issue.start, end: issue.end, text: translated }] };
  });
}

/** A name may be inflected, and a move may become a verb: Confesar, "confiesa". */
function uses(prose: string, name: string, kind: Label['kind']): boolean {
  if (prose.includes(name)) return true;
  if (UNSPACED.test(name)) return prose.replace(/\s+/g, '').includes(name.replaceAll(' ', ''));
  const folded = (text: string): string =>
    text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const text = folded(prose);
  return folded(name)
    .split(' ')
    .every((word) =>
      text.includes(word.slice(0, kind === 'move' ? 4 : Math.max(3, word.length - 1))),
    );
}

function renamedPlayers(labels: ReadonlyMap<Block, readonly Label[]>): Issue[] {
  const first = new Map<string, { name: string; line: number }>();
  return [...labels].flatMap(([block, list]) => {
    return list.flatMap(({ kind, original, translated }): Issue[] => {
      if (kind !== 'player') return [];
      const earlier = first.get(original) ?? { name: translated, line: lineOf(block) };
      first.set(original, earlier);
      if (earlier.name === translated) return [];
      const values = { original, translated, earlier: earlier.name, line: earlier.line };
      return [{ rule: 'term', ...rangeOf(block), message: { key: 'prose.twoNames', values } }];
    });
  });
}
