const LONGEST_COMPARED = 64;

/** The name that `name` is most likely a misspelling of, if any is close. */
export function nearest(name: string, names: Iterable<string>): string | undefined {
  const typed = fold(name);
  let best: string | undefined;
  let least = Math.max(1, Math.floor((typed.length + 1) / 3)) + 1;
  for (const candidate of names) {
    const known = fold(candidate);
    const distance = isAbbreviation(typed, known) ? 1 : editDistance(typed, known, least);
    // A name of which no character is left was not misspelt: it is another name.
    if (distance < least && distance < Math.max(typed.length, known.length)) {
      [best, least] = [candidate, distance];
    }
  }
  return best;
}

function fold(name: string): string {
  return name.slice(0, LONGEST_COMPARED).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function isAbbreviation(typed: string, known: string): boolean {
  return typed.length >= 4 && typed !== known && known.startsWith(typed);
}

/** Optimal string alignment distance, in which swapping two neighbours is one edit. */
function editDistance(a: string, b: string, enough: number): number {
  if (Math.abs(a.length - b.length) >= enough) return enough;
  let before: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = previous[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped =
        a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? before[j - 2]! + 1 : replaced;
      row.push(Math.min(replaced, swapped, previous[j]! + 1, row[j - 1]! + 1));
    }
    [before, previous] = [previous, row];
  }
  return previous[b.length]!;
}
