import { Lines } from '@payoffwiki/messages';
import { alignTables } from '@payoffwiki/notation/internal';
import { widthOf } from '@payoffwiki/render/internal';
import type { TextEdit } from 'vscode-languageserver';
import { blocksIn } from './blocks.ts';
import type { OpenFile } from './open-file.ts';
import type { Session } from './session.ts';

/** Lines up the table of each block whose game can be read. */
export function format(file: OpenFile, session: Session): TextEdit[] {
  return blocksIn(file, session).flatMap(({ text, firstLine, solved }) => {
    const lines = new Lines(text);
    return (solved ? alignTables(text, widthOf) : []).flatMap((edit) => {
      const { line } = lines.pointAt(edit.start);
      const own = lines.rangeOf(line);
      // In a list or a quotation, the line has a prefix in the file, so it is measured from its end.
      const shift = file.lines.rangeOf(firstLine + line - 1).end - own.end;
      const [start, end] = [edit.start + shift, edit.end + shift];
      const isFound = file.text.slice(start, end) === text.slice(edit.start, edit.end);
      return isFound ? file.editOf({ start, end, text: edit.text }) : [];
    });
  });
}
