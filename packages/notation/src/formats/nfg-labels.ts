import type { Labels } from '../example.ts';
import { countingLabels, defaultPlayers, distinctLabels, tidyLabel } from '../text/label.ts';

export interface Names extends Labels {
  readonly title: string;
}

/** The version is part of the format: a later one takes another number. */
const MARK = 'payoff-labels-1:';

/** Gambit refuses labels that are not ASCII. Accents are dropped, and other scripts become numbers. */
export function asciiNames({ title, players, moves }: Names): Names {
  const plain = (names: readonly string[], defaults: string[]) =>
    distinctLabels(names.map(toAsciiLabel), defaults);
  return {
    title: toAsciiLabel(title),
    players: plain(players, defaultPlayers(players.length)),
    moves: moves.map((labels) => plain(labels, countingLabels(labels.length))),
  };
}

function toAsciiLabel(label: string): string {
  const bare = label
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[–—−]/g, '-');
  return /[^\P{L} -~]/u.test(bare)
    ? ''
    : tidyLabel(bare.replaceAll('\\', '/').replace(/[^ -~]/g, ''));
}

export function sameNames(a: Names, b: Names): boolean {
  return JSON.stringify(listOf(a)) === JSON.stringify(listOf(b));
}

function listOf({ title, players, moves }: Names): (readonly string[])[] {
  return [[title], players, ...moves];
}

/** The file's comment carries the true labels, so that they come back on import. */
export function commentWith(names: Names): string {
  const encode = (label: string) => encodeURIComponent(label.replace(/\p{Cs}/gu, '\ufffd'));
  return (
    MARK +
    listOf(names)
      .map((labels) => labels.map(encode).join(','))
      .join(';')
  );
}

export function keepsNames(comment: string): boolean {
  return comment.startsWith(MARK);
}

/** The true labels in such a comment, unless the file's own have been edited since it was written. */
export function restoreNames(names: Names, comment: string): Names | undefined {
  try {
    const lists = comment
      .slice(MARK.length)
      .split(';')
      .map((list) => list.split(',').map((label) => tidyLabel(decodeURIComponent(label))));
    const [[title = ''] = [], players = [], ...moves] = lists;
    const distinct = [players, ...moves].every(
      (labels) => new Set(['', ...labels]).size > labels.length,
    );
    return distinct && sameNames(asciiNames({ title, players, moves }), names)
      ? { title, players, moves }
      : undefined;
  } catch {
    return undefined;
  }
}
