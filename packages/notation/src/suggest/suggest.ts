import { CHOICES, SETTING_NAMES } from '../block/draft.ts';
import { TRANSFORMS } from '../block/transform.ts';
import { VIEWS } from '../example.ts';
import { writeLabel } from '../text/label.ts';
import { TREE_VIEWS, type AnyExample } from '../tree/example.ts';
import { inClaim } from './in-claim.ts';
import {
  forLastItem,
  named,
  playerNamed,
  type Suggestion,
  type Suggestions,
} from './suggestion.ts';

export interface Scope {
  /** Whether the text is a line of a block, or a claim alone. */
  readonly within: 'block' | 'claim';
  /** The game that the text is about. For a line, it is the block's game without that line. */
  readonly example: AnyExample | undefined;
  /** The ids that `from` can name. */
  readonly ids?: readonly string[];
  /** In a translation, the ids of the source's blocks. */
  readonly sourceIds?: readonly string[] | undefined;
}

const LINE_STARTS = [
  ...[...SETTING_NAMES, 'tree'].map((name) => `${name}: `),
  ...['expect', 'ask', 'moves', 'when'].map((word) => `${word} `),
];

/** What may come next, after `typed`, which ends at the cursor. */
export function suggest(typed: string, scope: Scope): Suggestions {
  const { within, example } = scope;
  if (within === 'claim') return inClaim(typed, example);
  const line = typed.trimStart();
  if (/^[a-z]*$/i.test(line))
    return { replaces: line.length, items: named('setting', LINE_STARTS) };
  const claim = /^(?:expect|ask)(?:\s*[:：]|\s)(.*)$/is.exec(line);
  if (claim) return inClaim(claim[1]!, example);
  const labels = /^(?:moves|when)\s(.*)$/is.exec(line);
  if (labels) return forLastItem(labels[1]!, /[:：,，]/, afterPlayer(labels[1]!, example));
  const setting = /^([a-z]+)\s*[:：](.*)$/is.exec(line);
  if (setting)
    return forLastItem(setting[2]!, /[,，;；、]/, valuesOf(setting[1]!.toLowerCase(), scope));
  const isBranch = /->|→/.test(line);
  return forLastItem(line, /->|→/, isBranch ? moversOf(example) : []);
}

function valuesOf(name: string, { example, ids = [], sourceIds = [] }: Scope): Suggestion[] {
  if (Object.hasOwn(CHOICES, name)) return named('word', CHOICES[name as keyof typeof CHOICES]);
  const { players = [], moves = [] } = example?.sourceLabels ?? example?.game ?? {};
  switch (name) {
    case 'show':
      if (!example) return named('view', [...VIEWS, ...TREE_VIEWS]);
      return named('view', 'tree' in example ? TREE_VIEWS : VIEWS);
    case 'transform':
      return named('word', [...TRANSFORMS, 'strategic-form', 'reduced-form']);
    case 'from':
      return named('id', ids);
    case 'id':
      return named('id', sourceIds);
    case 'tree':
      return moversOf(example);
    case 'players':
      return labelled('player', players);
    case 'rows':
    case 'columns':
      return labelled('move', moves[name === 'rows' ? 0 : 1]);
    case 'eliminate':
    case 'only':
      return labelled('move', example?.game.moves.flat());
    default:
      return [];
  }
}

/** In `moves Ann: Raise = Subir` and `when Carol: Left`. */
function afterPlayer(typed: string, example: AnyExample | undefined): Suggestion[] {
  const { players = [], moves = [] } = example?.sourceLabels ?? example?.game ?? {};
  const name = /([^:：,，]*)[:：][^:：]*$/.exec(typed)?.[1]!.trim();
  if (name === undefined) return labelled('player', players);
  const owner = example ? playerNamed(name, example) : -1;
  return labelled('move', moves[owner < 0 && name === 'chance' ? players.length : owner]);
}

function moversOf(example: AnyExample | undefined): Suggestion[] {
  return [...labelled('player', example?.game.players), ...named('word', ['chance'])];
}

function labelled(kind: 'player' | 'move', labels: readonly string[] = []): Suggestion[] {
  return labels.map((label) => ({ kind, text: writeLabel(label) }));
}
