import type { Example, Labels } from '../example.ts';
import { Fault } from '../faults.ts';
import type { Derivation } from '../reading.ts';
import { firstLineOf } from '../text/first-line.ts';
import { tableOf } from '../tree/strategic-form.ts';
import type { Relatives } from '../tree/tree-block.ts';
import type { Block } from './block.ts';
import { followParent } from './inherit.ts';
import { hasTable, readOwnGame, type Page, type Result } from './read-original.ts';
import { translate, translateCopy, verbatimCopy, type Translated } from './translate.ts';
import { noGame } from './unmatched.ts';

/** Reads a block that gives new labels to its source's table, and may repeat that table. */
export function readTranslation(
  block: Block,
  relatives: Relatives,
  page: Page,
): Result | undefined {
  const { example: source, derivation, index } = relatives.source!;
  if (!source) throw new Fault(firstLineOf(block.faults.text), { key: 'translated.faultySource' });
  const copy = hasTable(block);
  const sameParent = derivation && relatives.sourceParent !== undefined;
  const repeatsGame =
    copy || block.draft.steps.length > 0 || (block.draft.settings.from && !sameParent);
  const translated = repeatsGame
    ? readCopy(block, source, relatives, page)
    : translate(
        block,
        source,
        sameParent ? parentLabels(source, derivation, relatives) : source.game,
      );
  return (
    translated && {
      example: translated.example,
      translates: { block: index, copy, positional: translated.positional },
      derivation: sameParent ? { ...derivation, block: relatives.parent!.index } : undefined,
    }
  );
}

function readCopy(
  block: Block,
  source: Example,
  relatives: Relatives,
  page: Page,
): Translated | undefined {
  if (!hasTable(block) && !block.draft.settings.from && !relatives.parent)
    throw noGame(block, page.entries.length, page.options.source);
  const own =
    (hasTable(block) && verbatimCopy(block, source)) || readOwnGame(block, relatives, page);
  return own && translateCopy(block, source, own);
}

function parentLabels(source: Example, derivation: Derivation, relatives: Relatives): Labels {
  const tableIn = (result: Result | undefined) =>
    result?.tree ? tableOf(result.tree, derivation.form!) : result?.example;
  const parent = tableIn(relatives.parent);
  const sourceParent = tableIn(relatives.sourceParent)!;
  return parent ? followParent(source, derivation, sourceParent, parent) : source.game;
}
