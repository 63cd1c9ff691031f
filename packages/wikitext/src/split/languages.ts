import { word, type Message } from '@payoffwiki/messages';
import { Detector as LanguageDetector } from '@payoffwiki/translation/internal/detector';
import { asMessage } from '../limits.ts';

/** Tells the two languages of a page apart. */
export interface Detector {
  readonly source: string;
  readonly translation: string;
  /** They differ in script, which settles nearly everything. */
  readonly byScript: boolean;
  /** Positive for the source's language and negative for the other: about one for each telling word. */
  readonly weigh: (text: string) => number;
}

/** A language that cannot be told from the other. */
export class UnknownLanguage extends Error {
  override readonly name = 'UnknownLanguage';
  /** The message as data, which can be worded in any language. */
  readonly reason: Message;

  constructor(message: string | Message = '', options?: ErrorOptions) {
    const reason = asMessage(message);
    super(word(reason), options);
    this.reason = reason;
  }
}

export async function detectorFor(source: string, translation: string): Promise<Detector> {
  const codes = [source, translation].map((tag) => tag.toLowerCase().split('-')[0]!);
  const { byScript, known, weigh } = await new LanguageDetector(codes).weigher();
  if (!byScript) checkKnown(codes, known);
  return { source, translation, byScript, weigh };
}

function checkKnown(codes: readonly string[], known: readonly string[]): void {
  const unknown = codes.find((code) => !known.includes(code));
  if (unknown) {
    const values = { language: unknown, known: { join: 'commas', items: known } } as const;
    throw new UnknownLanguage({ key: 'split.unknownLanguage', values });
  }
  if (codes[0] === codes[1])
    throw new UnknownLanguage({ key: 'split.sameLanguage', values: { language: codes[0]! } });
}
