import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { duration, startTable } from '../table.ts';
import { generateWiki, slugOf } from '../wiki/generate.ts';
import { measure } from './measure.ts';

const FILES = Number(process.argv[2] ?? 3000);
const bin = join(import.meta.dirname, '../../packages/cli/bin/payoff.js');
const scratch = mkdtempSync(join(tmpdir(), 'payoff-bench-'));
const content = join(scratch, 'content');
const pathOf = (language: string, slug: string): string => join(content, language, `${slug}.md`);

try {
  generateWiki(content, FILES);
  const slugs = Array.from({ length: FILES / 3 }, (_, index) => slugOf(index));
  const translations = ['es', 'zh'].flatMap((language) =>
    slugs.map((slug) => pathOf(language, slug)),
  );
  execFileSync(process.execPath, [bin, 'accept', ...translations], { stdio: 'ignore' });
  const sizeOf = (slug: string): number => statSync(pathOf('en', slug)).size;
  const bySize = slugs.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const [middling, longest] = [bySize[bySize.length >> 1]!, bySize.at(-1)!];

  const title = `The language server, in a wiki of ${FILES.toLocaleString('en')} files`;
  const headings = ['Typing in', 'First diagnostics', 'A key, median', '95th percentile', 'Memory'];
  const row = startTable(title, headings);
  const [ours, peer] = [[bin, 'lsp'], [join(import.meta.dirname, 'lint-server.ts')]];
  for (const [name, args, path] of [
    ['A source of median length', ours, pathOf('en', middling)],
    ['The same, linted alone by remark', peer, pathOf('en', middling)],
    ['Its Chinese translation', ours, pathOf('zh', middling)],
    ['The longest source', ours, pathOf('en', longest)],
  ] as const) {
    const rule = args === ours ? 'wrong-answer' : undefined;
    const { firstMs, keyMs, memoryBytes } = await measure(args, path, rule);
    const at = (share: number): string => duration(keyMs[Math.floor(keyMs.length * share)]!);
    row([name, duration(firstMs), at(0.5), at(0.95), `${Math.round(memoryBytes / 1e6)} MB`]);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
