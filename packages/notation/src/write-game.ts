import { CallError, word, type Message } from '@payoffwiki/messages';
import { writeBlock } from './block/write-block.ts';
import type { Example } from './example.ts';
import { asTable, asTree } from './formats/other-form.ts';
import { writeCsv } from './formats/write-csv.ts';
import { writeEfg } from './formats/write-efg.ts';
import { writeJson } from './formats/write-json.ts';
import { writeLatex } from './formats/write-latex.ts';
import { writeNfg } from './formats/write-nfg.ts';
import { writeValues } from './letters/allowed.ts';
import type { GameFormat, Written, WrittenGame } from './reading.ts';
import { negated } from './table/table.ts';
import type { AnyExample, TreeExample } from './tree/example.ts';

const WRITERS: Readonly<Record<GameFormat, (example: Example) => Written>> = {
  payoff: (example) => ({ text: writeBlock(example), reasons: [] }),
  json: (example) => ({ text: writeJson(example), reasons: [] }),
  csv: (example) => ({ text: writeCsv(example, ','), reasons: [] }),
  tsv: (example) => ({ text: writeCsv(example, '\t'), reasons: [] }),
  nfg: writeNfg,
  efg: (example) => noting({ key: 'efg.wroteTree' }, writeEfg(asTree(example))),
  latex: writeLatex,
};

/**
 * A file that `readGame` reads back as the same game. Only a block can hold free letters. A tree
 * becomes a table for a format of tables, and the reverse, with a notice.
 */
export function writeGame(example: AnyExample, format: GameFormat): WrittenGame {
  const { letters } = example;
  if (letters?.free.length && format !== 'payoff') {
    const at = writeValues(letters.sample).join(', ');
    throw new CallError({ key: 'let.numbersOnly', values: { format, at } });
  }
  const { text, reasons } = 'tree' in example ? writeTree(example, format) : write(example, format);
  return {
    text,
    reasons,
    get notices() {
      return reasons.map((reason) => word(reason));
    },
  };
}

function writeTree(example: TreeExample, format: GameFormat): Written {
  if (format === 'payoff') return { text: writeBlock(example), reasons: [] };
  if (format === 'efg') return writeEfg(example);
  return noting({ key: 'efg.wroteTable' }, write(asTable(example), format));
}

function noting(reason: Message, { text, reasons }: Written): Written {
  return { text, reasons: [reason, ...reasons] };
}

function write(example: Example, format: GameFormat): Written {
  const { game, letters } = example;
  if (letters && format !== 'payoff') return write({ ...example, letters: undefined }, format);
  if (!game.costs || format === 'payoff' || format === 'json') return WRITERS[format](example);
  const gains = { ...game, payoffs: game.payoffs.map(negated), costs: false };
  return noting({ key: 'write.costsNegated' }, WRITERS[format]({ ...example, game: gains }));
}
