import { viewMisfit } from '@payoffwiki/claims';
import { writeBlock, type AnyExample } from '@payoffwiki/notation';
import type { Element } from 'hast';
import { viewBlocks } from './draw-views.ts';
import { eitherScene, type AnyAnalysis } from './either-scene.ts';
import { HtmlWriter } from './html/blocks.ts';
import { h } from './html/element.ts';
import { inlineToHast, type MathOutput } from './html/inline.ts';
import { MOST_CELLS } from './parts/left-out.ts';
import { cellCount, type ViewOptions } from './scene.ts';

export interface RenderOptions extends ViewOptions {
  /** The element's own id, for links. The default is the block's `id`. */
  readonly id?: string | undefined;
  /** Starts every other id, and must differ between the examples of a page. Unset, none is made. */
  readonly idPrefix?: string | undefined;
  /** The address of a playground, which the example then links to. */
  readonly playground?: string | undefined;
  /** Formulas in labels are left for rehype-katex (`tex`, the default), or set as Unicode (`plain`). */
  readonly math?: MathOutput | undefined;
}

/** The views that the example's `show` names, as one element. */
export function renderExample(
  example: AnyExample,
  analysis: AnyAnalysis,
  options: RenderOptions = {},
): Element {
  const scene = eitherScene(example, analysis, options);
  const { id = example.id, idPrefix, playground, math = 'tex' } = options;
  const writer = new HtmlWriter({
    math,
    idPrefix,
    equationsName: scene.words.text('view.equations'),
  });
  const views = writer.blocks(viewBlocks(scene));
  const size = 'tree' in example ? example.tree.nodes.length : cellCount(example.game);
  if (playground !== undefined && size <= MOST_CELLS) {
    const href = `${playground}#game=${encodeURIComponent(writeBlock(forPlayground(example, analysis)))}`;
    views.push(
      h(
        'p.open',
        { dataPagefindIgnore: '' },
        h('a', { href }, inlineToHast(scene.words.say('view.playground'), math)),
      ),
    );
  }
  // `not-content` keeps Starlight's prose styles off our tables and lists.
  return h('div', { className: ['payoff', 'not-content'], id }, views);
}

/** A reader opens a game to see it solved, and to change it. The author's checks would only be in the way. */
function forPlayground(example: AnyExample, analysis: AnyAnalysis): AnyExample {
  const solution = example.letters?.free.length && !('tree' in example) ? 'cases' : 'solution';
  const added = viewMisfit<AnyExample>(solution, example, analysis) ? [] : [solution];
  return { ...example, expects: [], show: [...new Set([...example.show, ...added])] } as AnyExample;
}
