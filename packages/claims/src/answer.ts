import type { Claim } from '@payoffwiki/notation/internal';

export type Statement = NonNullable<Claim['written']>;
export type Numeral = Extract<Statement, { kind: 'number' }>['number'];
export type Relation = Claim['relation'];
export type Play = Claim['plays'][number];
export type Stated<Kind extends Statement['kind']> = Statement & { readonly kind: Kind };

/** What a page typesets in place of a claim. The block's `digits` and a leading minus are applied. */
export type Answer = Statement & {
  readonly relation: Relation;
  /** True when the claim wrote no answer, and this one is the solver's. */
  readonly computed: boolean;
  /** The same answer again, as `≈ 2.86` in `value = 20/7 ≈ 2.86`. */
  readonly restated?: Claim['restated'];
  /** The claim that holds with this answer, for a page to say what was checked. */
  readonly claim?: Claim;
};
