import { Lines, type Edit, type Place, type Range } from '@payoffwiki/messages';
import { GAME_FILE, MARKDOWN } from '@payoffwiki/workspace';
import { isAbsolute, normalize, relative } from 'pathe';
import type * as lsp from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { OpenText } from '../jobs.ts';

const DATA = /(?:^|\/)(?:glossary\.yaml|payoff\.yaml|strings\.json)$|\.sync\.json$|\.bib$/;
const EXTENSIONS: Readonly<Record<string, string>> = { markdown: '.md', payoff: '.payoff' };

/** An editor's buffer, as the workspace sees it: with a path, and without a byte-order mark. */
export class OpenFile {
  readonly uri: string;
  readonly path: string;
  readonly text: string;
  readonly kind: 'article' | 'game' | 'data' | 'other';
  /** False for a buffer that was never saved. It has no neighbours to link to. */
  readonly isOnDisk: boolean;
  readonly lines: Lines;
  /** The editor counts the mark as a character of the first line. */
  readonly #markLength: number;

  constructor({ uri, languageId, text }: OpenText) {
    this.uri = uri;
    this.isOnDisk = /^file:/i.test(uri);
    this.path = this.isOnDisk
      ? pathOf(uri)
      : `/payoff-unsaved/${encodeURIComponent(uri)}${EXTENSIONS[languageId] ?? ''}`;
    this.kind = kindOf(this.path);
    this.#markLength = Number(text.startsWith('\ufeff'));
    this.text = text.slice(this.#markLength);
    this.lines = new Lines(this.text);
  }

  offsetAt({ line, character }: lsp.Position): number {
    const { start, end } = this.lines.rangeOf(line + 1);
    return Math.min(end, start + Math.max(0, character - (line === 0 ? this.#markLength : 0)));
  }

  rangeOf(range: Range): lsp.Range {
    return rangeAt(this.lines.placeOf(range), this.#markLength);
  }

  editOf(edit: Edit): lsp.TextEdit {
    return { range: this.rangeOf(edit), newText: edit.text };
  }
}

export function rangeAt({ line, column, endLine, endColumn }: Place, markLength = 0): lsp.Range {
  const position = (row: number, at: number): lsp.Position => {
    return { line: row - 1, character: at - 1 + (row === 1 ? markLength : 0) };
  };
  return { start: position(line, column), end: position(endLine, endColumn) };
}

/** Messages quote paths, so one in the current folder is kept short, as the command has it. */
function pathOf(uri: string): string {
  const path = normalize(URI.parse(uri).fsPath);
  const short = relative('.', path);
  return short.startsWith('../') || isAbsolute(short) ? path : short;
}

function kindOf(path: string): OpenFile['kind'] {
  if (MARKDOWN.test(path)) return 'article';
  if (GAME_FILE.test(path)) return 'game';
  return DATA.test(path) ? 'data' : 'other';
}
