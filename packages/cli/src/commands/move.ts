import type { Command, ExitStatus } from '../command.ts';
import { inert, print } from '../print.ts';

export const command: Command = {
  summary: { key: 'help.move' },
  operands: ['OLD', 'NEW'],
  flags: {},
  async run(call): Promise<ExitStatus> {
    const { move } = await import('@payoffwiki/authoring/internal');
    const { writeChange } = await import('@payoffwiki/authoring/internal/node');
    const [from, to] = call.operands as [string, string];
    const { moved, links } = await writeChange((workspace) => move(workspace, from, to));
    for (const values of moved) print(inert(call.word({ key: 'report.moved', values })));
    print(call.word({ key: 'report.relinked', values: { count: links } }));
    return 0;
  },
};
