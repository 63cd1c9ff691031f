import { fileURLToPath } from 'node:url';
import type { Command, ExitStatus } from '../command.ts';
import { inert, print } from '../print.ts';

/** This module runs from `dist`. */
const built = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const command: Command = {
  summary: { key: 'help.init' },
  operands: ['DIR'],
  flags: { title: { value: 'TEXT', help: { key: 'flag.title' } } },
  async run(call): Promise<ExitStatus> {
    const { initOnDisk } = await import('@payoffwiki/authoring/internal/node');
    const folder = call.operands[0]!;
    await initOnDisk(folder, call.value('title'), {
      command: built('..'),
      site: built('site.tgz'),
    });
    print(inert(call.word({ key: 'report.wikiStarted', values: { folder } })));
    return 0;
  },
};
