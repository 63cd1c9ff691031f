import { writeBlock } from '@payoffwiki/notation/internal';
import { catalogFormatOf, importTranslation } from '../catalogs.ts';
import type { Call, Command, ExitStatus } from '../command.ts';
import { gameFormatOf, gameIn, readInput, type Input } from '../input.ts';
import { FILE_LANGUAGE_FLAG, fileLanguageOf } from '../language.ts';
import { deliver, OUTPUT_FLAGS } from '../output.ts';
import { importWikiPage, isWikitext, WIKI_FLAGS } from '../wikitext.ts';

interface Importer {
  /** By the file's extension, or by its text where that says nothing. */
  readonly recognises: (input: Input, call: Call) => boolean;
  readonly run: (input: Input, call: Call) => Promise<ExitStatus>;
}

/** The first that recognises the input takes it. */
const IMPORTERS: readonly Importer[] = [
  { recognises: ({ file, text }) => !!catalogFormatOf(file, text), run: importTranslation },
  { recognises: isWikitext, run: importWikiPage },
  { recognises: () => true, run: importGame },
];

export const command: Command = {
  summary: { key: 'help.import' },
  operands: ['FILE'],
  flags: { lang: FILE_LANGUAGE_FLAG, ...WIKI_FLAGS, ...OUTPUT_FLAGS },
  run(call) {
    const input = readInput(call.operands[0]!);
    return IMPORTERS.find(({ recognises }) => recognises(input, call))!.run(input, call);
  },
};

async function importGame(input: Input, call: Call): Promise<ExitStatus> {
  const block = writeBlock(gameIn(input, fileLanguageOf(call)));
  const bare = gameFormatOf(call.value('out') ?? '') === 'payoff';
  await deliver(bare ? block : `\`\`\`payoff\n${block}\`\`\`\n`, call);
  return 0;
}
