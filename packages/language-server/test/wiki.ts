import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { writeFiles } from '../../../test/support/command.ts';
import { acceptedWiki, EN, ES, RECORD, SOURCE, TRANSLATION } from '../../authoring/test/wiki.ts';
import { startEditor } from './editor.ts';

export { EN, ES, RECORD, SOURCE, TRANSLATION };

export const GAME = /```payoff[^]*```\n/.exec(SOURCE)![0];

export const WIKI = {
  [EN]: SOURCE,
  [ES]: TRANSLATION,
  [RECORD]: acceptedWiki().read(RECORD),
  'content/glossary.yaml': `version: 1
terms:
  saddle-point:
    en: saddle point
    es: { preferred: punto de silla, discouraged: [punto de ensilladura] }
`,
};

/** One server for a file of tests. Each test gets its own folder, and its files are closed after it. */
export function sharedEditor() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'payoff-')));
  let editor;
  let count = 0;
  beforeAll(async () => {
    editor = await startEditor(root);
  });
  afterAll(async () => {
    await editor.quit();
    rmSync(root, { recursive: true, force: true });
  });
  return (files: Record<string, string> = WIKI) => {
    const folder = `lección ${++count} 课`;
    writeFiles(join(root, folder), files);
    const named = (name) => (/^\w+:/.test(name) ? name : `${folder}/${name}`);
    const opened = new Set<string>();
    onTestFinished(() => opened.forEach((name) => editor.close(named(name))));
    const inFolder = Object.entries(editor).map(([key, value]) => [
      key,
      typeof value !== 'function' || key === 'run'
        ? value
        : (name, ...rest) => {
            if (key === 'open') opened.add(name);
            if (key === 'close') opened.delete(name);
            return value(named(name), ...rest);
          },
    ]);
    return { ...Object.fromEntries(inFolder), folder: join(root, folder) };
  };
}
