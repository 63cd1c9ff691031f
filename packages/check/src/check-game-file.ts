import { exampleIssues, solvedOf } from '@payoffwiki/claims';
import { aboutFile, inFile } from '@payoffwiki/messages';
import { readGame } from '@payoffwiki/notation';
import { decodeText, LIMITS } from '@payoffwiki/notation/internal';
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
  const reading = readGame(text, { format: 'payoff' });
  const solved = solvedOf(reading, { budget });
  const judged = solved ? exampleIssues(solved.example, solved.analysis, text) : [];
  const all = [...guesses, ...reading.notices, ...reading.issues, ...judged];
  return {
    ...report,
    claims: solved?.example.expects.length ?? 0,
    issues: inFile(all, path, text),
  };
}
