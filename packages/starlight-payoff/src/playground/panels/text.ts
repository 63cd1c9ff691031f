import type { Editor } from '../editor.ts';

const FEWEST_ROWS = 5;
const MOST_ROWS = 18;

export function connectText(editor: Editor): void {
  const area = editor.part<HTMLTextAreaElement>('text');
  area.addEventListener('input', () => editor.type(area.value, area));
  editor.watch(() => {
    const { text } = editor.draft;
    if (!editor.isTyping(area)) area.value = text;
    area.rows = Math.max(FEWEST_ROWS, text.split('\n', MOST_ROWS).length);
  });
}
