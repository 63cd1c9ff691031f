import { UsageError, type Call, type Command } from '../command.ts';
import { writeFolder } from '../handouts.ts';
import { fileLanguageOf } from '../language.ts';

export const command: Command = {
  summary: { key: 'help.sheet' },
  operands: ['ARTICLE'],
  flags: {
    variants: { value: 'N', help: { key: 'flag.variants' } },
    seed: { value: 'S', help: { key: 'flag.seed' } },
    out: { value: 'DIR', help: { key: 'flag.sheetOut' } },
    force: { help: { key: 'flag.force' } },
  },
  run(call) {
    const variants = wholeNumber(call, 'variants', 1, 1000);
    const seed = wholeNumber(call, 'seed', 0, 2 ** 32 - 1);
    const [subject, language] = [call.operands[0]!, fileLanguageOf(call)];
    return writeFolder({ format: 'sheets', subject, variants, seed, language }, call);
  },
};

function wholeNumber(call: Call, name: string, least: number, most: number): number {
  const text = call.value(name) ?? '1';
  if (/^\d+$/.test(text) && least <= Number(text) && Number(text) <= most) return Number(text);
  throw new UsageError({ key: 'sheet.notWhole', values: { flag: `--${name}`, text, least, most } });
}
