import type { Strings } from '@payoffwiki/render';
import type { Root } from 'mdast';
import type { Parser, Processor } from 'unified';
import type { VFile } from 'vfile';
import { draw } from './draw.ts';
import type { Examination, Fault } from './examination.ts';
import { examine } from './examine.ts';
import { checkNestingOfTree, checkSize, checkText, TooLarge } from './limits.ts';
import { parseMarkdown } from './parse/parse-markdown.ts';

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
}

export interface Options extends PageOptions {
  /** The most steps that the solver may take on one question. */
  readonly budget?: number | undefined;
  /** Fails the run on an error, for hosts such as Astro that ignore a file's messages. */
  readonly throwOnError?: boolean | undefined;
}

declare module 'vfile' {
  interface DataMap {
    payoff: PageOptions;
  }
}

/** Turns `payoff` blocks into solved tables and claims into answers. Each error is a fatal message. */
export function remarkPayoff(
  this: Processor,
  settings?: Options | null,
): (tree: Root, file: VFile) => void {
  if (this.parser) this.parser = sparing(this.parser);
  return (tree, file) => {
    const options = { ...settings, ...file.data.payoff };
    const { language = 'en', strings, playground } = options;
    const examination = examineFile(tree, String(file), options);
    const messages = examination.problems.map(({ message, line, column, rule }) => {
      const about = { place: { line, column }, ruleId: rule, source: 'remark-payoff' };
      return Object.assign(file.message(message, about), { fatal: true });
    });
    if (options.throwOnError && messages[0]) {
      const all = messages.map(({ name, ruleId, reason }) => `${name}: ${ruleId}: ${reason}`);
      throw new Error(all.join('\n'), { cause: messages[0] });
    }
    draw(tree, examination, { language, strings, playground });
  };
}

/** The host's parser would stall on a text that is past a limit. The transform then reports it. */
function sparing(parse: Parser): Parser {
  return (text, file) => {
    try {
      checkSize(text);
      checkText(text);
    } catch (error) {
      if (error instanceof TooLarge) return { type: 'root', children: [] };
      throw error;
    }
    return parse(text, file);
  };
}

function examineFile(tree: Root, text: string, options: Options): Examination {
  const { language, sourceLanguage, budget } = options;
  try {
    checkSize(text);
    checkText(text);
    checkNestingOfTree(tree);
    const sourceText = options.source === undefined ? undefined : withoutMark(options.source);
    const source =
      sourceText === undefined
        ? undefined
        : examine(parseMarkdown(sourceText), sourceText, { language: sourceLanguage, budget });
    return examine(tree, withoutMark(text), { language, source, budget });
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    const { line, message } = error;
    const fault: Fault = { line, column: 1, rule: 'too-large', message, node: tree };
    return {
      blocks: [],
      claims: [],
      issues: [error.issue],
      issuesAt: new Map(),
      problems: [fault],
    };
  }
}

/** The parser's offsets leave out a byte-order mark. */
function withoutMark(text: string): string {
  return text.replace(/^\ufeff/, '');
}
