import { LiveChecker } from '@payoffwiki/check/internal';
import { word, type Message } from '@payoffwiki/messages';
import { isOurs, Workspace, type Page } from '@payoffwiki/workspace';
import { resolve } from 'pathe';
import { URI } from 'vscode-uri';
import type { OpenText, ThreadOptions } from '../jobs.ts';
import { OpenFile } from './open-file.ts';
import { WatchedDisk } from './watched-disk.ts';

/** What one thread knows: the disk, with the editor's buffers over it. */
export class Session {
  readonly workspace: Workspace;
  readonly checker: LiveChecker;
  readonly language: string;
  readonly isQuick: boolean;
  readonly takesMarkdown: boolean;
  /** It grows whenever a buffer or a file changes. */
  revision = 0;
  readonly #disk = new WatchedDisk();
  /** By absolute path. */
  #open = new Map<string, OpenFile>();

  constructor({ budget, language, isQuick, takesMarkdown }: ThreadOptions) {
    this.workspace = new Workspace(this.#disk, { budget });
    this.checker = new LiveChecker(this.workspace);
    this.language = language;
    this.isQuick = isQuick;
    this.takesMarkdown = takesMarkdown;
  }

  update(texts: readonly OpenText[], rereads: boolean): void {
    const before = this.#open;
    const files = texts.map((text) => new OpenFile(text));
    this.#open = new Map(files.map((file) => [resolve(file.path), file]));
    const edited = [...new Set([...before.keys(), ...this.#open.keys()])].filter(
      (path) => before.get(path)?.text !== this.#open.get(path)?.text,
    );
    for (const path of [...edited, ...(rereads ? this.#disk.takeChanges() : [])]) {
      this.workspace.change(path, this.openAt(path)?.text);
      this.revision++;
    }
    this.checker.keepOnly((path) => this.openAt(path) !== undefined);
  }

  openAt(path: string): OpenFile | undefined {
    return this.#open.get(resolve(path));
  }

  /** Editors spell URIs in different ways, so an open file keeps the one that it came with. */
  uriOf(path: string): string {
    return this.openAt(path)?.uri ?? URI.file(resolve(path)).toString();
  }

  isOurs({ kind, path }: OpenFile): boolean {
    return kind !== 'other' && isOurs(this.workspace, path);
  }

  pageOf({ path }: OpenFile): Page {
    return this.checker.pageOf(this.workspace.locate(path));
  }

  word(message: Message): string {
    return word(message, this.language);
  }
}
