import type { LanguageStrings } from './strings.ts';

export interface StringsProgress {
  /** How many of the English strings hold words. */
  readonly total: number;
  /** Those of them that are absent, or still in English. */
  readonly left: readonly { readonly table: keyof LanguageStrings; readonly key: string }[];
}

/** How far a language's `strings.json` has come. */
export function stringsProgress(
  own: LanguageStrings,
  english: Required<LanguageStrings>,
): StringsProgress {
  const worded = (['site', 'games'] as const).flatMap((table) =>
    Object.entries(english[table])
      .filter(([, text]) => /\p{L}{2}/u.test(text.replace(/\{\w+\}/g, '')))
      .map(([key]) => ({ table, key })),
  );
  const left = worded.filter(({ table, key }) => {
    // A language that needs no variant, such as a plural, gives only the string that it varies.
    const given = own[table]?.[key] ?? own[table]?.[key.split('_')[0]!];
    return given === undefined || given === english[table][key];
  });
  return { total: worded.length, left };
}
