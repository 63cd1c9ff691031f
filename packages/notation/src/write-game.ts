import { word, type Message } from '@payoffwiki/messages';
import { writeBlock } from './block/write-block.ts';
import type { Example } from './example.ts';
import { Fault } from './faults.ts';
import { writeCsv } from './formats/write-csv.ts';
import { writeJson } from './formats/write-json.ts';
import { writeLatex } from './formats/write-latex.ts';
import { writeNfg } from './formats/write-nfg.ts';
import { writeValues } from './letters/allowed.ts';
import type { GameFormat, Written, WrittenGame } from './reading.ts';
import { negated } from './table/table.ts';

const WRITERS: Readonly<Record<GameFormat, (example: Example) => Written>> = {
  payoff: (example) => ({ text: writeBlock(example), reasons: [] }),
  json: (example) => ({ text: writeJson(example), reasons: [] }),
  csv: (example) => ({ text: writeCsv(example, ','), reasons: [] }),
  tsv: (example) => ({ text: writeCsv(example, '\t'), reasons: [] }),
  nfg: writeNfg,
  latex: writeLatex,
};

/** A file that `readGame` reads back as the same game. Only a block can hold free letters. */
export function writeGame(example: Example, format: GameFormat): WrittenGame {
  const { text, reasons } = write(example, format);
  return {
    text,
    reasons,
    get notices() {
      return reasons.map((reason) => word(reason));
    },
  };
}

function write(example: Example, format: GameFormat): Written {
  const { game, letters } = example;
  if (letters && format !== 'payoff') {
    if (letters.free.length === 0) return write({ ...example, letters: undefined }, format);
    throw new Fault(0, {
      key: 'let.numbersOnly',
      values: { format, at: writeValues(letters.sample).join(', ') },
    });
  }
  if (!game.costs || format === 'payoff' || format === 'json') return WRITERS[format](example);
  const gains = { ...game, payoffs: game.payoffs.map(negated), costs: false };
  const { text, reasons } = WRITERS[format]({ ...example, game: gains });
  const costs: Message = { key: 'write.costsNegated' };
  return { text, reasons: [costs, ...reasons] };
}
