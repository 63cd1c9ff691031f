import { excerpt, type Issue, type Message } from '@payoffwiki/messages';
import katex from 'katex';
import { DEFINES_MACRO, katexOptions, parseTex, type Macros } from './tex.ts';

/** The issue's offsets are within the formula. A message quotes `typed`, where that differs. */
export type CheckTex = (tex: string, displayMode: boolean, typed?: string) => Issue | undefined;

/** KaTeX's tree takes hundreds of bytes a character. */
const LONGEST_FORMULA = 100_000;
/** KaTeX finds some errors in these only when it typesets. */
const JUDGED_WHEN_TYPESET = /\\(?:begin|middle)/;
const BARE_PERCENT = /(?<=\d)%|(?<=\d )%\s*$/;

/** Formulas recur across a wiki, and in every translation of a page. These passed, under these macros. */
const passed = { macros: '', formulas: new Set<string>() };
const MOST_REMEMBERED = 50_000;

/** Checks the formulas of one page, in order, since one may define a macro for the next. */
export function texChecker(macros: Macros = {}, hostTypesets = false): CheckTex {
  const options = katexOptions(macros);
  const shared = JSON.stringify(macros);
  let hasOwnMacros = DEFINES_MACRO.test(shared);
  const macrosNeedTypesetting = JUDGED_WHEN_TYPESET.test(shared);
  return (tex, displayMode, typed = tex) => {
    if (tex.length > LONGEST_FORMULA) return tooLarge(tex, { key: 'limit.formula' });
    if (passed.macros !== shared || passed.formulas.size >= MOST_REMEMBERED) {
      Object.assign(passed, { macros: shared, formulas: new Set() });
    }
    hasOwnMacros ||= DEFINES_MACRO.test(tex);
    const key = `${Number(displayMode)}${tex}`;
    if (!hasOwnMacros && passed.formulas.has(key)) return undefined;
    try {
      const mustTypeset = hasOwnMacros || macrosNeedTypesetting || JUDGED_WHEN_TYPESET.test(tex);
      (mustTypeset ? katex.renderToString : parseTex)(tex, { ...options, displayMode });
    } catch (error) {
      const isExcused = hostTypesets && mayBeRightElsewhere(error);
      return barePercent(tex) ?? (isExcused ? undefined : explain(error, typed));
    }
    const issue = barePercent(tex);
    if (!issue && !hasOwnMacros) passed.formulas.add(key);
    return issue;
  };
}

/** What no typesetter takes, whatever its macros: a broken claim, unpaired braces, a double script. */
const WRONG_ANYWHERE = /\\payoff$|^Expected '\}'|got '\}'|end of input|^Double /;

function mayBeRightElsewhere(error: unknown): boolean {
  return error instanceof katex.ParseError && !WRONG_ANYWHERE.test(error.rawMessage);
}

function tooLarge(tex: string, message: Message): Issue {
  return { rule: 'too-large', message, start: 0, end: tex.length };
}

function barePercent(tex: string): Issue | undefined {
  const start = tex.search(BARE_PERCENT);
  if (start < 0) return undefined;
  const range = { start, end: start + 1 };
  return {
    rule: 'bad-math',
    message: { key: 'formula.percent' },
    ...range,
    fix: [{ ...range, text: '\\%' }],
  };
}

/** By what KaTeX says of the cause. */
const ADVICE: readonly (readonly [RegExp, Message])[] = [
  [/\\payoff/, { key: 'formula.writeClaim', values: { example: '\\payoff{value = 20/7}' } }],
  [/not allowed: \\/, { key: 'formula.useMarkdown' }],
  [/sequence: \\(?:eq)?ref$/, { key: 'formula.noReferences', values: { tag: '\\tag{1}' } }],
  [
    /Undefined control/,
    { key: 'formula.checkSpelling', values: { text: '\\text{…}', name: '\\operatorname{…}' } },
  ],
  [/only in display mode/, { key: 'formula.display' }],
  [/Double (?:super|sub)script/, { key: 'formula.groupScripts', values: { example: 'x^{a^b}' } }],
  [/got '[#&]'/, { key: 'formula.escapeSign' }],
  [/function '\$'/, { key: 'formula.closeEach' }],
  [/right/, { key: 'formula.pairLeft' }],
  [/[{}]|end of input/i, { key: 'formula.pairBraces' }],
];

function explain(error: unknown, tex: string): Issue {
  // Anything else is KaTeX running out of stack.
  if (!(error instanceof katex.ParseError)) return tooLarge(tex, { key: 'limit.deepFormula' });
  const cause = error.rawMessage;
  const advice = ADVICE.find(([pattern]) => pattern.test(cause))?.[1] ?? { key: 'formula.correct' };
  const values = { formula: excerpt(tex).replace(/\s+/g, ' '), cause, advice };
  return {
    rule: 'bad-math',
    message: { key: 'formula.cannotTypeset', values },
    ...culprit(error, tex),
  };
}

/** An error that comes from a macro has no position, or one within the macro's own text. */
function culprit(error: katex.ParseError, tex: string): Pick<Issue, 'start' | 'end'> {
  const command = /: (\\[a-z]+)$/i.exec(error.rawMessage)?.[1];
  const hasPlace = error.length > 0 && error.position + error.length <= tex.length;
  if (hasPlace && (!command || tex.startsWith(command, error.position))) {
    return { start: error.position, end: error.position + error.length };
  }
  const start = command ? tex.indexOf(command) : -1;
  return start < 0 ? { start: 0, end: tex.length } : { start, end: start + command!.length };
}
