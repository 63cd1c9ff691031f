import type { Connection, Diagnostic, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';

/** Sends diagnostics when they change, and clears those that no open file stands for any more. */
export class Publisher {
  readonly #connection: Connection;
  readonly #documents: TextDocuments<TextDocument>;
  /** For each open file, the files that its last check reported on. */
  readonly #reported = new Map<string, ReadonlySet<string>>();
  readonly #sent = new Map<string, string>();

  constructor(connection: Connection, documents: TextDocuments<TextDocument>) {
    this.#connection = connection;
    this.#documents = documents;
  }

  publish(owner: string, files: ReadonlyMap<string, Diagnostic[]>): void {
    const before = this.#reported.get(owner) ?? [];
    this.#reported.set(owner, new Set(files.keys()));
    for (const [uri, diagnostics] of files) this.#send(uri, diagnostics);
    const reports = [...this.#reported.values()];
    for (const uri of before) {
      if (reports.some((each) => each.has(uri))) continue;
      this.#send(uri, []);
      this.#sent.delete(uri);
    }
  }

  close(owner: string): void {
    this.publish(owner, new Map());
    this.#reported.delete(owner);
    // An editor may drop the diagnostics of a closed file, while its source is still open.
    this.#sent.delete(owner);
  }

  #send(uri: string, diagnostics: Diagnostic[]): void {
    const version = this.#documents.get(uri)?.version;
    const params = { uri, diagnostics, ...(version !== undefined && { version }) };
    const text = JSON.stringify(params);
    if (this.#sent.get(uri) === text) return;
    this.#sent.set(uri, text);
    void this.#connection.sendDiagnostics(params);
  }
}
