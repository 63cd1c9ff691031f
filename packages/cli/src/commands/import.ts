import { writeBlock, type AnyExample } from '@payoffwiki/notation';
import { decodeText } from '@payoffwiki/notation/internal';
import { importFolder, importTranslation, isFolder } from '../catalogs.ts';
import { ENCODING_FLAG, type Call, type Command, type ExitStatus } from '../command.ts';
import { catalogFormatOf, gameFormatOf, HEAD_LENGTH, isWikitext } from '../formats.ts';
import { anyGameIn, readingOf } from '../game.ts';
import { decodeInput, readRawInput } from '../input.ts';
import { FILE_LANGUAGE_FLAG } from '../language.ts';
import { deliverNotes, notesIn } from '../notes.ts';
import { deliver, OUTPUT_FLAGS } from '../output.ts';
import { importWikiPage, WIKI_FLAGS } from '../wikitext.ts';

export const command: Command = {
  summary: { key: 'help.import' },
  operands: ['FILE'],
  flags: { lang: FILE_LANGUAGE_FLAG, encoding: ENCODING_FLAG, ...WIKI_FLAGS, ...OUTPUT_FLAGS },
  async run(call) {
    if (isFolder(call.operands[0]!)) return importFolder(call.operands[0]!, call);
    const raw = await readRawInput(call.operands[0]!);
    // A PO or XLIFF file declares its own encoding, so it goes on as bytes.
    const head = await decodeText(raw.bytes.subarray(0, HEAD_LENGTH), 'utf-8');
    const format = catalogFormatOf(raw.file, head.text);
    if (format) return importTranslation(raw, format, call);

    const input = await decodeInput(raw, call);
    const isWikiPage = call.has('split') || call.has('wiki') || isWikitext(input.file, input.text);
    if (isWikiPage && !input.kind) return importWikiPage(input, call);
    const reading = readingOf(input, call);
    const toGameFile = gameFormatOf(call.value('out') ?? '') === 'payoff';
    const notes = toGameFile ? undefined : await notesIn(input, reading, call);
    if (notes) return deliverNotes(notes, input.file, call);
    return deliverBlock(await anyGameIn(input, call, reading), !toGameFile, call);
  },
};

async function deliverBlock(example: AnyExample, fenced: boolean, call: Call): Promise<ExitStatus> {
  const block = writeBlock(example);
  await deliver(fenced ? `\`\`\`payoff\n${block}\`\`\`\n` : block, call);
  return 0;
}
