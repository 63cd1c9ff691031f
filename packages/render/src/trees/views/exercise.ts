import { judgeLine } from '@payoffwiki/claims';
import { writeBlock } from '@payoffwiki/notation';
import { paragraph, strong, type Block, type Inline } from '../../document.ts';
import { wordTreeClaim, wordTreeVerdict } from '../ask.ts';
import { orNote } from '../or-note.ts';
import { isTooLarge, pictureBlocks } from '../picture.ts';
import type { TreeScene } from '../scene.ts';
import { backwardInductionView } from './backward-induction.ts';
import { solutionView } from './solution.ts';
import { subgamesView } from './subgames.ts';

/** Reads whole without script. A script finds its parts as it does those of a table's exercise. */
export function exerciseView(scene: TreeScene): Block[] {
  const { example, words, medium } = scene;
  if (isTooLarge(scene)) return pictureBlocks(scene);
  const blocks = [
    paragraph(strong(words.say('exercise.title'))),
    group('board', pictureBlocks(scene, { withData: true })),
    group('tasks', [paragraph(words.say('tree.exercise'))]),
    ...questions(scene),
    group(
      'worked',
      hidden(scene, words.say('exercise.solution'), () => workedSolution(scene)),
    ),
  ];
  if (medium === 'terminal') return blocks;
  const data = { payoffExercise: writeBlock({ ...example, expects: [] }) };
  return [{ kind: 'group', name: 'exercise', data, blocks }];
}

function group(name: string, blocks: Block[]): Block {
  return { kind: 'group', name, blocks };
}

/** A terminal cannot fold, so there the answers are left out. */
function hidden({ medium }: TreeScene, summary: Inline, blocks: () => Block[]): Block[] {
  return medium === 'terminal' ? [] : [{ kind: 'fold', summary, blocks: blocks() }];
}

function questions(scene: TreeScene): Block[] {
  const { example, analysis, words } = scene;
  const asked = example.asks.flatMap((line, index): Block[] => {
    const judgement = judgeLine(line, example, analysis);
    // The checker reports such a line as an error.
    if (judgement.status === 'error') return [];
    const blocks = [
      paragraph([
        `${index + 1}. `,
        wordTreeClaim(example, words, judgement.claim, judgement.answer),
      ]),
      ...hidden(scene, words.say('ask.answer'), () => [
        paragraph(wordTreeVerdict(example, words, judgement)),
      ]),
    ];
    return [{ kind: 'group', name: 'ask', data: { ask: String(index) }, blocks }];
  });
  return asked.length > 0
    ? [group('asks', [paragraph(strong(words.say('ask.title'))), ...asked])]
    : [];
}

function workedSolution(scene: TreeScene): Block[] {
  const method = scene.analysis.perfectInformation() ? backwardInductionView : subgamesView;
  return [method, solutionView].flatMap((view) => orNote(scene, () => view(scene)));
}
