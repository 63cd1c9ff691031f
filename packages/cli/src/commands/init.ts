import type { Command, ExitStatus } from '../command.ts';
import { inert, print } from '../print.ts';

export const command: Command = {
  summary: { key: 'help.init' },
  operands: ['DIR'],
  flags: { title: { value: 'TEXT', help: { key: 'flag.title' } } },
  async run(call): Promise<ExitStatus> {
    const { init } = await import('@payoffwiki/authoring/internal');
    const { writeChange } = await import('@payoffwiki/authoring/internal/node');
    const folder = call.operands[0]!;
    await writeChange((workspace) => init(workspace, folder, call.value('title')));
    print(inert(call.word({ key: 'report.wikiStarted', values: { folder } })));
    return 0;
  },
};
