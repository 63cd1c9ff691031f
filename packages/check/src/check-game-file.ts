import { exampleIssues } from '@payoffwiki/claims';
import { aboutFile, inFile } from '@payoffwiki/messages';
import { readGame } from '@payoffwiki/notation';
import { decodeText, LIMITS } from '@payoffwiki/notation/internal';
import { analyse } from '@payoffwiki/solver';
import type { Workspace } from '@payoffwiki/workspace';
import type { FileReport } from './report.ts';

export async function checkGameFile(
  { files, budget }: Workspace,
  path: string,
  encoding?: string,
): Promise<FileReport> {
  const report = { path, games: 1, claims: 0, links: [] };
  if (files.stat(path)!.size > LIMITS.fileBytes) {
    return { ...report, issues: [aboutFile(path, 'too-large', { key: 'wiki.gameTooLarge' })] };
  }
  const { text, notices: guesses } = await decodeText(files.read(path), encoding);
  const { example, issues, notices } = readGame(text, { format: 'payoff' });
  const judged = example ? exampleIssues(example, analyse(example.game, { budget }), text) : [];
  const all = [...guesses, ...notices, ...issues, ...judged];
  return { ...report, claims: example?.expects.length ?? 0, issues: inFile(all, path, text) };
}
