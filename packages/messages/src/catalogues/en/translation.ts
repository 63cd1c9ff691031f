export const translation = {
  'unit.title': 'title',
  'unit.description': 'description',
  'unit.heading': 'heading',
  'unit.paragraph': 'paragraph',
  'unit.item': 'list item',
  'unit.row': 'table row',
  'unit.label': 'title',
  'unit.formula': 'formula',
  'unit.code': 'block',
  'unit.html': 'HTML block',

  'quote.in': '{summary}\nIn: {quote}',
  'quote.bothSides': '{summary}\nSource, line {line}: {source}\nTranslation: {translation}',

  'missingText.unit': 'The {unit} at line {line} of the source has no translation: {quote}',
  'missingText.field': '{summary}\nAdd "{field}:" to the front matter.',
  'missingText.before': '{summary}\nIt belongs before {quote}',
  'missingText.after': '{summary}\nIt belongs after {quote}',
  'missingText.shorter':
    'This {unit} is far shorter than its source, so a part seems to be missing.',
  'extraText.unit': 'This {unit} is not in the source: {quote}',
  'extraText.after': '{summary}\nThe source has nothing like it after line {line}: {quote}',
  'extraText.longer':
    'This {unit} is far longer than its source, so a part seems to be added or said twice.',
  'duplicate.copy': 'This {unit} repeats line {line}: {quote}\nKeep one of the two.',
  'duplicate.reworded':
    'This {unit} says again what line {line} says. Keep one of the two.\nThere: {there}\nHere: {here}',
  'duplicate.source':
    'This {unit} is a spare copy of line {line} of the source: {quote}\nDelete it, or put it in an HTML comment.',
  'untranslated.unit': 'This {unit} is still in the words of the source, line {line}: {quote}',
  'untranslated.words': 'The source\'s words "{words}" are not translated.',

  'numberMismatch.changed': 'The translation has {found} where the source has {expected}.',
  'numberMismatch.added': 'The translation has {found} where the source has no such number.',
  'numberMismatch.lost': 'The source has {expected}, and the translation does not.',
  'mathMismatch.changed': 'The translation has {found} where the source has {expected}.',
  'mathMismatch.added': 'The translation has {found} where the source has no such formula.',
  'mathMismatch.lost': 'The source has the formula {expected}, and the translation does not.',
  'mathMismatch.sourceLine': 'See line {line} there.',
  'linkMismatch.changed':
    'The translation links to "{found}" where the source links to "{expected}".',
  'linkMismatch.added': 'The translation links to "{found}" where the source has no link.',
  'linkMismatch.lost': 'The source links to "{expected}", and the translation does not.',

  'residue.table': '"{text}" is a piece of a wikitext table. Delete it.',
  'residue.template':
    '"{text}" is a piece of a wiki template. Write it as a formula or as plain text.',
  'residue.wikitext': '"{text}" is wikitext. Write it in Markdown.',
  'residue.tag': '"{text}" is a broken tag. Retype it from the source.',
  'residue.reference': '"{text}" is a broken character reference. Retype it from the source.',
  'residue.garbled': '"{text}" is text that lost its characters. Retype it from the source.',
  'residue.mark': '"{text}" is a stray mark. Delete it.',
  'residue.link':
    '"{text}" is a link that does not work. Write [text](address), with ASCII brackets and no space.',
  'residue.bold': '"{text}" is bold that does not work. Close it, with no space inside the stars.',
  'residue.tex': '"{text}" is TeX outside a formula. Put $ on both sides of the formula.',
  'residue.bar':
    'The bar in {formula} ends the table cell and cuts the formula. Write {commands} for it: {fixed}',

  'glossaryTerm.discouraged': 'Found "{found}", where the glossary prefers "{preferred}".',
  'glossaryTerm.discouragedFor':
    'Found "{found}", where the glossary prefers "{preferred}" for "{original}".',
  'glossaryTerm.fixable': '`payoff check --fix` replaces it.',

  'ignore.unused':
    'This comment silences {rule}, which finds nothing in the paragraph that it is in or above. Delete it.',
  'ignore.noRule': 'This comment names no rule.',
  'ignore.notWarning': '"{rule}" is not a warning, and only warnings can be silenced.',
  'ignore.itself': 'A comment cannot silence unused-ignore.',
  'ignore.usage': 'Write <!-- payoff-ignore RULE: reason -->, with one of: {rules}.',

  'glossaryFile.tooLong': 'The glossary is past the limit of {limit} characters. Shorten it.',
  'glossaryFile.tooDeep':
    "The glossary's lists and maps nest more than {limit} levels deep here, which is the limit. A term needs only its languages and their forms.",
  'glossaryFile.notYaml':
    'The glossary is not valid YAML: {cause}. Check the indentation, and put quotes around a value that holds ": " or "#".',
  'glossaryFile.secondDocument':
    'A second YAML document starts here, and a glossary has only one. Delete the "---" line.',
  'glossaryFile.noVersion': 'The glossary has no version. Start it with "version: {version}".',
  'glossaryFile.otherVersion':
    'The glossary has version "{found}", and this program reads version {version}. Update the program.',
  'glossaryFile.notLanguage': 'Found "{found}" under "{term}". Expected a language, such as "es".',
  'glossaryFile.noPreferred': 'This language has no "preferred" form. Add one.',
  'glossaryFile.rightAndWrong': '"{form}" is listed as both right and discouraged. Remove one.',
  'glossaryFile.badForm': 'A form is a word or a phrase of at most {limit} characters.',
  'glossaryFile.severalForms':
    '"{form}" looks like several forms. List them as [one, two], with ASCII commas.',
  'glossaryFile.alias': 'The glossary takes no YAML aliases. Write the text out.',
  'glossaryFile.notText': 'Expected text here. Put quotes around text that holds ": " or brackets.',
  'glossaryFile.fileNotMap': 'The glossary must hold "name: value" lines, with no dashes.',
  'glossaryFile.termsNotMap': '"terms" must hold "name: value" lines, with no dashes.',
  'glossaryFile.termNotMap': 'The term "{term}" must hold "name: value" lines, with no dashes.',
  'glossaryFile.languageNotMap':
    'A language of a term must hold "name: value" lines, with no dashes.',
  'glossaryFile.twice': '"{name}" is given twice. Merge the two.',
  'glossaryFile.unknownKey': 'Unknown key "{name}". Use one of: {keys}.',

  'recordFile.conflict':
    'This sync record holds a merge conflict. Run `payoff accept --resolve` on its translation.',
  'recordFile.newer':
    'This sync record has version {found}, and this payoff reads up to version {version}. Update payoff.',
  'recordFile.empty': 'This sync record is damaged: it is empty.',
  'recordFile.notJson': 'This sync record is damaged: it is not valid JSON.',
  'recordFile.notObject': 'This sync record is damaged: it is not a JSON object.',
  'recordFile.noVersion': 'This sync record is damaged: it lacks "version": {version}.',
  'recordFile.noEntries': 'This sync record is damaged: it has no list of "entries".',
  'recordFile.unknownField': 'This sync record is damaged: it has the unknown field {field}.',
  'recordFile.entryNotObject': 'This sync record is damaged: entry {entry} is not an object.',
  'recordFile.entryUnknownField':
    'This sync record is damaged: entry {entry} has the unknown field {field}.',
  'recordFile.entryBadField': 'This sync record is damaged: entry {entry} has no valid "{field}".',
  'recordFile.markersOutOfOrder':
    'This sync record is damaged: its conflict markers are out of order.',
  'recordFile.conflictOpen': 'This sync record is damaged: a conflict in it is never closed.',
  'recordFile.tooDeep':
    "This sync record's brackets nest more than {limit} levels deep here, which is the limit.",
  'recordFile.restore':
    'Restore it from version control, or delete it and run `payoff accept` anew.',

  'catalogFile.unknownEncoding':
    'This file declares the encoding "{encoding}", which payoff does not know. Save it as UTF-8.',
  'catalogFile.notInEncoding':
    'This file declares the encoding {encoding}, and this line is not valid {encoding}. Declare its real encoding, or save it as UTF-8.',
  'catalogFile.notUtf8':
    'This file declares no encoding, and this line is not UTF-8. Declare its encoding, or save it as UTF-8.',
  'catalogFile.maybeUtf8':
    'This file declares the encoding {encoding}, but its text seems to be UTF-8. Save it as UTF-8, and declare UTF-8 here.',
  'catalogFile.openString':
    'This is not valid PO. A string on this line is not closed. End it with a quotation mark.',
  'catalogFile.badKeyword':
    'This is not valid PO. "{keyword}" is not a keyword. Inside a string, write a quotation mark as \\".',
  'catalogFile.duplicate': 'This is not valid PO. The entry "{entry}" is given twice. Delete one.',
  'catalogFile.wrongForms':
    'This is not valid PO. The entry "{entry}" has the wrong number of msgstr or msgid_plural lines. Give it one msgid and one msgstr.',
  'catalogFile.noMsgstr': 'This is not valid PO. An entry lacks its msgstr.',
  'catalogFile.notXml': 'This is not well-formed XML: {cause}',
  'catalogFile.notXliff2': 'This is not XLIFF 2. Have your tool save version 2.0, or use PO.',
  'catalogFile.notOneFile': 'Expected one <file>, as `payoff export` writes for one article.',
  'catalogFile.badCodePoint': 'This <cp> names no character. Fix its hex attribute.',
  'catalogFile.placeholder':
    '<{name}> hides text that would be lost. Put the Markdown itself in its place.',
  'catalogFile.tooDeep':
    'Elements nest more than {limit} levels deep here, which is the limit. Flatten them.',
  'structure.heading': 'a heading',
  'structure.aside': 'an aside',
  'structure.alert': 'an alert',
  'structure.id': 'an explicit id',
  'structure.lost':
    'The source has {what}, "{expected}", and the translation does not. Type it as the source does.',
  'structure.changed':
    'The source has {what}, "{expected}", and the translation has "{found}". This is syntax, so keep it as it is.',
  'structure.footnotes':
    'Calls of footnotes: the source has {expected}, and the translation {found}. Put back the one that is lost.',
  'structure.images':
    'Images: the source has {expected}, and the translation {found}. Put back the one that is lost.',
  'structure.code':
    'The translation lost or changed the code `{expected}`. Translate only its comments and strings.',
  'structure.codeBlock':
    'The source has a block of code here, and the translation does not. Put its fences back.',
  'structure.placeholder':
    '"{found}" is a placeholder that a translation tool left. Put back what the source has there.',
} as const;
