/**
 * A sentence with `{name}` for each value. It may instead be one sentence for each plural form,
 * and then the value `count` chooses among them.
 */
export type Template = string | PluralForms;

type PluralForms = { readonly other: string } & { readonly [Form in Intl.LDMLPluralRule]?: string };

/** One area's templates in another language. The type checker reports a missing or extra key. */
export type Translated<English> = { readonly [Key in keyof English]: Template };

/** All the messages of one language. */
export interface Catalogue {
  /** Chooses plural forms, the grouping of digits, and the words that join a list. */
  readonly locale: string;
  readonly comma: string;
  readonly sentenceGap: string;
  /** A space goes between the language's own characters and a value in Latin letters or digits. */
  readonly spacesScripts?: boolean;
  readonly areas: readonly Readonly<Record<string, Template>>[];
}

/** The names of the values that a template takes. */
export type NamesIn<Text> = Text extends string
  ? Text extends `${string}{${infer Name}}${infer Rest}`
    ? Name | NamesIn<Rest>
    : never
  : 'count' | NamesIn<Text[keyof Text]>;

/** The same names as one string, in their order. */
export type Signature<Text> = Text extends { readonly other: infer Plural }
  ? `count ${Signature<Plural>}`
  : Text extends `${string}{${infer Name}}${infer Rest}`
    ? `${Name} ${Signature<Rest>}`
    : '';
