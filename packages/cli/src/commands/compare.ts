import type { FileComparison } from '@payoffwiki/check/internal';
import type { Message } from '@payoffwiki/messages';
import { BUDGET_FLAG, budgetOf, UsageError, type Call, type Command } from '../command.ts';
import { formatDiagnostic, print, printJson } from '../print.ts';
import { exitStatusFor, verdictOn } from '../verdict.ts';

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
    const { compareFiles } = await import('@payoffwiki/check/internal');
    const [source, translation] = call.operands as [string, string];
    const comparison = compareFiles(source, translation, {
      glossaryFile: call.value('glossary'),
      sourceLanguage: await languageOf(call, 'from'),
      language: await languageOf(call, 'to'),
      budget: budgetOf(call),
    });
    const { diagnostics } = comparison;
    if (call.has('json')) printJson(comparison);
    else print([...diagnostics.map(formatDiagnostic), call.word(summary(comparison))].join('\n\n'));
    return exitStatusFor(diagnostics, call);
  },
};

async function languageOf(call: Call, flag: string): Promise<string | undefined> {
  const { isLanguageTag } = await import('@payoffwiki/check/internal');
  const tag = call.value(flag);
  if (tag === undefined || isLanguageTag(tag)) return tag;
  throw new UsageError({ key: 'usage.badPairLanguage', values: { flag: `--${flag}`, text: tag } });
}

function summary({ languages, pairs, diagnostics }: FileComparison): Message {
  const count = pairs.filter(({ source, translation }) => source && translation).length;
  return {
    key: 'report.aligned',
    values: { count, ...languages, verdict: verdictOn(diagnostics) },
  };
}
