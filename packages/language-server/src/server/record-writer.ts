import type { Files } from '@payoffwiki/workspace';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';

/** How to take back what was accepted in text that is not on the disk. */
interface Undo {
  /** The translation as the disk had it. Once that changes, the text was saved. */
  readonly saved: string | undefined;
  readonly path: string;
  readonly before: string | undefined;
  readonly after: string;
}

/**
 * Writes sync records. If a corrected paragraph is accepted and then thrown away unsaved, its record
 * would call the old translation current. So the record is put back when such a buffer is closed.
 */
export class RecordWriter {
  /** By the URI of the translation. */
  readonly #undos = new Map<string, Undo>();

  async write(translation: TextDocument, path: string, after: string): Promise<void> {
    const { uri } = translation;
    const typed = translation.getText();
    const { writeChange } = await import('@payoffwiki/authoring/internal/node');
    const { saved, before } = await writeChange(({ files }) => {
      const [onDisk, old] = [textOf(files, URI.parse(uri).fsPath), textOf(files, path)];
      return { edits: [{ path, before: old, after }], saved: onDisk, before: old };
    });
    const earlier = this.#undos.get(uri);
    const follows = earlier !== undefined && earlier.saved === saved && earlier.after === before;
    if (follows) this.#undos.set(uri, { ...earlier, after });
    else if (saved !== undefined && plain(saved) === plain(typed)) this.#undos.delete(uri);
    else this.#undos.set(uri, { saved, path, before, after });
  }

  async close(uri: string): Promise<void> {
    const undo = this.#undos.get(uri);
    if (!undo) return;
    this.#undos.delete(uri);
    const { saved, path, before, after } = undo;
    const { writeChange } = await import('@payoffwiki/authoring/internal/node');
    await writeChange(({ files }) => {
      const isDiscarded = textOf(files, URI.parse(uri).fsPath) === saved;
      const isUntouched = textOf(files, path) === after;
      return { edits: isDiscarded && isUntouched ? [{ path, before: after, after: before }] : [] };
    });
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#undos.keys()].map((uri) => this.close(uri)));
  }
}

function textOf(files: Files, path: string): string | undefined {
  if (files.stat(path)?.kind !== 'file') return undefined;
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(files.read(path));
}

/** Editors hide the byte-order mark, and may change line ends or add a last one. */
function plain(text: string): string {
  return text.replace(/\r\n?/g, '\n').trim();
}
