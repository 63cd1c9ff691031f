import { aboutFile, ContentError } from '@payoffwiki/messages';
import { readPlays } from '@payoffwiki/notation/internal';
import { analyse, observe, OutOfBudget, type Analysis } from '@payoffwiki/solver';
import {
  BUDGET_FLAG,
  budgetOf,
  ENCODING_FLAG,
  UsageError,
  type Command,
  type ExitStatus,
} from '../command.ts';
import { gameIn } from '../game.ts';
import { faultsIn, readInput, showNotices } from '../input.ts';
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
  async run(call): Promise<ExitStatus> {
    if (call.operands.every((path) => path === '-')) {
      throw new UsageError({ key: 'usage.twoFromInput' });
    }
    const budget = budgetOf(call);
    const gameFile = await readInput(call.operands[0]!, call);
    const playsFile = await readInput(call.operands[1]!, call);
    const { game } = await gameIn(gameFile, call);
    const { plays, issues, notices } = readPlays(playsFile.text, game);
    showNotices(playsFile, notices, call);
    if (!plays) throw faultsIn(playsFile, issues);

    const progress = startProgress();
    const onProgress = () => progress.show(call.word({ key: 'observe.solving' }));
    const observation = observeWithinBudget(analyse(game, { budget, onProgress }), plays);
    progress.clear();
    if (!observation) {
      throw new ContentError([
        aboutFile(gameFile.file, 'too-large', { key: 'observe.outOfBudget' }),
      ]);
    }
    if (call.has('json')) printJson(observationJson({ game, plays, observation }));
    else print(inert(observationText({ game, plays, observation }, call.language)));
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
