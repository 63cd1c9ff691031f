import type { Example, Problem, View } from '@payoffwiki/notation';
import { checkExpects } from '@payoffwiki/claims';
import { nearest } from '@payoffwiki/messages';
import { VIEWS } from '@payoffwiki/notation/internal';
import { analyse, type Analysis } from '@payoffwiki/solver';
import { DEFAULT_BUDGET } from '@payoffwiki/solver/internal';
import { answerJson } from '../answer-json.ts';
import {
  BUDGET_FLAG,
  budgetOf,
  UsageError,
  type Call,
  type Command,
  type ExitStatus,
} from '../command.ts';
import { contentError, gameIn, languageOf, readInput } from '../input.ts';
import { inert, note, print, terminalWidth } from '../print.ts';
import { startProgress } from '../progress.ts';

export const command: Command = {
  summary: 'Solve the game in a file, or on standard input for -',
  operands: ['FILE'],
  flags: {
    all: { help: 'In a constant-sum game, list every extreme optimal pair' },
    json: { help: 'Print the game and its equilibria as JSON' },
    html: { help: 'Print a web page that stands alone' },
    show: { value: 'VIEW,…', help: 'The views to draw, such as dominance,solution' },
    lang: { value: 'L', help: 'The language of the file and of the answer, such as es or zh' },
    budget: BUDGET_FLAG,
  },
  async run(call): Promise<ExitStatus> {
    const [show, language, budget] = [
      viewsOf(call),
      languageOf(call),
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
          `Solving: ${((100 * steps) / budget).toFixed(1)}% of the budget used. Ctrl-C stops.`,
        ),
    });
    const answer = call.has('json')
      ? asJson(example, analysis, call)
      : await asViews(example, analysis, call);
    const problems = [...answer.problems, ...checkExpects(example, analysis)];
    progress.clear();
    print(answer.text);
    if (answer.outOfBudget) {
      note(
        `payoff: The search used up its ${budget.toLocaleString('en')}-step budget, so the answer is incomplete. Raise it with --budget or PAYOFF_BUDGET.`,
      );
    }
    if (problems.length > 0) throw contentError(input.file, problems);
    return 0;
  },
};

function viewsOf(call: Call): View[] | undefined {
  const other = ['html', 'show'].find((flag) => call.has(flag));
  if (call.has('json') && other)
    throw new UsageError(`--json and --${other} both choose the output. Keep one.`);
  return call
    .value('show')
    ?.split(',')
    .map((name) => {
      const view = VIEWS.find((view) => view === name.trim());
      if (view) return view;
      const meant = nearest(name, VIEWS);
      throw new UsageError(
        `"${name}" is not a view. ${meant ? `Did you mean "${meant}"?` : `The views are ${VIEWS.join(', ')}.`}`,
      );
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
  const { renderText, viewProblems } = await import('../answer-text.ts');
  const problems = viewProblems(example, analysis);
  if (call.has('show') && problems[0]) throw new UsageError(problems[0].message);
  const options = { language: languageOf(call), all: call.has('all') };
  if (call.has('html')) {
    const { renderPage } = await import('../answer-page.ts');
    return { text: renderPage(example, analysis, options), problems };
  }
  const columns = terminalWidth();
  const width = columns && Math.min(columns, 100);
  return { text: inert(renderText(example, analysis, { ...options, width })), problems };
}
