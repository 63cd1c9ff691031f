import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diagnosticOf, word } from '@payoffwiki/messages';
import { MemoryFiles, statusOf, Workspace } from '@payoffwiki/workspace';
import { expect } from 'vitest';
import { folderWith, payoff, writeFiles } from '../../../test/support/command.ts';
import { checkArticle } from '../../check/src/check-article.ts';
import type { Change } from '../src/change.ts';
import { accept, exportArticle, fix, importCatalog, move } from '../src/internal.ts';
import { translateOnDisk } from '../src/node/index.ts';
import { articleTask } from '../src/translate/translate.ts';

export const EN = 'content/en/duel.md';
export const ES = 'content/es/duel.md';
export const RECORD = 'content/es/duel.sync.json';

export const SOURCE = `---
title: A duel
---

## The game

Two rivals choose a move at the *same* time, and neither sees the other's choice.

The winner takes 30 coins from the loser, and then they play again.

\`\`\`payoff
id: duel
players: Red, Blue

|      | Left | Right |
|------|------|-------|
| High | 3    | -1    |
| Low  | -2   | 1     |
\`\`\`

Red wins \`payoff: value = 1/7\` in each round, so $v > 0$ holds.

- Mixing keeps the opponent guessing.
- A fixed habit can be exploited.
`;

export const TRANSLATION = `---
title: Un duelo
translatedFrom: en
---

## El juego

Dos rivales eligen una jugada al *mismo* tiempo, y ninguno ve la elección del otro.

El ganador toma 30 monedas del perdedor, y luego juegan de nuevo.

\`\`\`payoff
id: duel
players: Rojo, Azul
rows: Alto, Bajo
columns: Izquierda, Derecha
\`\`\`

Rojo gana \`payoff: value = 1/7\` en cada ronda, así que $v > 0$ se cumple.

- Mezclar mantiene al rival en la duda.
- Un hábito fijo se puede explotar.
`;

/** Any of the commands, on a wiki that is held in memory. Each applies its edits. */
export function wikiWith(contents: Record<string, string> = { [EN]: SOURCE, [ES]: TRANSLATION }) {
  const files = new MemoryFiles(contents);
  const open = () => new Workspace(files);
  const read = (name: string) =>
    new TextDecoder('utf-8', { ignoreBOM: true }).decode(files.read(name));
  const write = (name: string, text: string | Uint8Array | undefined) => files.set(name, text);
  const apply = <Result extends Change>(result: Result) => {
    for (const { path, before, after } of result.edits) {
      expect(before).toBe(files.stat(path) && read(path));
      write(path, after);
    }
    return result;
  };
  const check = () => {
    const wiki = open().open('content');
    const issues = wiki.articles.flatMap((article) =>
      checkArticle(wiki.read(article)).flatMap((file) => file.issues),
    );
    return issues.map((issue) => diagnosticOf(issue));
  };
  return {
    open,
    read,
    write,
    has: (name: string) => files.stat(name) !== undefined,
    edit: editorOf(read, write),
    accept: (operand = ES, options = {}) => apply(accept(open(), [operand], options)).results[0]!,
    move: (from: string, to: string) => apply(move(open(), from, to)),
    fix: (path = 'content') => apply(fix(open(), [path])).fixed,
    /** `engine` answers each text. */
    translate(path = EN, language = 'es', engine?: (text: string) => string) {
      const task = articleTask(path, { language, stale: 'leave', word });
      const request = engine && task.request(open());
      const replies = new Map(
        request?.questions.map(({ text }) => [text, { text: engine!(text) }]),
      );
      return apply(task.change(open(), request && { basis: request.basis, replies }));
    },
    export: async (subject: string, format, language?: string) =>
      (await exportArticle(open(), { subject, format, language, word })).text,
    async import(content: string | Uint8Array, format, out?: string, force = false) {
      const options = { format, path: 'catalog', out, force };
      return apply(await importCatalog(open(), Buffer.from(content), options));
    },
    check,
    errors: () => check().filter(({ severity }) => severity === 'error'),
    linesOf: (rule: string) => check().flatMap((found) => (found.rule === rule ? found.line : [])),
    status: () => statusOf(open().open('content')).articles[0]!.translations[0]!,
    counts() {
      return this.status().counts;
    },
  };
}

/** The result for the one file that `path` names. */
export async function translateFile(path: string, options) {
  for await (const result of translateOnDisk(path, options)) return result;
  throw new Error('Nothing was translated');
}

export function acceptedWiki(contents?: Record<string, string>) {
  const wiki = wikiWith(contents);
  wiki.accept('content');
  return wiki;
}

/** A scratch wiki on the disk, and the built command run inside it. */
export function diskWiki(contents: Record<string, string> = { [EN]: SOURCE, [ES]: TRANSLATION }) {
  const folder = folderWith(contents);
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const write = (name: string, text: string | Uint8Array) => writeFiles(folder, { [name]: text });
  const run = (...args: string[]) => payoff(args, { cwd: folder });
  return { folder, read, write, edit: editorOf(read, write), run };
}

export function acceptedDiskWiki(contents = { [EN]: SOURCE, [ES]: TRANSLATION }) {
  return diskWiki({ ...contents, [RECORD]: acceptedWiki(contents).read(RECORD) });
}

function editorOf(read: (name: string) => string, write: (name: string, text: string) => void) {
  return (name: string, from: string, to: string) => {
    expect(read(name)).toContain(from);
    write(
      name,
      read(name).replace(from, () => to),
    );
  };
}
