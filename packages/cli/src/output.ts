import { lstatSync } from 'node:fs';
import { UsageError, type Call, type Flag } from './command.ts';
import { note, print, printExactly } from './print.ts';

export const OUTPUT_FLAGS: Readonly<Record<string, Flag>> = {
  out: { value: 'PATH', help: { key: 'flag.out' } },
  force: { help: { key: 'flag.force' } },
};

/** Prints a result, or writes it whole to `--out`. With `exactly`, no line ending is added. */
export async function deliver(
  text: string,
  call: Call,
  { exactly = false }: { exactly?: boolean } = {},
): Promise<void> {
  const path = call.value('out');
  if (path === undefined || path === '-') return exactly ? printExactly(text) : print(text);
  const existing = lstatSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new UsageError({ key: 'output.isFolder', values: { path } });
  if (existing && !call.has('force')) {
    throw new UsageError({ key: 'output.exists', values: { path } });
  }
  const { writeWhole } = await import('@payoffwiki/check/internal/node');
  writeWhole(path, text);
  note(call.word({ key: 'output.wrote', values: { path } }));
}
