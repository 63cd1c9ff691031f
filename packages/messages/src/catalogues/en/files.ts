export const files = {
  'encoding.unknown':
    '"{label}" is not a known encoding. Use a name such as utf-8, windows-1252, gbk or big5.',
  'encoding.guessed':
    'This file is not Unicode, so it was read as {encoding}. If its letters look wrong, name its encoding with --encoding, or save it as UTF-8.',
  'encoding.badBytes':
    'Some bytes of this file are not {encoding}, and were read as "�". Name the right encoding with --encoding, or save the file again as UTF-8.',
} as const;
