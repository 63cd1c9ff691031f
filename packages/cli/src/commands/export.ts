import { writeGame, type GameFormat } from '@payoffwiki/notation';
import { catalogExporter } from '../catalogs.ts';
import {
  commas,
  ENCODING_FLAG,
  UsageError,
  type Call,
  type Command,
  type ExitStatus,
} from '../command.ts';
import { catalogFormatOf, gameFormatOf, wikiFormatOf } from '../formats.ts';
import { anyGameIn } from '../game.ts';
import { lessonExporter } from '../handouts.ts';
import { readInput } from '../input.ts';
import { FILE_LANGUAGE_FLAG } from '../language.ts';
import { deliver, OUTPUT_FLAGS } from '../output.ts';
import { note } from '../print.ts';
import { exportWikiPage } from '../wikitext.ts';

type Exporter = (path: string, call: Call) => Promise<ExitStatus>;

const EXPORTERS: Readonly<Record<string, Exporter>> = {
  nfg: gameExporter('nfg'),
  efg: gameExporter('efg'),
  latex: gameExporter('latex'),
  csv: gameExporter('csv'),
  tsv: gameExporter('tsv'),
  json: gameExporter('json'),
  payoff: gameExporter('payoff'),
  po: catalogExporter('po'),
  xliff: catalogExporter('xliff'),
  wikitext: exportWikiPage,
  markdown: lessonExporter('markdown'),
  html: lessonExporter('html'),
};

export const command: Command = {
  summary: { key: 'help.export' },
  operands: ['FILE'],
  flags: {
    to: { value: 'FORMAT', choices: Object.keys(EXPORTERS), help: { key: 'flag.exportTo' } },
    lang: FILE_LANGUAGE_FLAG,
    encoding: ENCODING_FLAG,
    ...OUTPUT_FLAGS,
  },
  run(call) {
    const out = call.value('out') ?? '';
    const named = gameFormatOf(out) ?? catalogFormatOf(out) ?? wikiFormatOf(out);
    const exporter = EXPORTERS[call.value('to') ?? named ?? (/\.html?$/i.test(out) ? 'html' : '')];
    if (exporter) return exporter(call.operands[0]!, call);
    const formats = commas(Object.keys(EXPORTERS));
    throw new UsageError({ key: 'usage.noTargetFormat', values: { formats } });
  },
};

function gameExporter(format: GameFormat): Exporter {
  return async (path, call) => {
    const example = await anyGameIn(await readInput(path, call), call);
    const { text, reasons } = writeGame(example, format);
    // Without a byte-order mark, Excel misreads accents and Chinese.
    const marked = call.has('out') && format.endsWith('sv') && /[^\0-~]/.test(text);
    await deliver(marked ? `\ufeff${text}` : text, call);
    for (const reason of reasons) note(`payoff: ${call.word(reason)}`);
    return 0;
  };
}
