export const editors = {
  'help.lsp': 'Run the language server for an editor, on standard input and output',
  'flag.stdio': 'Changes nothing. Many editors add it',
  'quickFix.replace': 'Replace "{old}" with "{replacement}"',
  'quickFix.insert': 'Insert "{replacement}"',
  'quickFix.remove': 'Remove "{old}"',
  'quickFix.correct': 'Fix it as the message says',
  'quickFix.accept': 'Accept this paragraph as up to date',
  'quickFix.silence': 'Silence {rule} here',
  'lsp.solving': 'This is still being solved. You can go on typing.',
  'lsp.failed': 'This file could not be checked: {cause}',
  'lsp.cannotAccept':
    'The paragraph was not accepted, because the text has changed. Ask for the quick fix again.',
  'lsp.cannotWrite': 'The sync record {path} could not be written: {cause}',
  'hover.right': 'This claim is right.',
  'hover.answer': 'The answer is {answer}.',
  'hover.slow': 'The solution takes a long search. Run "payoff solve" on this game to see it.',
  'hover.source': 'The source now says:',
} as const;
