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
  'engine.timeout': 'it gave no answer in {seconds} s',
  'engine.tooMuch': 'it wrote far more than it was given',
  'engine.notStarted': 'it could not start ({cause})',
  'engine.status': 'it ended with status {status}{output}',
  'engine.signal': 'it ended with {signal}{output}',
  'engine.notUtf8': 'its answer is not UTF-8',
  'engine.empty': 'its answer is empty',
  'engine.garbled': 'its answer holds garbled characters',
  'engine.lost': 'it lost {text}',
  'engine.repeated': 'it repeated {text}',
  'engine.invented': 'it invented a placeholder',
  'engine.brokeMarkup': 'it broke or added Markdown markup',
  'engine.doesNotFit': 'its answer does not fit this place',
  'engine.labelClash': '"{label}" would name two things',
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
    '{path} is not the {language} translation of "{name}". Name another place, or add --force.',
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
  'engine.failed': 'The engine failed here, so this text was left as it was: {cause}',
  'engine.skipped': 'it gave no answer for this text',
  'engine.remark': 'it added words of its own: {text}',
  'engine.brokeRule': 'its answer breaks the rule {rule}. {finding}',
  'translate.nothingInFolder':
    '"{path}" holds no article to translate into {language}. Name a content folder, or a folder inside it.',
  'translate.stringsBuiltIn':
    'The strings of {language} are built in. To reword one, add it to {path} by hand.',
  'engine.failedString': 'The engine failed on the string "{key}", so it stays in English: {cause}',
  'exchange.whichLanguage':
    '"{path}" holds several languages. Name one with --lang, or name its folder.',
  'move.notInWiki':
    '"{path}" is not the place of an article in this wiki. Give a path such as content/en/games.md.',
  'move.otherName':
    '"{from}" and "{to}" must be two names in one language folder, with the same ending. The other languages follow.',
  'move.taken': '{path} exists already, so nothing was moved. Choose another name.',
  'move.isLink':
    '{path} is a symbolic link, so nothing was moved. Rename it yourself, then run this again.',
  'move.nothing': 'Nothing is left under the name {path}, and no link leads there.',
} as const;
