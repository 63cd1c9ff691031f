export const authoring = {
  'authoring.notLanguage': '"{language}" is not a language. Give a tag such as es, zh or pt-BR.',
  'authoring.notTranslation':
    '{path} is not a translation: its front matter has no "translatedFrom". Name a translation of it.',
  'authoring.mergeConflict': 'This file holds a merge conflict. Settle it first.',
  'authoring.misplaced':
    'This text cannot be placed in the translation, whose structure differs here, so nothing was written. Add it by hand.',
  'authoring.locked':
    'Another payoff command is still writing in {folder}, so nothing was written. Run this again when it has ended.',
  'authoring.keepsChanging':
    '{path} keeps changing, so nothing was written. Stop the program that changes it, and run this again.',
  'accept.noTranslations': '"{path}" holds no translations. Name a file with "translatedFrom".',
  'accept.noText': 'There is no text at {place}. Give a line of a paragraph.',
  'accept.noSource': 'The text at {place} has no source, so there is nothing to accept.',
  'accept.stillCopied': "This is still in the source's words.",
  'translate.noLanguageFolder':
    '{path} lies in no language folder, so its translation has no place. Move it to one, such as content/en/.',
  'translate.isSource': '{path} is the source of this article. Give another language.',
  'translate.placeTaken': '{path} is not a plain file inside {folder}. Move what is there.',
  'translate.changedMeanwhile':
    '{path} changed while the engine ran, so it was left alone. Run this again.',
  'engine.timeout':
    "The engine failed here: it gave no answer in {seconds} s. The source's text was kept.",
  'engine.stoppedAnswering':
    "The engine failed here: it had stopped answering. The source's text was kept.",
  'engine.tooMuch':
    "The engine failed here: it wrote far more than it was given. The source's text was kept.",
  'engine.notStarted':
    "The engine failed here: it could not start ({cause}). The source's text was kept.",
  'engine.status':
    "The engine failed here: it ended with status {status}{output}. The source's text was kept.",
  'engine.signal':
    "The engine failed here: it ended with {signal}{output}. The source's text was kept.",
  'engine.notUtf8': "The engine failed here: its answer is not UTF-8. The source's text was kept.",
  'engine.empty': "The engine failed here: its answer is empty. The source's text was kept.",
  'engine.garbled':
    "The engine failed here: its answer holds garbled characters. The source's text was kept.",
  'engine.lost': "The engine failed here: it lost {text}. The source's text was kept.",
  'engine.repeated': "The engine failed here: it repeated {text}. The source's text was kept.",
  'engine.invented':
    "The engine failed here: it invented a placeholder. The source's text was kept.",
  'engine.brokeMarkup':
    "The engine failed here: it broke or added Markdown markup. The source's text was kept.",
  'engine.doesNotFit':
    "The engine failed here: its answer does not fit this place. The source's text was kept.",
  'engine.labelClash':
    'The engine failed here: "{label}" would name two things. The source\'s text was kept.',
  'engine.notAsked':
    'The source changed here while the engine ran, so its text was kept. Run this again.',
  'exchange.sourceGone': 'The translation of "{source}" was left out: its source is gone.',
  'exchange.sourceUnknown':
    'The translation of "{source}" was left out: its source is not in the article.',
  'exchange.changedTwice':
    'The translation of "{source}" was left out: the article has changed here too since the export; --force overrules that.',
  'exchange.breaksMarkdown':
    'The translation of "{source}" was left out: it would break the Markdown around it; close what it opens, and keep the cells of a row.',
  'exchange.nothingToExport': '{path} has no text to translate.',
  'exchange.nothingToImport': 'This file holds no text to import.',
  'exchange.noSkeleton':
    'This file lacks the skeleton that `payoff export` puts in it. Name the translation to merge it into, with --out.',
  'exchange.newerSkeleton': 'This file was exported by a newer payoff. Update payoff.',
  'exchange.damagedSkeleton':
    'The skeleton in this file is damaged. Export the article again, and copy the translations over.',
  'exchange.otherFile':
    '{path} exists, and is not the translation of "{name}". Name another place, or add --force.',
  'exchange.otherTranslation':
    '{path} exists, and is not the {language} translation of "{name}". Name another place, or add --force.',
  'init.isFile': '{folder} is a file. Name a new or an empty folder.',
  'init.noTitle': 'The wiki needs a title. Give one with --title.',
  'init.taken':
    '{folder} already holds {names}, so nothing was written. Name a new or an empty folder.',
  'convert.answer': '{number} is an answer of the game. To have it checked, write {claims}.',
  'convert.remainingFault': 'Line {line} of the {language} page has a {rule}: {message}',
  'exchange.note.title': "The page's title, in plain text.",
  'exchange.note.description': "The page's description, in plain text.",
  'exchange.note.heading': 'A heading.',
  'exchange.note.paragraph': 'A paragraph.',
  'exchange.note.item': 'A list item.',
  'exchange.note.row': 'A table row. Keep its cells.',
  'exchange.note.label': "An aside's title.",
  'exchange.note.formula': 'A formula. Translate only what is in {command}.',
  'exchange.note.code': 'Code.',
  'exchange.note.html': 'Raw HTML.',
  'exchange.note.game': "A game's labels. Translate the title, and what follows each equals sign.",
  'exchange.note.machine': 'Machine-translated.',
} as const;
