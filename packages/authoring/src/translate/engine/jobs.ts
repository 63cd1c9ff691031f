import { blockOf, type Document } from '@payoffwiki/workspace';
import type { AnyExample } from '@payoffwiki/notation';
import { writeLabelsBlock } from '@payoffwiki/notation/internal';
import type { Segment } from '@payoffwiki/translation';
import { countWords } from '@payoffwiki/translation/internal';
import type { Nodes } from 'mdast';
import { applyEdits, itemsWithin, rangeOf } from '../edit/edits.ts';
import { innerRange, isAlert, isField, textOf } from '../edit/segment-text.ts';
import { hiddenIn, hiddenInPlain } from './hidden.ts';
import { mask, type Masked } from './mask.ts';
import type { Reply } from './reply.ts';

/** What the engine is asked for one segment, and how its answers make the segment's new text. */
export interface Job {
  readonly kind: string;
  readonly passages: readonly Masked[];
  readonly assemble: (answers: readonly string[]) => Reply;
}

type Work = Omit<Job, 'kind'>;

export function jobOf(segment: Segment, document: Document): Job {
  const kind = blockOf(document, [segment])
    ? 'label'
    : segment.kind === 'label'
      ? 'heading'
      : segment.kind;
  return { kind, ...workOn(segment, document) };
}

function workOn(segment: Segment, document: Document): Work {
  const example = blockOf(document, [segment])?.solved?.example;
  if (example) return labelsJob(example);
  if (segment.kind === 'code' || segment.kind === 'formula') {
    return { passages: [], assemble: () => ({ text: textOf(segment, document) }) };
  }
  if (isField(segment)) return single(maskPlain(segment.text));
  if (segment.kind === 'html') return htmlJob(segment, document);
  if (segment.node.type === 'tableRow') return rowJob(segment.node.children, segment, document);
  return proseJob(segment, document);
}

/** An alert's marker and a heading's id must keep their places, so they do not go out even as tokens. */
function proseJob(segment: Segment, { text }: Document): Work {
  const { start, end } = innerRange(segment);
  const typed = text.slice(start, end);
  const marker = isAlert(segment) ? /^\S+[\s>]*/.exec(typed)![0] : '';
  const id =
    segment.kind === 'heading' || segment.kind === 'label'
      ? (/\s*\\?\{#[^\s{}]+\}$/.exec(typed)?.[0] ?? '')
      : '';
  const range = { start: start + marker.length, end: end - id.length };
  const passage = mask(text, range, itemsWithin(hiddenIn(segment.node, text), range));
  const opening = marker && `${/^\S+/.exec(marker)![0]} `;
  return { passages: [passage], assemble: ([answer]) => ({ text: opening + answer! + id }) };
}

function single(passage: Masked): Work {
  return { passages: [passage], assemble: ([text]) => ({ text: text! }) };
}

function maskPlain(text: string): Masked {
  return mask(text, { start: 0, end: text.length }, hiddenInPlain(text));
}

function rowJob(cells: readonly Nodes[], row: Segment, document: Document): Work {
  const filled = cells.flatMap((cell) => {
    if (!('children' in cell) || cell.children.length === 0) return [];
    const range = {
      start: rangeOf(cell.children[0]!).start,
      end: rangeOf(cell.children.at(-1)!).end,
    };
    const passage = mask(document.text, range, hiddenIn(cell, document.text));
    return countWords(passage) > 0 ? [{ ...range, passage }] : [];
  });
  return {
    passages: filled.map(({ passage }) => passage),
    assemble(answers) {
      const edits = filled.map((cell, at) => ({ ...cell, text: answers[at]! }));
      return { text: applyEdits(document.text, edits, row) };
    },
  };
}

/** Each run of text between tags goes alone, and comes back as text. */
function htmlJob(segment: Segment, document: Document): Work {
  const runs = segment.spans.flatMap(({ index, start, end }) => {
    const prose = segment.prose.slice(index, index + end - start);
    const raw = document.text.slice(start, end);
    if (raw.startsWith('&') || countWords({ prose }) === 0) return [];
    const from = start + raw.length - raw.trimStart().length;
    return [{ start: from, end: from + raw.trim().length, passage: maskPlain(raw.trim()) }];
  });
  return {
    passages: runs.map(({ passage }) => passage),
    assemble(answers) {
      const edits = runs.map((run, at) => ({ ...run, text: answers[at]!.replaceAll('<', '&lt;') }));
      return { text: textOf(segment, document, edits) };
    },
  };
}

function labelsJob(example: AnyExample): Work {
  const { title, game, namedPlayers } = example;
  const all = [
    ...(title ? [title] : []),
    ...(namedPlayers ? game.players : []),
    ...game.moves.flat(),
  ];
  const labels = [...new Set(all)].filter(
    (label) => !example.borrowedLabels?.has(label) && countWords(maskPlain(label)) > 0,
  );
  return {
    passages: labels.map(maskPlain),
    assemble(answers) {
      const words = new Map(labels.map((label, at) => [label, answers[at]!]));
      const worded = (label: string): string => words.get(label) ?? label;
      const clash = [game.players, ...game.moves]
        .map((list) => clashIn(list, worded))
        .find(Boolean);
      if (clash) return { failure: { key: 'engine.labelClash', values: { label: clash } } };
      const players = namedPlayers ? game.players.map(worded) : game.players;
      const labelled = { players, moves: game.moves.map((moves) => moves.map(worded)) };
      return { text: writeLabelsBlock(example, { ...labelled, title: title && worded(title) }) };
    },
  };
}

/** Claims may use either language's labels, so a new label must differ from the old ones too. */
function clashIn(labels: readonly string[], worded: (label: string) => string): string | undefined {
  const owners = new Map(labels.map((label) => [label.toLowerCase(), label]));
  for (const label of labels) {
    const word = worded(label);
    if ((owners.get(word.toLowerCase()) ?? label) !== label && word !== label) return word;
    owners.set(word.toLowerCase(), label);
  }
  return undefined;
}
