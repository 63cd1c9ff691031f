import { readPlays } from '@payoffwiki/notation/internal';
import { analyse, observe, OutOfBudget, type Analysis } from '@payoffwiki/solver';
import { BUDGET_FLAG, budgetOf, ENCODING_FLAG, UsageError, type Command } from '../command.ts';
import { gameIn } from '../game.ts';
import { contentError, readInput } from '../input.ts';
import { FILE_LANGUAGE_FLAG } from '../language.ts';
import { observationJson, observationText, type Report } from '../observation.ts';
import { inert, print, printJson } from '../print.ts';
import { startProgress } from '../progress.ts';

export const command: Command = {
  summary: { key: 'help.observe' },
  operands: ['GAME', 'PLAYS.csv'],
  flags: {
    json: { help: { key: 'flag.observeJson' } },
    lang: FILE_LANGUAGE_FLAG,
    encoding: ENCODING_FLAG,
    budget: BUDGET_FLAG,
  },
  async run(call): Promise<0> {
    if (call.operands.every((path) => path === '-')) {
      throw new UsageError({ key: 'usage.twoFromInput' });
    }
    const budget = budgetOf(call);
    const gameFile = await readInput(call.operands[0]!, call);
    const playsFile = await readInput(call.operands[1]!, call);
    const { game } = await gameIn(gameFile, call);
    const { plays, problems } = readPlays(playsFile.text, game);
    if (!plays) throw contentError(playsFile.file, problems);

    const progress = startProgress();
    const onProgress = () => progress.show('Solving the game. Ctrl-C stops.');
    const observation = observeWithinBudget(analyse(game, { budget, onProgress }), plays);
    progress.clear();
    if (!observation) {
      const message =
        'The search found no equilibrium to test within its budget. Raise it with --budget or PAYOFF_BUDGET.';
      throw contentError(gameFile.file, [{ line: 1, column: 1, rule: 'too-large', message }]);
    }
    if (call.has('json')) printJson(observationJson({ game, plays, observation }));
    else print(inert(observationText({ game, plays, observation })));
    return 0;
  },
};

function observeWithinBudget(analysis: Analysis, { record, ordered }: Report['plays']) {
  try {
    return observe(analysis, record, { ordered });
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}
