import type { Example, Problem, View } from '@payoffwiki/notation';
import { checkExpects } from '@payoffwiki/claims';
import { nearest, sentences, type Message } from '@payoffwiki/messages';
import { VIEWS } from '@payoffwiki/notation/internal';
import { analyse, type Analysis } from '@payoffwiki/solver';
import { DEFAULT_BUDGET } from '@payoffwiki/solver/internal';
import { answerJson } from '../answer-json.ts';
import {
  BUDGET_FLAG,
  budgetOf,
  commas,
  UsageError,
  type Call,
  type Command,
  type ExitStatus,
} from '../command.ts';
import { contentError, gameIn, readInput } from '../input.ts';
import { fileLanguageOf } from '../language.ts';
import { inert, note, print, terminalWidth } from '../print.ts';
import { startProgress } from '../progress.ts';

export const command: Command = {
  summary: { key: 'help.solve' },
  operands: ['FILE'],
  flags: {
    all: { help: { key: 'flag.solveAll' } },
    json: { help: { key: 'flag.solveJson' } },
    html: { help: { key: 'flag.html' } },
    show: { value: 'VIEW,…', help: { key: 'flag.show' } },
    lang: { value: 'L', help: { key: 'flag.solveLang' } },
    budget: BUDGET_FLAG,
  },
  async run(call): Promise<ExitStatus> {
    const [show, language, budget] = [
      viewsOf(call),
      fileLanguageOf(call),
      budgetOf(call) ?? DEFAULT_BUDGET,
    ];
    const input = readInput(call.operands[0]!);
    const read = gameIn(input, language);
    const example = show ? { ...read, show, showAt: undefined } : withSolution(read);
    const progress = startProgress();
    const analysis = analyse(example.game, {
      budget,
      onProgress: (steps) =>
        progress.show(
          call.word({
            key: 'report.solving',
            values: { percent: ((100 * steps) / budget).toFixed(1) },
          }),
        ),
    });
    const answer = call.has('json')
      ? asJson(example, analysis, call)
      : await asViews(example, analysis, call);
    const problems = [...answer.problems, ...checkExpects(example, analysis)];
    progress.clear();
    print(answer.text);
    if (answer.outOfBudget) {
      const values = { budget: { amount: budget } };
      note(`payoff: ${call.word({ key: 'report.outOfBudget', values })}`);
    }
    if (problems.length > 0) throw contentError(input.file, problems);
    return 0;
  },
};

function viewsOf(call: Call): View[] | undefined {
  const other = ['html', 'show'].find((flag) => call.has(flag));
  if (call.has('json') && other)
    throw new UsageError({ key: 'usage.twoOutputs', values: { flag: `--${other}` } });
  return call
    .value('show')
    ?.split(',')
    .map((name) => {
      const view = VIEWS.find((view) => view === name.trim());
      if (view) return view;
      const meant = nearest(name, VIEWS);
      const advice: Message = meant
        ? { key: 'common.didYouMean', values: { name: meant } }
        : { key: 'usage.views', values: { views: commas(VIEWS) } };
      throw new UsageError(sentences({ key: 'usage.notAView', values: { name } }, advice));
    });
}

/** A block may keep its answer from the reader, but whoever runs `solve` has asked for it. */
function withSolution(example: Example): Example {
  return example.show.includes('solution')
    ? example
    : { ...example, show: [...example.show, 'solution'] };
}

interface Answer {
  readonly text: string;
  readonly problems: readonly Problem[];
  /** Set where the text does not say so in words. */
  readonly outOfBudget?: boolean;
}

function asJson(example: Example, analysis: Analysis, call: Call): Answer {
  return { ...answerJson(example, analysis, call.has('all')), problems: [] };
}

async function asViews(example: Example, analysis: Analysis, call: Call): Promise<Answer> {
  const { renderPage, renderText, viewProblems } = await import('@payoffwiki/render');
  const problems = viewProblems(example, analysis);
  if (call.has('show') && problems[0])
    throw new UsageError({ key: 'unconverted', values: { text: problems[0].message } });
  const options = { language: call.language, all: call.has('all') };
  if (call.has('html')) {
    return { text: renderPage(example, analysis, options), problems };
  }
  const columns = terminalWidth();
  const width = columns && Math.min(columns, 100);
  return { text: inert(renderText(example, analysis, { ...options, width })), problems };
}
