import { UsageError, type Call, type Command } from '../command.ts';
import { describeCounts } from '../counts.ts';
import { formatIssue, inert, print } from '../print.ts';
import { startProgress } from '../progress.ts';
import { exitStatusFor } from '../verdict.ts';
import { requireArticles } from '../wrong-kind.ts';

const DEFAULT_SECONDS = 30;
const OUTCOMES = {
  started: 'report.translationStarted',
  updated: 'report.translationUpdated',
  unchanged: 'report.translationUnchanged',
} as const;

export const command: Command = {
  summary: { key: 'help.translate' },
  operands: ['FILE'],
  flags: {
    to: { value: 'LANGUAGE', help: { key: 'flag.translateTo' } },
    engine: { value: 'COMMAND', help: { key: 'flag.engine' } },
    timeout: {
      value: 'SECONDS',
      help: { key: 'flag.timeout', values: { seconds: DEFAULT_SECONDS } },
    },
  },
  async run(call) {
    const language = call.value('to');
    if (!language) throw new UsageError({ key: 'usage.noTargetLanguage' });
    const [engine, seconds] = [call.value('engine'), secondsOf(call)];
    await requireArticles(call.operands);
    const { translateOnDisk } = await import('@payoffwiki/authoring/internal/node');
    const progress = startProgress();
    const { path, outcome, counts, issues } = await translateOnDisk(call.operands[0]!, {
      language,
      word: call.word,
      engine: engine === undefined ? undefined : { command: engine, seconds },
      onProgress: (done, total) =>
        progress.show(call.word({ key: 'report.translating', values: { done, total } })),
    }).finally(progress.clear);
    const values = { path, counts: describeCounts(counts) };
    const summary = inert(call.word({ key: OUTCOMES[outcome], values }));
    print([...issues.map((issue) => formatIssue(issue, call.language)), summary].join('\n\n'));
    return exitStatusFor(issues, call);
  },
};

function secondsOf(call: Call): number {
  const text = call.value('timeout');
  if (text === undefined) return DEFAULT_SECONDS;
  if (!call.has('engine')) throw new UsageError({ key: 'usage.timeoutAlone' });
  if (Number(text) > 0) return Number(text);
  throw new UsageError({ key: 'usage.badTimeout', values: { text } });
}
