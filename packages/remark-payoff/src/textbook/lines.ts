import { idOf } from './syntax.ts';

/** A part of a displayed formula that can carry a number: a row of `align`, or else all of it. */
export interface Line {
  /** Where its `\tag` belongs. */
  end: number;
  /** Without labels, tags, comments, environments and spaces. */
  tex: string;
  readonly labels: string[];
  tag?: string;
  /** LaTeX numbers it even without a label. */
  isCounted: boolean;
}

const GROUP = String.raw`\{((?:[^{}]|\{[^{}]*\})*)\}`;
const TOKEN = new RegExp(
  String.raw`%.*|\\(begin|end|label|tag)\*?\s*${GROUP}|\\[a-zA-Z]+|\\[^]|\S`,
  'g',
);
const NUMBERING = /^(?:equation|align|alignat|gather)\*?$/;
const ONE_BLOCK = /^(\s*\\begin\{)(align|gather)ed\}((?:(?!\\end\{\2ed\})[^])*)\\end\{\2ed\}\s*$/;

/** `aligned` has room for one number. With several labels, the author means `align`. */
export function withRoomForLabels(tex: string): string {
  return tex.split('\\label').length > 2 ? tex.replace(ONE_BLOCK, '$1$2*}$3\\end{$2*}') : tex;
}

export function linesOf(tex: string): Line[] {
  const whole = newLine(false, tex.length);
  if (!/\\(?:begin|label|tag)|%/.test(tex)) return [{ ...whole, tex: tex.replace(/\s+/g, '') }];
  const rows: Line[] = [];
  let [line, depth, environment] = [whole, 0, ''];
  for (const { 0: token, 1: command, 2: argument = '', index } of tex.matchAll(TOKEN)) {
    if (command === 'begin' || token === '{') depth++;
    if (command === 'end' || token === '}') depth--;
    const opens = command === 'begin' && depth === 1 && NUMBERING.test(argument);
    const closes = command === 'end' && depth === 0 && line !== whole;
    const breaks = token === '\\\\' && depth === 1 && /^(?:align|gather)/.test(environment);
    if (opens || closes || breaks) {
      const isBlankEnd = closes && line.tex === '' && line.labels.length === 0;
      if (!opens && !isBlankEnd) rows.push({ ...line, end: index });
      if (!breaks) environment = opens ? argument : '';
      line = closes ? whole : newLine(!environment.endsWith('*'), index);
    } else if (command === 'label') line.labels.push(idOf(argument));
    else if (command === 'tag') line.tag = argument.trim();
    else if (token === '\\nonumber' || token === '\\notag') line.isCounted = false;
    else if (!command && !token.startsWith('%')) line.tex += token;
  }
  if (rows.length === 0 || whole.tag !== undefined) return [...rows, whole];
  rows.at(-1)!.labels.push(...whole.labels);
  return rows;
}

function newLine(isCounted: boolean, end: number): Line {
  return { end, tex: '', labels: [], isCounted };
}
