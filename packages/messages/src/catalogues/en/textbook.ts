export const textbook = {
  'textbook.deadReference': '"{reference}" leads nowhere: nothing on this page has that label.',
  'textbook.addLabel':
    'Put {label} in a formula between $$ signs, or {id} on a box or a heading. For another article, write a link such as {link}.',
  'textbook.repeatedLabel':
    'The label "{name}" is used twice on this page, so references lead only to the first. Rename one of them.',
  'textbook.headingLabel':
    'The label "{name}" is also the anchor of the heading "{heading}", so links to it land on the heading. Choose another label.',
  'textbook.unknownKey':
    'No BibTeX entry has the key "{name}", so the citation is shown as it was typed.',
  'textbook.addEntry':
    'Add the entry to a .bib file. If this is not a citation, put a backslash before the @.',
  'textbook.looseKey':
    'The key "{name}" is in no citation that can be read, so it is shown as it was typed. Write {citation}, or {year} for the year alone, with no emphasis or formula inside the brackets.',
  'textbook.unknownName':
    '":::{name}" is not a kind of box or aside, so its text is shown with no frame or name.',
  'textbook.names': 'Use {names}.',
  'textbook.unclosed':
    'This ":::{name}" is never closed, so it takes in the text after it. End it with a line of as many colons.',
  'textbook.strayEnd':
    'These colons close nothing, and are shown as text. Remove them. A box that holds another needs more colons than the inner one.',
  'textbook.unreadOpening':
    '"{line}" does not open a box, and is shown as text. Write it with no spaces between its parts, as in {example}.',
  'structure.label': 'a label',
  'structure.reference': 'a reference',
  'structure.citation': 'a citation',
  'bibtex.tooLarge':
    'This BibTeX file is larger than 10 MB, and was not read. Keep only the entries that the wiki cites.',
  'bibtex.repeated':
    'The key "{name}" is taken by the entry at {file}:{line}, so this one is never cited. Remove it, or give it another key.',
  'bibtex.noKey': 'This entry has no key, so nothing can cite it. Start it as in "{example}".',
  'bibtex.broken':
    'The entry "{name}" cannot be read to its end. Put a comma after its key and after each field, and close each brace, quote and $.',
  'bibtex.repeatedField':
    'The entry "{name}" gives "{field}" twice, and only the first is used. Remove one.',
  'bibtex.command':
    'The entry "{name}" uses the unknown command {command}, which is left out. Write its text instead.',
  'bibtex.empty':
    'The entry "{name}" has no author, editor or title, so a reader cannot tell what it is. Add them.',
  'bibtex.unread':
    '"{text}" cannot be read as BibTeX. Correct it, or start the line with % to make it a comment.',
  'bibtex.abbreviation':
    'No @string defines "{name}". Define it, or write {braced} if that is the text itself.',
} as const;
