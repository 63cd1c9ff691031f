import type { Message } from '@payoffwiki/messages';
import { readGame } from '@payoffwiki/notation';
import { decodeText } from '@payoffwiki/notation/internal';
import type { Source } from './draft.ts';
import { formatOf, takeIn } from './intake.ts';

/** A file that is no game at all, such as a workbook, is refused, so that the open game stays. */
export async function readFile(
  name: string,
  bytes: Uint8Array,
  language: string,
): Promise<Source | { readonly refusal: Message }> {
  const { text, notices } = await decodeText(bytes);
  const source = takeIn(text, formatOf(name), language);
  const [first] = readGame(source.text, { format: source.format, language }).issues;
  if (first?.message.key.startsWith('file.')) return { refusal: first.message };
  return { ...source, fileNotices: notices.map(({ message }) => forBrowser(message)) };
}

/** The command's messages offer `--encoding`, which a browser lacks. */
function forBrowser(message: Message): Message {
  switch (message.key) {
    case 'encoding.guessed':
      return { key: 'site.encodingGuessed', values: message.values };
    case 'encoding.badBytes':
      return { key: 'site.encodingBadBytes', values: message.values };
    default:
      return message;
  }
}
