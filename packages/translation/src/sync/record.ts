/** Version 2 adds `imported`. A record that has none is written as version 1, which any release reads. */
export const RECORD_VERSION = 2;

export const MARKS = ['copied', 'machine', 'fuzzy', 'disputed'] as const;

/**
 * Why an entry is not accepted: its translation began as a copy of the source, came from an
 * engine, was left in doubt by a translation tool, or was recorded differently by two branches.
 */
export type Mark = (typeof MARKS)[number];

/** Lists of names on each side, in the order in which they stood. */
export interface LabelOrder {
  readonly source: readonly (readonly string[])[];
  readonly translation: readonly (readonly string[])[];
}

/** What one pair was translated from. */
export interface Entry {
  /** Kept for the life of the entry. */
  readonly id: string;
  /** The wording of each source segment. */
  readonly source: readonly string[];
  /** The fingerprint of each translated segment. */
  readonly translation: readonly string[];
  readonly mark?: Mark | undefined;
  readonly labels?: LabelOrder | undefined;
  /** Stands for the unit of a PO or XLIFF file that was last imported here. */
  readonly imported?: string | undefined;
  readonly kind: string;
}

export interface SyncRecord {
  readonly entries: readonly Entry[];
}

/**
 * Git conflicts on changes to adjacent lines. So an entry opens with its id and closes with its
 * kind, which stay as they are, and each field keeps to one line.
 */
export function writeRecord({ entries }: SyncRecord): string {
  const blocks = entries.map(({ id, source, translation, mark, labels, imported, kind }) => {
    const lines = Object.entries({ id, source, translation, mark, labels, imported, kind })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `      "${name}": ${JSON.stringify(value)}`);
    return `\n    {\n${lines.join(',\n')}\n    }`;
  });
  const version = entries.some(({ imported }) => imported) ? RECORD_VERSION : 1;
  return `{\n  "version": ${version},\n  "entries": [${blocks.join(',')}\n  ]\n}\n`;
}
