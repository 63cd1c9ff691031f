import type { Example, TreeExample, View } from '@payoffwiki/notation';
import { exampleIssues, viewMisfit } from '@payoffwiki/claims';
import { nearest, sentences, type Message } from '@payoffwiki/messages';
import { VIEW_NEEDS } from '@payoffwiki/notation/internal';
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
    const show = viewsOf(call);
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
      'tree' in read ? solveTree(read, options, call) : await solveTable(read, show, options, call);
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

async function solveTable(
  read: Example,
  show: View[] | undefined,
  options: SolveOptions,
  call: Call,
) {
  const example = show ? { ...read, show, showAt: undefined } : withSolution(read);
  const analysis = analyse(example.game, options);
  const answer = call.has('json')
    ? asJson(example, analysis, call)
    : await asViews(example, analysis, call);
  return { answer, example, analysis };
}

function solveTree(example: TreeExample, options: SolveOptions, call: Call) {
  if (!call.has('json'))
    throw new UsageError({ key: 'efg.needsTable', values: { file: call.operands[0]! } });
  const analysis = analyseTree(example.tree, options);
  const { text, outOfBudget } = treeAnswerJson(example, analysis, call.has('all'));
  return { answer: { text: inertJson(text), outOfBudget }, example, analysis };
}

function viewsOf(call: Call): View[] | undefined {
  const other = ['html', 'show'].find((flag) => call.has(flag));
  if (call.has('json') && other)
    throw new UsageError({ key: 'usage.twoOutputs', values: { flag: `--${other}` } });
  const views = Object.keys(VIEW_NEEDS) as View[];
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

async function asViews(example: Example, analysis: Analysis, call: Call): Promise<Answer> {
  for (const view of call.has('show') ? example.show : []) {
    const misfit = viewMisfit(view, example, analysis);
    if (misfit) throw new UsageError(misfit);
  }
  const options = { language: call.language, all: call.has('all') };
  if (call.has('html')) {
    const { renderPage } = await import('@payoffwiki/render');
    return { text: renderPage(example, analysis, options) };
  }
  // The main entry loads an HTML serialiser too, which takes longer than solving a small game.
  const { renderText } = await import('@payoffwiki/render/internal');
  const { isTTY, columns } = process.stdout;
  const width = isTTY ? Math.min(columns || 80, 100) : undefined;
  return { text: inert(renderText(example, analysis, { ...options, width })) };
}
