import { IssueError, Lines, RULES, word, type Issue } from '@payoffwiki/messages';
import type { Strings } from '@payoffwiki/render';
import type { Root } from 'mdast';
import type { Processor } from 'unified';
import type { VFile } from 'vfile';
import { asTyped } from './as-typed.ts';
import { draw } from './draw.ts';
import type { Examination } from './examination.ts';
import { examine } from './examine.ts';
import { checkNestingOfTree, checkText } from './limits.ts';
import { hostGuard } from './parse/host-guard.ts';
import { parseMarkdown } from './parse/parse-markdown.ts';
import { mathSyntax } from './syntax/math.ts';
import { Textbook } from './textbook/textbook.ts';
import { withoutMark } from './typed.ts';
import { withoutSilenced } from './wrong-math/silenced.ts';

/** What differs from page to page. `file.data.payoff` may hold it, for one processor to serve many. */
export interface PageOptions {
  /** The page's language tag. The default is `en`. */
  readonly language?: string | undefined;
  /** For a translation, the Markdown of the article that it was translated from. */
  readonly source?: string | undefined;
  /** The language tag of `source`. The default is `en`. */
  readonly sourceLanguage?: string | undefined;
  /** Interface strings, for a language that is not built in. */
  readonly strings?: Strings | undefined;
  /** The address of a playground, which each table then links to. */
  readonly playground?: string | undefined;
  /** TeX macros for every formula, as KaTeX takes them. `rehypePayoffMath` uses them too. */
  readonly macros?: Readonly<Record<string, string>> | undefined;
}

export interface Options extends PageOptions {
  /** The most steps that the solver may take on one question. */
  readonly budget?: number | undefined;
  /**
   * Reports every formula that KaTeX cannot typeset, as `bad-math`. This is the default with
   * `payoffMarkdown`. Otherwise the host may have its own macros or MathJax, and formulas are its business.
   */
  readonly allFormulas?: boolean | undefined;
  /** Also warns of wrong arithmetic and algebra in formulas, as the rule `wrong-math`. */
  readonly wrongMath?: boolean | undefined;
  /** Fails the run on an error, for hosts such as Astro that ignore a file's messages. */
  readonly throwOnError?: boolean | undefined;
}

declare module 'vfile' {
  interface DataMap {
    payoff: PageOptions;
  }
}

/** Turns `payoff` blocks into solved tables and claims into answers. Only an error is a fatal message. */
export function remarkPayoff(
  this: Processor,
  settings?: Options | null,
): (tree: Root, file: VFile) => void {
  const syntax = (this.data().micromarkExtensions ??= []);
  syntax.push(hostGuard);
  (this.data().toMarkdownExtensions ??= []).push(asTyped);
  return (tree, file) => {
    const options = { ...settings, ...file.data.payoff };
    const { language = 'en', strings, playground, macros } = options;
    file.data.payoff = { ...file.data.payoff, language, macros };
    const text = withoutMark(String(file));
    const hasPreset = syntax.includes(mathSyntax);
    const allFormulas = options.allFormulas ?? hasPreset;
    const { examination, source } = examineFile(tree, text, { ...options, allFormulas }, hasPreset);
    const lines = new Lines(text);
    const issues = withoutSilenced(examination.issues, tree);
    const messages = issues.map((issue) => report(issue, file, lines, language));
    const errors = messages.filter(({ fatal }) => fatal);
    if (options.throwOnError && errors[0]) {
      const all = errors.map(({ line, column, ruleId, reason }) => {
        return `${file.path ? `${file.path}:` : ''}${line}:${column}: ${ruleId}: ${reason}`;
      });
      throw new Error(all.join('\n'), { cause: errors[0] });
    }
    draw(tree, examination, { language, strings, playground });
    numbersOf(examination, source)?.draw(tree, { language });
  };
}

/** The plugin aligns no paragraphs, so a translation's boxes without ids go by their order. */
function numbersOf(
  { outline }: Examination,
  source: Examination | undefined,
): Textbook | undefined {
  const whole = [{ start: 0, end: Infinity }];
  const pairs = [{ source: whole, translation: whole }];
  const original = source?.outline && { textbook: new Textbook(source.outline), pairs };
  return outline && new Textbook(outline, original);
}

function report(
  issue: Issue,
  file: VFile,
  lines: Lines,
  language: string,
): VFile['messages'][number] {
  const point = (offset: number) => ({ ...lines.pointAt(offset), offset });
  const place = { start: point(issue.start), end: point(issue.end) };
  const about = { place, ruleId: issue.rule, source: 'remark-payoff' };
  const fatal = RULES[issue.rule].severity === 'error';
  return Object.assign(file.message(word(issue.message, language), about), { fatal });
}

function examineFile(
  tree: Root,
  text: string,
  options: Options,
  hasPreset: boolean,
): { examination: Examination; source?: Examination | undefined } {
  const { language, budget, macros, wrongMath, allFormulas } = options;
  try {
    checkText(text);
    checkNestingOfTree(tree);
    const source = examineSource(options);
    const examination = examine(tree, text, {
      language,
      source,
      budget,
      macros,
      wrongMath,
      hostTypesets: !allFormulas,
      textbook: hasPreset ? {} : undefined,
    });
    return { examination, source };
  } catch (error) {
    if (!(error instanceof IssueError)) throw error;
    const issues = [error.issue];
    return { examination: { blocks: [], claims: [], judged: [], issues, issuesAt: new Map() } };
  }
}

function examineSource({
  source,
  sourceLanguage,
  budget,
  macros,
}: Options): Examination | undefined {
  if (source === undefined) return undefined;
  const text = withoutMark(source);
  try {
    return examine(parseMarkdown(text), text, {
      language: sourceLanguage,
      budget,
      macros,
      textbook: {},
    });
  } catch (error) {
    // A place in the source means nothing in this file.
    throw error instanceof IssueError
      ? new IssueError({ ...error.issue, start: 0, end: 0 })
      : error;
  }
}
