import type { CheckOptions, CheckResult } from '@payoffwiki/check';
import type { Message } from '@payoffwiki/messages';
import { annotation } from '../annotations.ts';
import {
  BUDGET_FLAG,
  budgetOf,
  defaultFolder,
  UsageError,
  type Call,
  type Command,
  type ExitStatus,
} from '../command.ts';
import { coveragePassages } from '../coverage.ts';
import { reportFailure } from '../failure.ts';
import { formatDiagnostic, note, print, printJson } from '../print.ts';
import { startProgress } from '../progress.ts';
import { exitStatusFor, verdictOn } from '../verdict.ts';
import { diskWorkspace } from '../workspace.ts';
import { requireWikiFiles } from '../wrong-kind.ts';

export const command: Command = {
  summary: { key: 'help.check' },
  operands: ['[PATH…]'],
  flags: {
    json: { help: { key: 'flag.checkJson' } },
    format: { value: 'FORMAT', choices: ['text', 'github'], help: { key: 'flag.format' } },
    strict: { help: { key: 'flag.strict' } },
    coverage: { help: { key: 'flag.coverage' } },
    fix: { help: { key: 'flag.fix' } },
    watch: { help: { key: 'flag.watch' } },
    budget: BUDGET_FLAG,
    'no-cache': { help: { key: 'flag.noCache' } },
    encoding: { value: 'LABEL', help: { key: 'flag.checkEncoding' } },
  },
  async run(call) {
    if (call.has('json') && call.has('format')) {
      throw new UsageError({ key: 'usage.twoOutputs', values: { flag: '--format' } });
    }
    const paths = call.operands.length > 0 ? call.operands : [defaultFolder()];
    await requireWikiFiles(paths);
    const options = {
      budget: budgetOf(call),
      cache: !call.has('no-cache'),
      encoding: call.value('encoding'),
      coverage: call.has('coverage'),
    };
    if (!call.has('watch')) return checkOnce(paths, options, call);
    const { edits } = await import('@payoffwiki/check/internal/node');
    for await (const _ of edits(await watchedFor(paths))) {
      await checkOnce(paths, options, call).catch((error) => reportFailure(error, call.language));
      note(`${call.word({ key: 'report.watching' })}\n\n`);
    }
    return 0;
  },
};

/** A page's verdict depends on its whole wiki. */
async function watchedFor(paths: readonly string[]): Promise<string[]> {
  const { select } = await import('@payoffwiki/workspace');
  const wikis = new Set(select(await diskWorkspace(), paths).pages.map(({ wiki }) => wiki));
  const folders = [...wikis].filter(({ languages }) => languages.length > 0);
  return [...paths, ...folders.map(({ folder }) => folder)];
}

async function checkOnce(
  paths: readonly string[],
  options: CheckOptions,
  call: Call,
): Promise<ExitStatus> {
  if (call.has('fix')) await repair(paths, options, call);
  const { check } = await import('@payoffwiki/check');
  const progress = startProgress();
  const result = await check(paths, {
    ...options,
    language: call.language,
    onProgress: (done, total) =>
      progress.show(call.word({ key: 'report.checking', values: { done, total } })),
  }).finally(progress.clear);
  const { diagnostics, coverage } = result;
  if (call.has('json')) {
    const counts = coverage?.map(({ file, checked, total }) => ({ file, checked, total }));
    printJson({ ...result, coverage: counts });
  } else {
    const closing = [...coveragePassages(coverage ?? [], call), call.word(summary(result))];
    if (call.value('format') === 'github')
      print([...diagnostics.map(annotation), ...closing].join('\n'));
    else print([...diagnostics.map(formatDiagnostic), ...closing].join('\n\n'));
  }
  return exitStatusFor(diagnostics, call);
}

async function repair(paths: readonly string[], options: CheckOptions, call: Call): Promise<void> {
  const { fix } = await import('@payoffwiki/authoring/internal');
  const { writeChange } = await import('@payoffwiki/authoring/internal/node');
  const { fixed } = await writeChange((workspace) => fix(workspace, paths), options);
  for (const { path, claims, terms } of fixed) {
    const items: Message[] = [];
    if (claims > 0) items.push({ key: 'tally.claims', values: { count: claims } });
    if (terms > 0) items.push({ key: 'tally.terms', values: { count: terms } });
    note(call.word({ key: 'report.fixed', values: { repairs: { join: 'and', items }, path } }));
  }
}

function summary({ checked, diagnostics }: CheckResult): Message {
  return {
    key: 'report.checked',
    values: {
      files: { key: 'tally.files', values: { count: checked.files } },
      games: { key: 'tally.games', values: { count: checked.games } },
      claims: { key: 'tally.claims', values: { count: checked.claims } },
      verdict: verdictOn(diagnostics),
    },
  };
}
