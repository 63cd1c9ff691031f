import { excerpt } from '@payoffwiki/messages';
import type { Block } from '../block/block.ts';
import { commonSettings } from '../block/complete.ts';
import { followParent, handedDown } from '../block/inherit.ts';
import type { Labels } from '../example.ts';
import { Fault } from '../faults.ts';
import { changesLetters } from '../letters/read-let.ts';
import type { BlockReading, Derivation } from '../reading.ts';
import { firstLineOf } from '../text/first-line.ts';
import { within } from '../text/span.ts';
import { labelsOfCopy } from './compare-trees.ts';
import { defaultTreeViews, type TreeExample } from './example.ts';
import { withAt, withLet } from './letters.ts';
import { readOutline } from './read-outline.ts';
import { treeLabels, withLabels } from './relabel-tree.ts';
import { refuseTableSettings, treeViewsOf } from './settings.ts';

type Result = Pick<BlockReading, 'example' | 'tree' | 'translates' | 'derivation'>;

/** Another block, as far as it has been read. */
interface Other extends Result {
  readonly index: number;
}

/** The blocks that one block may take its game or its labels from. */
export interface Relatives {
  /** The block that it names in `from`, or that its source names there. */
  readonly parent: Other | undefined;
  /** The block that it translates. */
  readonly source: Other | undefined;
  /** The block that the source names in `from`, if `parent` translates that one. */
  readonly sourceParent: Result | undefined;
  readonly language: string | undefined;
}

/** The block has an outline, translates a tree, or takes a tree from another block as it is. */
export function holdsTree({ draft }: Block, { parent, source }: Relatives): boolean {
  if (draft.outline || source) return Boolean(draft.outline ?? source?.tree);
  return parent?.tree !== undefined && draft.steps.length + draft.sections.length === 0;
}

export function readTreeBlock(block: Block, relatives: Relatives): Result | undefined {
  const { draft, faults } = block;
  const { parent, source, language } = relatives;
  if (source && !source.tree && !source.example)
    throw new Fault(firstLineOf(faults.text), { key: 'translated.faultySource' });
  const stray = draft.sections.flatMap(({ when, lines }) => (when ? [when, ...lines] : lines));
  const otherKind = source?.example
    ? draft.outline?.head
    : source && !draft.outline && (stray[0] ?? draft.steps[0]);
  if (otherKind) throw new Fault(otherKind, { key: 'outline.otherKind' }, 'game-mismatch');
  for (const line of stray.map((each) => within(each)))
    faults.report(line, { key: 'outline.stray', values: { text: excerpt(line.text) } });
  if (draft.outline && draft.settings.from)
    throw new Fault(draft.outline.head, { key: 'outline.fromWithTree' });

  if (source) return translation(block, source.tree!, relatives);
  if (draft.outline) {
    const own = readOutline(draft.outline, block, { language })?.example;
    return own && { example: undefined, tree: complete(own, treeLabels(own.game, block), block) };
  }
  const other = parent!.tree!;
  const base = withAt(
    withLet({ ...other, ...UNSET, show: defaultTreeViews(other.letters) }, block),
    block,
  );
  const { players, moves } = base.game;
  const derivation = {
    block: parent!.index,
    players: [...moves.keys()],
    moves: moves.map((own) => [...own.keys()]),
  };
  const tree = complete(base, treeLabels({ players, moves }, block), block);
  return { example: undefined, tree, derivation };
}

/** What a block with `from` does not take from the other block. */
const UNSET = {
  id: undefined,
  title: undefined,
  digits: undefined,
  expects: [],
  asks: [],
};

function translation(
  block: Block,
  original: TreeExample,
  relatives: Relatives,
): Result | undefined {
  const { draft, settings, faults } = block;
  const { parent, source, sourceParent } = relatives;
  if (draft.settings.from && !sourceParent)
    throw new Fault(draft.settings.from, otherSetting('from'), 'game-mismatch');
  const start = startingLabels(block, original, relatives);
  if (!start) return undefined;
  if ((settings.costs ?? original.game.costs) !== original.game.costs)
    faults.report(draft.settings.payoffs!, otherSetting('payoffs'), 'game-mismatch');
  for (const name of ['let', 'at'] as const) {
    if (changesLetters(name, block, original.letters))
      faults.report(draft.settings[name]!, otherSetting(name), 'game-mismatch');
  }
  const { players, moves } = original.game;
  const { positional, ...labels } = treeLabels(start, block, original.game);
  const base = { ...original, ...handedDown(original), sourceLabels: { players, moves } };
  const derivation: Derivation | undefined = sourceParent && {
    ...source!.derivation!,
    block: parent!.index,
  };
  return {
    example: undefined,
    tree: complete(base, labels, block),
    translates: { block: source!.index, copy: draft.outline !== undefined, positional },
    derivation,
  };
}

function otherSetting(name: string) {
  return { key: 'translated.otherSetting', values: { name } } as const;
}

/** Those of its own copy of the tree, or of the translation of its parent, or else the source's. */
function startingLabels(
  block: Block,
  original: TreeExample,
  relatives: Relatives,
): Labels | undefined {
  const { parent, source, sourceParent, language } = relatives;
  if (block.draft.outline) {
    const copy = readOutline(block.draft.outline, block, { language, source: original });
    return copy && labelsOfCopy(copy, original, block.faults);
  }
  return sourceParent?.tree && parent?.tree
    ? followParent(original, source!.derivation!, sourceParent.tree, parent.tree)
    : original.game;
}

/** Puts a block's labels, settings and claims over what it got from its outline, parent or source. */
function complete(base: TreeExample, { players, moves }: Labels, block: Block): TreeExample {
  refuseTableSettings(block, players[0]!);
  const game = { players, moves, costs: block.settings.costs ?? base.game.costs };
  const isRenamed =
    players !== base.game.players || moves.some((own, owner) => own !== base.game.moves[owner]);
  return {
    ...base,
    ...commonSettings(base, block),
    tree: { ...(isRenamed ? withLabels(base.tree, game) : base.tree), costs: game.costs },
    game,
    show: treeViewsOf(block) ?? base.show,
  };
}
