import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examine, parseMarkdown, walk } from '../../packages/remark-payoff/dist/internal.js';

export interface Sample {
  readonly file: string;
  readonly tex: string;
}

/** The formulas of `.md` pages, and of `.jsonl` files with one `{ "tex": … }` a line. */
export function formulasIn(folder: string): Sample[] {
  return globSync('**/*.{jsonl,md}', { cwd: folder })
    .sort()
    .flatMap((file) => {
      const text = readFileSync(join(folder, file), 'utf8');
      const formulas = file.endsWith('.md') ? formulasOfPage(text) : formulasOfLines(text);
      return formulas.map((tex) => ({ file, tex }));
    });
}

const formulasOfLines = (text: string) =>
  text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => (JSON.parse(line) as { tex: string }).tex);

function formulasOfPage(text: string): string[] {
  const found: string[] = [];
  walk(parseMarkdown(text), (node) => {
    if (node.type === 'math' || node.type === 'inlineMath') found.push(node.value);
  });
  return found;
}

/** The formula stands alone on its page, so no words around it can excuse it. */
export function judge(tex: string): { alarms: number; isJudged: boolean } {
  const { issues, judged } = examine(
    { type: 'root', children: [{ type: 'math', value: tex }] },
    tex,
    {
      wrongMath: true,
    },
  );
  return {
    alarms: issues.filter(({ rule }) => rule === 'wrong-math').length,
    isJudged: judged.length > 0,
  };
}
