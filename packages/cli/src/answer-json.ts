import { casesJson } from '@payoffwiki/claims';
import { refusalMessage } from '@payoffwiki/claims';
import { CallError } from '@payoffwiki/messages';
import { writeGame, type Example, type TreeExample } from '@payoffwiki/notation';
import { OutOfBudget, type Analysis } from '@payoffwiki/solver';
import { solutionJson } from '@payoffwiki/solver/internal';
import { Refused, treeJson, type TreeAnalysis } from '@payoffwiki/solver/tree';

export interface JsonAnswer {
  readonly text: string;
  readonly outOfBudget: boolean;
}

/** The document of `solve --json`. Where the budget ends before any answer, it holds the game. */
export function answerJson(example: Example, analysis: Analysis, all: boolean): JsonAnswer {
  if (example.letters?.free.length)
    return { text: layOut(casesJson(example), ''), outOfBudget: false };
  try {
    const solution = solutionJson(analysis, { all });
    return { text: layOut(solution, ''), outOfBudget: solution.incomplete === 'budget' };
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    const game = JSON.parse(writeGame({ ...example, title: undefined }, 'json').text) as object;
    const unsolved = { ...game, complete: false, incomplete: 'budget', equilibria: [] };
    return { text: layOut(unsolved, ''), outOfBudget: true };
  }
}

/** The same for a tree. */
export function treeAnswerJson(
  example: TreeExample,
  analysis: TreeAnalysis,
  all: boolean,
): JsonAnswer {
  if (example.letters?.free.length) throw new CallError({ key: 'refused.letters' });
  try {
    const solution = treeJson(analysis, { all });
    return { text: layOut(solution, ''), outOfBudget: solution.incomplete === 'budget' };
  } catch (error) {
    throw error instanceof Refused ? new CallError(refusalMessage(error.refusal, example)) : error;
  }
}

/** Indented JSON, with each mix and each row of payoffs on one line. */
function layOut(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).map(
      ([key, field]) => `${inner}"${key}": ${layOut(field, inner)}`,
    );
    return `{\n${fields.join(',\n')}\n${indent}}`;
  }
  const items = value.map((item) => layOut(item, inner));
  const flat = value.every((item) => typeof item !== 'object');
  return flat ? `[${items.join(', ')}]` : `[\n${inner}${items.join(`,\n${inner}`)}\n${indent}]`;
}
