import { sentences, type Edit, type Issue, type Message, type Range } from '@payoffwiki/messages';
import { findMisuses, type Misuse } from '../glossary/find-terms.ts';
import { wordingIn } from '../glossary/forms.ts';
import type { Glossary } from '../glossary/types.ts';
import { rangeOfMention } from '../segment/locate.ts';
import type { Segment } from '../segment/types.ts';
import { quotedIssue } from './quotes.ts';

/** `--fix` replaces what is found, so this is far above what a real paragraph holds. */
const MOST_TERMS = 200;

export function term(
  segment: Segment,
  glossary: Glossary,
  language: string,
  sourceLanguage?: string,
): Issue[] {
  return findMisuses(segment.prose, glossary, language)
    .slice(0, MOST_TERMS)
    .map((misuse) => {
      const at = { segment, index: misuse.index, length: misuse.text.length };
      const fix = fixFor(segment, misuse, rangeOfMention(at));
      const summary = sentences(
        describe(misuse, sourceLanguage),
        fix && { key: 'glossaryTerm.fixable' },
      );
      const issue = quotedIssue('term', summary, { at });
      if (fix) return { ...issue, fix: [fix] };
      // The words around it may have to change too, as an article does with a noun's gender.
      const guess = fixFor(segment, { ...misuse, replacement: misuse.guess }, issue);
      return guess ? { ...issue, guesses: [guess] } : issue;
    });
}

function describe(misuse: Misuse, sourceLanguage: string | undefined): Message {
  const original = sourceLanguage && wordingIn(misuse.term, sourceLanguage)?.preferred;
  const values = { found: misuse.text.replace(/\s+/g, ' '), preferred: misuse.preferred };
  return original
    ? { key: 'glossaryTerm.discouragedFor', values: { ...values, original } }
    : { key: 'glossaryTerm.discouraged', values };
}

/** None when markup runs through the words, since replacing them would break it. */
function fixFor(
  segment: Segment,
  { text, replacement }: Misuse,
  { start, end }: Range,
): Edit | undefined {
  if (replacement === undefined) return undefined;
  const typed = segment.raw.slice(start - segment.start, end - segment.start);
  const lineBreak = /[ \t]*\r?\n[ \t>]*/.exec(typed)?.[0];
  const squeeze = (words: string): string => words.replace(/\n[ \t>]*|\s/g, '');
  if (squeeze(typed) !== squeeze(text)) return undefined;
  if (segment.node.type === 'yaml' && /[:#'"]/.test(replacement)) return undefined;
  return { start, end, text: lineBreak ? replacement.replace(' ', lineBreak) : replacement };
}
