import type { Message } from '@payoffwiki/messages';
import type { Construct, Effects, Extension } from 'micromark-util-types';
import { tooLarge } from '../limits.ts';

const PAIRED = '*_~[]';
const MOST_PAIRED = 10_000;
const MOST_MARKS = 50_000;
/** Fewer marks than this cannot be slow, and are spared the cost of counting steps. */
const FEW_MARKS = 20;
const SPARE_STEPS = 2_000_000;
const STEPS_PER_CHARACTER = 10;

interface Meter {
  readonly offset: number;
  marks: number;
  paired: number;
  steps: number;
}

/** The parser makes new effects for each paragraph, heading and table cell. */
const meters = new WeakMap<Effects, Meter>();

const countMark: Construct = {
  // Tried only where the text would break anyway, so that it changes no parse.
  previous: () => false,
  tokenize(effects, _ok, nok) {
    return (code) => {
      const { offset } = this.now();
      const meter = meters.get(effects) ?? { offset, marks: 0, paired: 0, steps: 0 };
      if (++meter.marks === 1) meters.set(effects, meter);
      if (meter.marks === FEW_MARKS) countSteps(effects, meter);
      if (PAIRED.includes(String.fromCharCode(code!))) meter.paired++;
      const excess = excessOf(meter, offset);
      if (!excess) return nok(code);
      throw tooLarge(excess, { start: meter.offset, end: offset });
    };
  },
};

function countSteps(effects: Effects, meter: Meter): void {
  const { consume } = effects;
  effects.consume = (code) => {
    meter.steps++;
    return consume(code);
  };
}

function excessOf(meter: Meter, offset: number): Message | undefined {
  if (meter.paired > MOST_PAIRED) return { key: 'limit.pairedMarks' };
  if (meter.marks > MOST_MARKS) return { key: 'limit.marks' };
  const mostSteps = SPARE_STEPS + STEPS_PER_CHARACTER * (offset - meter.offset);
  return meter.steps > mostSteps ? { key: 'limit.openMarks' } : undefined;
}

/**
 * Matches nothing, and throws where the parser would turn quadratic: it searches a whole
 * paragraph for the partner of each mark. It must be the last extension, to be tried first.
 */
export const inlineMeter: Extension = {
  text: Object.fromEntries(
    Array.from(`${PAIRED}$\`<&\\`, (mark) => [mark.charCodeAt(0), countMark]),
  ),
};
