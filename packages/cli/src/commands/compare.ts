import { diagnosticOf, type Message } from '@payoffwiki/messages';
import { BUDGET_FLAG, budgetOf, UsageError, type Call, type Command } from '../command.ts';
import { formatDiagnostic, print, printJson } from '../print.ts';
import { exitStatusFor, verdictOn } from '../verdict.ts';
import { requireTexts } from '../wrong-kind.ts';

export const command: Command = {
  summary: { key: 'help.compare' },
  operands: ['SOURCE', 'TRANSLATION'],
  flags: {
    json: { help: { key: 'flag.compareJson' } },
    strict: { help: { key: 'flag.strict' } },
    glossary: { value: 'FILE', help: { key: 'flag.glossary' } },
    from: { value: 'L', help: { key: 'flag.compareFrom' } },
    to: { value: 'L', help: { key: 'flag.compareTo' } },
    budget: BUDGET_FLAG,
  },
  async run(call) {
    await requireTexts(call.operands);
    const { diskFiles } = await import('@payoffwiki/check/internal/node');
    const { compareFiles } = await import('@payoffwiki/check/internal');
    const { Workspace } = await import('@payoffwiki/workspace');
    const workspace = new Workspace(diskFiles, { budget: budgetOf(call) });
    const [source, translation] = call.operands as [string, string];
    const { languages, pairs, issues } = await compareFiles(workspace, source, translation, {
      glossaryFile: call.value('glossary'),
      sourceLanguage: await languageOf(call, 'from'),
      language: await languageOf(call, 'to'),
    });
    const diagnostics = issues.map((issue) => diagnosticOf(issue, call.language));
    const count = pairs.filter((pair) => pair.source && pair.translation).length;
    const summary: Message = {
      key: 'report.aligned',
      values: { count, ...languages, verdict: verdictOn(diagnostics) },
    };
    if (call.has('json')) printJson({ languages, pairs, diagnostics });
    else print([...diagnostics.map(formatDiagnostic), call.word(summary)].join('\n\n'));
    return exitStatusFor(diagnostics, call);
  },
};

async function languageOf(call: Call, flag: string): Promise<string | undefined> {
  const { isLanguageTag } = await import('@payoffwiki/workspace');
  const tag = call.value(flag);
  if (tag === undefined || isLanguageTag(tag)) return tag;
  throw new UsageError({ key: 'usage.badPairLanguage', values: { flag: `--${flag}`, text: tag } });
}
