import { content } from 'micromark-core-commonmark';
import { factorySpace } from 'micromark-factory-space';
import { markdownLineEnding } from 'micromark-util-character';
import type { Construct, State, Token, TokenizeContext } from 'micromark-util-types';

const DOLLAR = 36;
const BACKSLASH = 92;

/**
 * A formula that opens with `$$` at the start of a line, and ends at the next `$$` wherever that
 * stands, as in Pandoc and Jupyter. remark-math's own drops the text after the opening, and runs on
 * until `$$` stands alone on a line. This one gives the same tokens.
 */
export const mathBlock: Construct = {
  name: 'mathBlock',
  concrete: true,
  tokenize(effects, ok, nok) {
    const prefix = this.events.at(-1)?.[1];
    const indent = prefix?.type === 'linePrefix' ? this.sliceSerialize(prefix, true).length : 0;
    let size = 0;
    let isFirstLine = true;
    const closing = closingFence(() => size);

    const opening: State = (code) => {
      if (code === DOLLAR) {
        size++;
        effects.consume(code);
        return opening;
      }
      if (size < 2) return nok(code);
      effects.exit('mathFlowFenceSequence');
      effects.exit('mathFlowFence');
      return factorySpace(effects, between, 'whitespace')(code);
    };
    const between: State = (code) => {
      if (code === null || markdownLineEnding(code)) return lineEnd(code);
      // With another dollar sign on the first line, this is a paragraph that starts with a formula.
      if (code === DOLLAR)
        return isFirstLine ? nok(code) : effects.attempt(closing, after, run)(code);
      effects.enter('mathFlowValue');
      return tex(code);
    };
    const run: State = (code) => {
      effects.enter('mathFlowValue');
      return dollars(code);
    };
    const dollars: State = (code) => {
      if (code !== DOLLAR) return tex(code);
      effects.consume(code);
      return dollars;
    };
    const tex: State = (code) => {
      if (code === null || code === DOLLAR || markdownLineEnding(code)) {
        effects.exit('mathFlowValue');
        return between(code);
      }
      effects.consume(code);
      return code === BACKSLASH ? escaped : tex;
    };
    const escaped: State = (code) => {
      if (code !== DOLLAR && code !== BACKSLASH) return tex(code);
      effects.consume(code);
      return tex;
    };
    const lineEnd: State = (code) => {
      if (this.interrupt) return paragraphHasOpenFormula(this) ? nok(code) : ok(code);
      isFirstLine = false;
      if (code === null) return after(code);
      return effects.attempt(nextLine, effects.attempt(closing, after, lineStart), after)(code);
    };
    const lineStart: State = (code) =>
      indent ? factorySpace(effects, between, 'linePrefix', indent + 1)(code) : between(code);
    const after: State = (code) => {
      effects.exit('mathFlow');
      // Text after the closing signs starts a paragraph.
      return code === null || markdownLineEnding(code)
        ? ok(code)
        : effects.attempt(content, ok)(code);
    };
    return (code) => {
      effects.enter('mathFlow');
      effects.enter('mathFlowFence');
      effects.enter('mathFlowFenceSequence');
      return opening(code);
    };
  },
};

function closingFence(openingSize: () => number): Construct {
  return {
    partial: true,
    tokenize(effects, ok, nok) {
      let size = 0;
      const start: State = (code) => {
        effects.enter('mathFlowFence');
        effects.enter('mathFlowFenceSequence');
        return sequence(code);
      };
      const sequence: State = (code) => {
        if (code === DOLLAR) {
          size++;
          effects.consume(code);
          return sequence;
        }
        if (size < openingSize()) return nok(code);
        effects.exit('mathFlowFenceSequence');
        effects.exit('mathFlowFence');
        return factorySpace(effects, ok, 'whitespace')(code);
      };
      return factorySpace(effects, start, 'linePrefix');
    },
  };
}

/** Fails where the quotation or the list that holds the formula ends. */
const nextLine: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    return (code) => {
      effects.enter('lineEnding');
      effects.consume(code);
      effects.exit('lineEnding');
      return (next) => (this.parser.lazy[this.now().line] ? nok(next) : ok(next));
    };
  },
};

const ESCAPE_OR_CODE = /\\.|`[^`]*`/g;
/** For each line of a paragraph that was looked at, whether a formula is open at its end. */
const openAfter = new WeakMap<Token, boolean>();

/** After "so $$" in a paragraph, a `$$` at the start of a line closes that formula and opens none. */
function paragraphHasOpenFormula(context: TokenizeContext): boolean {
  const unseen: Token[] = [];
  let line = context.events.findLast(([, token]) => token.type === 'chunkContent')?.[1];
  for (; line && !openAfter.has(line); line = line.previous) unseen.push(line);
  let isOpen = line !== undefined && openAfter.get(line)!;
  for (const next of unseen.reverse()) {
    const signs =
      context
        .sliceSerialize(next)
        .replace(ESCAPE_OR_CODE, ' ')
        .match(/\${2,}/g) ?? [];
    if (signs.length % 2 === 1) isOpen = !isOpen;
    openAfter.set(next, isOpen);
  }
  return isOpen;
}
