import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { execute } from '../dist/main.js';

interface Options {
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string>;
}

/** Runs the built command in this process, which saves starting Node for each call. */
export async function run(args: string[], { cwd, input = '', env = {} }: Options = {}) {
  const output = { stdout: '', stderr: '' };
  const home = process.cwd();
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    ...['stdout', 'stderr'].map((stream) =>
      vi.spyOn(process[stream], 'write').mockImplementation((text) => (output[stream] += text)),
    ),
  ];
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  process.chdir(cwd ?? home);
  try {
    const status = await execute(args);
    return { status, ...output };
  } finally {
    process.chdir(home);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
