import { word } from '@payoffwiki/messages';
import type { Root } from 'hast';
import rehypeKatex from 'rehype-katex';
import type { VFile } from 'vfile';
import { katexOptions } from './formulas/tex.ts';

/** rehype-katex with the settings that formulas are checked under, and its errors as `bad-math`. */
export function rehypePayoffMath(): (tree: Root, file: VFile) => void {
  return (tree, file) => {
    const earlier = file.messages.length;
    const alreadyReported = file.messages.some(({ ruleId }) => ruleId === 'bad-math');
    rehypeKatex(katexOptions(file.data.payoff?.macros))(tree, file);
    for (const { cause, place } of file.messages.splice(earlier)) {
      if (alreadyReported) continue;
      const reason = word(
        { key: 'formula.refused', values: { cause: (cause as Error).message } },
        file.data.payoff?.language,
      );
      file.message(reason, { place, ruleId: 'bad-math', source: 'remark-payoff' }).fatal = true;
    }
  };
}
