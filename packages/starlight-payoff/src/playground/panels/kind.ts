import { said } from '../../interactive/typeset.ts';
import type { Editor } from '../editor.ts';

export const FIRST_TABLE = `|   | A  | B  | C |
|---|----|----|---|
| 1 | 4  | -1 | 2 |
| 2 | -2 | 2  | 1 |
`;

const FIRST_TREE = `players: Ana, Ben

tree: Ana
  A -> 1, 3
  B -> Ben
    C -> 0, 0
    D -> 2, 1
`;

/** A tree is edited as text, so the style sheet hides the controls of a table while one is open. */
export function connectKind(editor: Editor, root: HTMLElement): void {
  editor.onPress('kind', () =>
    editor.change({ text: editor.kind === 'tree' ? FIRST_TABLE : FIRST_TREE }),
  );
  editor.watch(() => {
    const isTree = editor.kind === 'tree';
    root.dataset['kind'] = editor.kind;
    const key = isTree ? 'playground.newTable' : 'playground.newTree';
    editor.part('kind').replaceChildren(said(editor.wording, key));
    if (isTree) editor.part('text').closest('details')!.open = true;
  });
}
