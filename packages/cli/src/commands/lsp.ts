import { BUDGET_FLAG, budgetOf, type Command, type ExitStatus } from '../command.ts';

export const command: Command = {
  summary: { key: 'help.lsp' },
  operands: [],
  flags: { budget: BUDGET_FLAG, stdio: { help: { key: 'flag.stdio' } } },
  async run(call): Promise<ExitStatus> {
    const { serve } = await import('@payoffwiki/language-server');
    const isChosen = call.has('lang') || Boolean(process.env['PAYOFF_LANG']);
    serve({ language: isChosen ? call.language : undefined, budget: budgetOf(call) });
    return 0;
  },
};
