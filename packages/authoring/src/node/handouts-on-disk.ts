import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { diskFiles } from '@payoffwiki/check/internal/node';
import { CallError } from '@payoffwiki/messages';
import { Workspace } from '@payoffwiki/workspace';
import type { LessonsRequest } from '../handouts/export-lessons.ts';
import type { Handouts } from '../handouts/handout.ts';
import type { SheetsRequest } from '../handouts/sheets/sheets.ts';

interface Destination {
  /** Where a file of that name would be written. Undefined stands for standard output. */
  readonly pathOf: (name: string) => string | undefined;
  readonly budget: number | undefined;
}

/** Makes handouts of the articles on the disk. It refuses those that would replace an article. */
export async function handoutsOnDisk(
  request: LessonsRequest | SheetsRequest,
  { pathOf, budget }: Destination,
): Promise<Handouts> {
  const workspace = new Workspace(diskFiles, { budget });
  // Loaded here, so that other commands do not wait for an HTML parser.
  const handouts =
    request.format === 'sheets'
      ? await (await import('../handouts/sheets/sheets.ts')).makeSheets(workspace, request)
      : await (
          await import('../handouts/export-lessons.ts')
        ).exportLessons(workspace, request, styleSheet);
  const inputs = new Set(handouts.inputs.map((path) => diskFiles.realPath(path)));
  for (const { name } of handouts.files) {
    const path = pathOf(name);
    if (
      path !== undefined &&
      diskFiles.stat(path)?.kind === 'file' &&
      inputs.has(diskFiles.realPath(path))
    )
      throw new CallError({ key: 'handout.overInput', values: { path } });
  }
  return handouts;
}

function styleSheet(withFonts: boolean): string {
  const inlined = (specifier: string, from: string): string => {
    const path = createRequire(from).resolve(specifier);
    return readFileSync(path, 'utf8')
      .replace(/@font-face\s*\{[^}]*\}/g, (face) =>
        withFonts ? withFont(face, dirname(path)) : '',
      )
      .replace(/@import '(.+)';/g, (_, imported: string) => inlined(imported, path));
  };
  return inlined('@payoffwiki/remark-payoff/style.css', import.meta.url);
}

/** Of a font's formats, every browser reads the smallest. */
function withFont(face: string, folder: string): string {
  return face.replace(/src:\s*url\(([^)]+\.woff2)\)[^;}]*/, (_, name: string) => {
    return `src:url(data:font/woff2;base64,${readFileSync(join(folder, name), 'base64')})`;
  });
}
