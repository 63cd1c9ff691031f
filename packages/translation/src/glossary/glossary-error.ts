import { Lines, word, type Issue } from '@payoffwiki/messages';

/** The first fault of a glossary: in English, and as an issue with offsets in the glossary's text. */
export class GlossaryError extends Error {
  override readonly name = 'GlossaryError';
  readonly line: number;
  readonly column: number;
  readonly rule: 'bad-glossary' | 'too-large';
  /** Every error that `readGlossary` throws has it. */
  declare readonly issue: Issue;

  constructor(
    message: string,
    line: number,
    column: number,
    rule: GlossaryError['rule'] = 'bad-glossary',
  ) {
    super(message);
    this.line = line;
    this.column = column;
    this.rule = rule;
  }
}

export function glossaryErrorOf(issue: Issue, text: string): GlossaryError {
  const { line, column } = new Lines(text).pointAt(issue.start);
  const rule = issue.rule === 'too-large' ? issue.rule : 'bad-glossary';
  return Object.assign(new GlossaryError(word(issue.message), line, column, rule), { issue });
}
