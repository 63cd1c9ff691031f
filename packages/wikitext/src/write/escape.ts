/** Text that no MediaWiki parser takes for markup, at the start of a line or in a cell too. */
export function escape(text: string): string {
  return text
    .replace(/[ \t]*[\r\n]\s*/g, ' ')
    .replace(/[<>[\]{}|]|&(?=[#\w]+;)|'(?=')|^'|'$|!(?=!)|_(?=_)|~(?=~~)|:(?=\/\/)/gu, entity);
}

/** For a whole line, after its parts are escaped. */
export function escapeStart(line: string): string {
  return line.trimStart().replace(/^[*#:;=!-]/, entity);
}

export function entity(character: string): string {
  return { '<': '&lt;', '>': '&gt;', '&': '&amp;' }[character] ?? `&#${character.codePointAt(0)};`;
}

export function mathTag(tex: string, display: boolean = false): string {
  // In TeX a space changes nothing, and it keeps a formula from closing its own tag.
  return `<math${display ? ' display="block"' : ''}>${tex
    .replace(/<(?=[/!a-z])/gi, '< {}')
    .replace(/(?<!\\)%.*/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^ |(?<!\\) $/g, '')}</math>`;
}
