import { spawnSync } from 'node:child_process';

export interface Run<Answer> {
  readonly answer: Answer;
  readonly ms: number;
  readonly cpuMs: number;
  readonly megabytes: number;
}

const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

/** Runs Node to its end, and reads the JSON that it prints. */
export function runOnce<Answer>(args: readonly string[]): Run<Answer> {
  const start = performance.now();
  const options = { encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, ...args],
    options,
  );
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  const cpuMs = (userCPUTime + systemCPUTime) / 1000;
  return { answer: JSON.parse(stdout) as Answer, ms, cpuMs, megabytes: maxRSS / 1024 };
}

export function median<Item>(runs: number, run: () => Item, size: (item: Item) => number): Item {
  return Array.from({ length: runs }, run).toSorted((a, b) => size(a) - size(b))[runs >> 1]!;
}
