import { TREE_VIEWS, type AnyExample, type Example, type TreeExample } from '@payoffwiki/notation';
import { exampleIssues, TABLE_VIEWS, viewMisfit, type Solved } from '@payoffwiki/claims';
import { nearest, sentences, type Message } from '@payoffwiki/messages';
import { analyse, type Analysis, type SolveOptions } from '@payoffwiki/solver';
import { analyseTree } from '@payoffwiki/solver/tree';
import { Budget } from '@payoffwiki/solver/internal';
import { answerJson, treeAnswerJson } from '../answer-json.ts';
import {
  BUDGET_FLAG,
  budgetOf,
  commas,
  ENCODING_FLAG,
  UsageError,
  type Call,
  type Command,
  type ExitStatus,
} from '../command.ts';
import { anyGameIn } from '../game.ts';
import { faultsIn, readInput } from '../input.ts';
import { inert, inertJson, note, print } from '../print.ts';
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
    encoding: ENCODING_FLAG,
    budget: BUDGET_FLAG,
  },
  async run(call): Promise<ExitStatus> {
    const other = ['html', 'show'].find((flag) => call.has(flag));
    if (call.has('json') && other)
      throw new UsageError({ key: 'usage.twoOutputs', values: { flag: `--${other}` } });
    const budget = new Budget({ budget: budgetOf(call) }).limit;
    const input = await readInput(call.operands[0]!, call);
    const read = await anyGameIn(input, call);
    const progress = startProgress();
    const options: SolveOptions = {
      budget,
      onProgress: (steps) =>
        progress.show(
          call.word({
            key: 'report.solving',
            values: { percent: ((100 * steps) / budget).toFixed(1) },
          }),
        ),
    };
    const { answer, example, analysis } =
      'tree' in read ? await solveTree(read, options, call) : await solveTable(read, options, call);
    // JSON draws no views, so none can fail to fit.
    const judged = call.has('json') ? { ...example, show: [] } : example;
    const issues = exampleIssues(judged, analysis, input.text);
    progress.clear();
    print(answer.text);
    if (answer.outOfBudget) {
      const values = { budget: { amount: budget } };
      note(`payoff: ${call.word({ key: 'report.outOfBudget', values })}`);
    }
    if (issues.length > 0) throw faultsIn(input, issues);
    return 0;
  },
};

async function solveTable(read: Example, options: SolveOptions, call: Call) {
  const show = viewsOf(call, TABLE_VIEWS);
  const example = show ? { ...read, show, showAt: undefined } : withSolution(read);
  const analysis = analyse(example.game, options);
  const answer = call.has('json')
    ? asJson(example, analysis, call)
    : await asViews(example, analysis, call);
  return { answer, example, analysis };
}

async function solveTree(read: TreeExample, options: SolveOptions, call: Call) {
  const analysis = analyseTree(read.tree, options);
  if (call.has('json')) {
    const { text, outOfBudget } = treeAnswerJson(read, analysis, call.has('all'));
    return { answer: { text: inertJson(text), outOfBudget }, example: read, analysis };
  }
  const chosen = viewsOf(call, TREE_VIEWS);
  // A tree with free letters has no one solution. It is still drawn, and its claims are judged.
  const unsolved = !chosen && viewMisfit('solution', read, analysis);
  if (unsolved) note(`payoff: ${call.word(unsolved)}`);
  const show = chosen ?? (unsolved ? read.show : [...new Set([...read.show, 'solution' as const])]);
  const example = { ...read, show, showAt: chosen ? undefined : read.showAt };
  return { answer: await asViews(example, analysis, call), example, analysis };
}

function viewsOf<Name extends string>(call: Call, views: readonly Name[]): Name[] | undefined {
  return call
    .value('show')
    ?.split(',')
    .map((name) => {
      const view = views.find((view) => view === name.trim());
      if (view) return view;
      const meant = nearest(name, views);
      const advice: Message = meant
        ? { key: 'common.didYouMean', values: { name: meant } }
        : { key: 'usage.views', values: { views: commas(views) } };
      throw new UsageError(sentences({ key: 'usage.notAView', values: { name } }, advice));
    });
}

/** A block may keep its answer from the reader, but whoever runs `solve` has asked for it. */
function withSolution(example: Example): Example {
  const view = example.letters?.free.length ? 'cases' : 'solution';
  return example.show.includes(view) ? example : { ...example, show: [...example.show, view] };
}

interface Answer {
  readonly text: string;
  /** Set where the text does not say so in words. */
  readonly outOfBudget?: boolean;
}

function asJson(example: Example, analysis: Analysis, call: Call): Answer {
  const { text, outOfBudget } = answerJson(example, analysis, call.has('all'));
  return { text: inertJson(text), outOfBudget };
}

async function asViews(
  example: AnyExample,
  analysis: Solved['analysis'],
  call: Call,
): Promise<Answer> {
  for (const view of call.has('show') ? example.show : []) {
    const misfit = viewMisfit(view, example, analysis);
    if (misfit) throw new UsageError(misfit);
  }
  const options = { language: call.language, all: call.has('all') };
  if (call.has('html')) {
    const { renderPage } = await import('../html-views.ts');
    return { text: renderPage(example, analysis, options) };
  }
  const { renderText } = await import('../text-views.ts');
  const { isTTY, columns } = process.stdout;
  const width = isTTY ? Math.min(columns || 80, 100) : undefined;
  return { text: inert(renderText(example, analysis, { ...options, width })) };
}
