import type { Section } from '../table/read-table.ts';
import type { Separator } from '../table/split-rows.ts';
import type { Span } from '../text/span.ts';
import type { Outline } from '../tree/gather.ts';

const SETTINGS = [
  'id',
  'title',
  'players',
  'rows',
  'columns',
  'show',
  'from',
  'digits',
  'observed',
  'plays',
  'payoffs',
  'decimal',
  'thousands',
  'dominance',
  'sum',
  'ties',
  'let',
  'at',
] as const;

/** The settings that take one of a few words. */
export const CHOICES = {
  payoffs: ['costs', 'gains', 'symmetric'],
  ties: ['keep', 'drop'],
  thousands: ['yes', 'no'],
  decimal: ['comma', 'point'],
  dominance: ['weak', 'strict', 'mixed'],
} as const;

/** The settings that may come several times, and apply in turn. */
export const STEPS = ['eliminate', 'only', 'transform'] as const;

export const SETTING_NAMES: readonly string[] = [...SETTINGS, ...STEPS];

/** Stored games may have rows and captions that start with these words, or with words like them. */
export const ALSO_LABELS: readonly string[] = ['let', 'at', 'sum', 'ties'];

export type SettingName = (typeof SETTINGS)[number];

export interface Step extends Span {
  readonly name: (typeof STEPS)[number];
}

/** A spreadsheet or a TeX file may have a block's settings, among lines that only look like them. */
export type Dialect = 'block' | 'csv' | 'latex';

/** A block's lines, sorted by kind. Nothing in them is interpreted yet. */
export interface Draft {
  readonly dialect: Dialect;
  readonly settings: Partial<Record<SettingName, Span>>;
  readonly steps: Step[];
  /** The labels of a third or later player: `moves Carol: Left, Right`. */
  readonly moves: { readonly player: Span; readonly labels: Span }[];
  readonly expects: Span[];
  readonly asks: Span[];
  readonly sections: Section[];
  outline?: Outline;
  separator: Separator | undefined;
}
