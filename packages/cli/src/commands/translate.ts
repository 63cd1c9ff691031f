import { UsageError, type Call, type Command, type ExitStatus } from '../command.ts';
import { describeCounts } from '../counts.ts';
import { reportFailure } from '../failure.ts';
import { formatIssue, inert, note, print } from '../print.ts';
import { startProgress } from '../progress.ts';
import { exitStatusFor } from '../verdict.ts';
import { requireWikiFiles } from '../wrong-kind.ts';

const DEFAULT_SECONDS = 30;
const SECONDS_FOR_A_MODEL = 300;
const OUTCOMES = {
  started: 'report.translationStarted',
  updated: 'report.translationUpdated',
  unchanged: 'report.translationUnchanged',
} as const;

export const command: Command = {
  summary: { key: 'help.translate' },
  operands: ['PATH'],
  flags: {
    to: { value: 'LANGUAGE', help: { key: 'flag.translateTo' } },
    engine: { value: 'COMMAND', help: { key: 'flag.engine' } },
    prompt: { help: { key: 'flag.prompt' } },
    force: { help: { key: 'flag.replaceStale' } },
    timeout: {
      value: 'SECONDS',
      help: { key: 'flag.timeout', values: { seconds: DEFAULT_SECONDS } },
    },
  },
  async run(call) {
    const language = call.value('to');
    if (!language) throw new UsageError({ key: 'usage.noTargetLanguage' });
    const engine = engineOf(call);
    await requireWikiFiles(call.operands);
    const { translateOnDisk } = await import('@payoffwiki/authoring/internal/node');
    const progress = startProgress({ inLogs: true });
    let status: ExitStatus = 0;
    const results = translateOnDisk(call.operands[0]!, {
      language,
      engine,
      force: call.has('force'),
      word: call.word,
      onRefused(error) {
        progress.clear();
        reportFailure(error, call.language);
        status = 1;
      },
      onProgress: (path, done, total) =>
        progress.show(
          inert(`${path}: ${call.word({ key: 'report.translating', values: { done, total } })}`),
        ),
    });
    try {
      for await (const { path, outcome, counts, issues, isLast } of results) {
        progress.clear();
        const summary = inert(
          call.word({ key: OUTCOMES[outcome], values: { path, counts: describeCounts(counts) } }),
        );
        print([...issues.map((issue) => formatIssue(issue, call.language)), summary].join('\n\n'));
        if (isLast) note(call.word({ key: 'report.engineStopped' }));
        if (isLast || exitStatusFor(issues, call) === 1) status = 1;
      }
    } finally {
      progress.clear();
    }
    return status;
  },
};

function engineOf(call: Call): { command: string; seconds: number; isModel: boolean } | undefined {
  const [command, seconds, isModel] = [call.value('engine'), secondsOf(call), call.has('prompt')];
  if (isModel && command === undefined) throw new UsageError({ key: 'usage.promptAlone' });
  if (call.has('force') && !isModel) throw new UsageError({ key: 'usage.forceAlone' });
  return command === undefined ? undefined : { command, seconds, isModel };
}

function secondsOf(call: Call): number {
  const text = call.value('timeout');
  if (text === undefined) return call.has('prompt') ? SECONDS_FOR_A_MODEL : DEFAULT_SECONDS;
  if (!call.has('engine')) throw new UsageError({ key: 'usage.timeoutAlone' });
  if (Number(text) > 0) return Number(text);
  throw new UsageError({ key: 'usage.badTimeout', values: { text } });
}
