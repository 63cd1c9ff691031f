export const handouts = {
  'help.sheet': "Make problem sheets from an article's exercises, each with new numbers and a key",
  'flag.variants': 'How many different sheets to make. The default is 1',
  'flag.seed': 'A whole number that chooses the games. The default is 1',
  'flag.sheetOut': 'The folder for the sheets and their keys',
  'handout.needsOut': 'This makes several files. Name the folder for them with --out.',
  'handout.outIsFile': '{path} names a file, but this makes several files. Give --out a folder.',
  'handout.overInput': 'The output would replace the article {path}. Give --out another place.',
  'handout.sameName': '{path} and another article would both become {name}. Rename one.',
  'handout.nothing':
    '{path} holds no article to export. Name an article, or a folder of articles that are not drafts.',
  'handout.wrote': { one: 'Wrote 1 file in {path}.', other: 'Wrote {count} files in {path}.' },
  'handout.draft': 'This article is a draft, so it is left out. To export it, name its file.',
  'handout.missing':
    '{file} has no translation of this text, so the output shows it in the original language. Run payoff translate to add it.',
  'handout.stale':
    'This translation is stale, and is written as it stands. Run payoff check to see what changed.',
  'handout.untranslated': 'This text is not translated yet, and is written as it stands.',
  'handout.linkLost': 'The link to {url} leads out of the export, so only its text is kept.',
  'handout.imageOutside': '{url} is not in the content folder, so the output has only its address.',
  'handout.htmlLost':
    'Markdown has no form for {tag}, so it is left out. Export to HTML to keep it.',
  'sheet.notWhole': '{flag} is "{text}". Give a whole number from {least} to {most}.',
  'sheet.noExercise': '{path} has no exercise. Add "show: exercise" to a payoff block.',
  'sheet.noGame':
    'This exercise gets no new numbers, because it has no block with "show: exercise". It is the same on every sheet.',
  'sheet.letters':
    'This exercise gets no new numbers, because its game has letters from "let". It is the same on every sheet.',
  'sheet.noOtherGame':
    'This exercise gets no new numbers, because no other game of its kind was found. It is the same on every sheet.',
  'sheet.fewGames': {
    one: 'Only 1 new game of this kind was found for {sheets} sheets, so they all share it.',
    other:
      'Only {count} different games of this kind were found for {sheets} sheets, so some sheets share one.',
  },
  'sheet.nearKind': {
    one: 'On sheet {sheets}, this exercise is only near the original in kind or difficulty. Look at its key, or try another --seed.',
    other:
      'On sheets {sheets}, this exercise is only near the original in kind or difficulty. Look at their keys, or try another --seed.',
  },
  'sheet.textLeftOut':
    'The text of this exercise is left out, because the new numbers could make it false. To keep the text and its numbers, remove "show: exercise".',
  'sheet.textKept':
    'The text of this exercise is copied to the sheets. Make sure that it states no answer, or move the answer into a <details> element.',
  'sheet.keyOnly': 'This is taken for a solution, so it goes only into the keys.',
} as const;
