import type { accept } from '@payoffwiki/authoring/internal';
import type { Message } from '@payoffwiki/messages';
import { commas, type Command } from '../command.ts';
import { formatIssue, inert, print } from '../print.ts';
import { exitStatusFor } from '../verdict.ts';
import { requireWikiFiles } from '../wrong-kind.ts';

type AcceptResult = ReturnType<typeof accept>['results'][number];

export const command: Command = {
  summary: { key: 'help.accept' },
  operands: ['FILE[:LINE]…'],
  flags: {
    all: { help: { key: 'flag.acceptAll' } },
    resolve: { help: { key: 'flag.resolve' } },
  },
  async run(call) {
    await requireWikiFiles(call.operands);
    const { accept } = await import('@payoffwiki/authoring/internal');
    const { writeChange } = await import('@payoffwiki/authoring/internal/node');
    const resolve = call.has('resolve');
    const options = { all: call.has('all'), resolve };
    const { results } = await writeChange((workspace) => accept(workspace, call.operands, options));
    for (const result of results) {
      for (const issue of result.remaining) print(`${formatIssue(issue, call.language)}\n\n`);
      print(inert(call.word(summary(result, resolve))));
    }
    const remaining = results.flatMap((result) => result.remaining);
    if (remaining.some(({ severity }) => severity === 'warning')) {
      print(call.word({ key: 'report.acceptTheRest' }));
    }
    return exitStatusFor(remaining, call);
  },
};

function summary({ path, accepted, resolved, remaining }: AcceptResult, resolve: boolean): Message {
  const parts = commas([
    resolve && { key: resolved ? 'report.recordMerged' : 'report.noConflict' },
    (!resolve || accepted > 0) && { key: 'report.accepted', values: { count: accepted } },
    remaining.length > 0 && { key: 'report.notAccepted', values: { count: remaining.length } },
  ]);
  return { key: 'report.acceptedIn', values: { path, parts } };
}
