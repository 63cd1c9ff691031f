// Plants faults. It shares no code with the rule: it turns simple TeX into JavaScript, and runs that.
import { runInNewContext } from 'node:vm';

const BREAK =
  /(=|\\\\|,\s|,$|\\q?quad|\\(?:begin|end)\{(?:align|gather|split)\w*\*?\}|<|>|\\(?:approx|[lg]eq?)\b)/;
const NUMBER = /\d+(?:\.\d+)?/g;

/** Each letter gets a value from its name. Undefined for anything but plain algebra. */
function valueOf(tex: string): number | undefined {
  let code = tex
    .replace(/\\left|\\right|\\[,;! ]|&|[.,]\s*$/g, ' ')
    .replace(/\\cdot|\\times/g, '*')
    .replace(/\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}/g, '(($1)/($2))')
    .replace(
      /(?:\\(?:alpha|beta|gamma|delta|epsilon|theta|lambda|mu|sigma)|(?<![\\a-z])[a-z](?![a-z]{2}))(?:_\w)?/g,
      (name) => {
        const hash = Buffer.from(name).reduce((sum, byte) => (sum * 31 + byte) % 97, 0);
        return `(${(hash + 3) / 101})`;
      },
    );
  if (!/^[\d\s.+\-*/^(){}]+$/.test(code)) return undefined;
  code = code
    .replace(/\{/g, '(')
    .replace(/\}/g, ')')
    .replace(/\s+/g, '')
    .replace(/(?<=[\d)])\(|(?<=\))(?=\d)/g, '*$&')
    .replace(/(?<=^|\()-/g, '0-')
    .replace(/\^/g, '**');
  try {
    const value: unknown = runInNewContext(code);
    return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

const isClose = (a: number, b: number) =>
  Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b));
const hasLetters = (tex: string) =>
  /[a-z]/.test(tex.replace(/\\(?:[dt]?frac|cdot|times|left|right)/g, ''));

/** Each number with its last digit changed by one, and each plus or minus swapped. */
function slips(side: string): string[] {
  const put = (at: number, text: string) => side.slice(0, at) + text + side.slice(at + 1);
  const digits = [...side.matchAll(NUMBER)]
    .filter(({ index }) => side[index - 1] !== '_')
    .map(({ 0: number, index }) =>
      put(index + number.length - 1, String(Number(number.at(-1)) + 1).replace('10', '8')),
    );
  const signs = [...side.matchAll(/[-+]/g)].map(({ 0: sign, index }) =>
    put(index, sign === '+' ? '-' : '+'),
  );
  return [...digits, ...signs];
}

export interface Planted {
  readonly kind: 'Arithmetic' | 'Rewriting';
  readonly tex: string;
}

/** Every slip that makes a true link of the formula false. */
export function plant(tex: string): Planted[] {
  const pieces = tex.split(BREAK);
  return pieces.flatMap((piece, at): Planted[] => {
    const startsLine = pieces[at - 2] === '\\\\' && /^[\s&]*$/.test(pieces[at - 1]!);
    const places = [startsLine ? at - 3 : at - 1, at + 1];
    const sides = places.map((place) => pieces[place] ?? '');
    const [left, right] = piece === '=' ? sides.map(valueOf) : [];
    if (left === undefined || right === undefined || !isClose(left, right)) return [];
    const kind = sides.some(hasLetters) ? 'Rewriting' : 'Arithmetic';
    if (kind === 'Rewriting' && !startsLine) return [];
    return places.flatMap((place) =>
      slips(pieces[place]!)
        .filter((slip) => !isClose(valueOf(slip) ?? left, left))
        .map((slip) => ({ kind, tex: pieces.with(place, slip).join('') })),
    );
  });
}
