import type { Words } from '../interactive/words.ts';
import { Editor } from './editor.ts';
import { linkedGame } from './link.ts';
import { connectAddress } from './panels/address.ts';
import { connectArrivals } from './panels/arrivals.ts';
import { Grid } from './panels/grid.ts';
import { connectKind, FIRST_TABLE } from './panels/kind.ts';
import { connectLetters } from './panels/letters.ts';
import { Mixer } from './panels/mixer.ts';
import { connectOptions } from './panels/options.ts';
import { Players } from './panels/players.ts';
import { Problems } from './panels/problems.ts';
import { Results } from './panels/results.ts';
import { connectText } from './panels/text.ts';
import { connectToolbar, notify } from './panels/toolbar.ts';
import { Views } from './panels/views.ts';

export function startPlayground(root: HTMLElement): void {
  const words = JSON.parse(root.dataset['words']!) as Words;
  const linked = linkedGame(words.language);
  const editor = new Editor(root, words, linked?.source ?? { text: FIRST_TABLE });
  const grid = new Grid(editor);
  const problems = new Problems(editor, grid);
  const views = new Views(editor);
  const mixer = new Mixer(editor);
  connectKind(editor, root);
  connectLetters(editor);
  connectOptions(editor);
  new Players(editor);
  connectText(editor);
  connectToolbar(editor);
  connectArrivals(editor, grid);
  connectAddress(editor);
  new Results(editor, (result) => {
    if (result.issues.length > 0) problems.show(result.issues);
    views.offer(result.fitting);
    mixer.offer(result.equilibria);
  });
  if (linked?.isDamaged) notify(editor, 'damagedLink');
  // On a phone the solution should follow the grid closely.
  if (matchMedia('(max-width: 50rem)').matches)
    editor.part('views').closest('details')!.open = false;
  root.hidden = false;
}
