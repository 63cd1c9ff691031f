// Changes each number in the course's formulas, one at a time, and counts the slips that are caught.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startTable } from '../table.ts';
import { trialsOf, type Trial } from './slips.ts';

const content = join(import.meta.dirname, '../../content');
const languages = readdirSync(content, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const names = readdirSync(join(content, 'en')).filter((name) => name.endsWith('.md'));
const read = (path: string) => readFileSync(join(content, path), 'utf8');
const files = Object.fromEntries(
  languages.flatMap((language) =>
    names.map((name) => [`content/${language}/${name}`, read(`${language}/${name}`)]),
  ),
);

function share(trials: readonly Trial[]): string {
  const caught = trials.filter(({ isCaught }) => isCaught).length;
  const percent = Math.floor((100 * caught) / trials.length);
  return trials.length === 0 ? '' : `${caught} of ${trials.length} (${percent}%)`;
}

const printRow = startTable('Slips in the working that are caught', [
  'Lesson',
  'All numbers',
  'Those that the page shows',
  'About one game',
]);
const report = (name: string, trials: readonly Trial[]) =>
  printRow([
    name,
    share(trials),
    share(trials.filter(({ isShown }) => isShown)),
    share(trials.filter(({ isGeneral }) => !isGeneral)),
  ]);

const all: Trial[] = [];
for (const name of names) {
  const trials = languages.flatMap((language) => trialsOf(files, `content/${language}/${name}`));
  if (trials.length > 0) report(name, trials);
  all.push(...trials);
}
report('The course', all);

console.log('\nMissed in English:\n');
for (const { isCaught, isGeneral, path, line, formula } of all) {
  if (isCaught || !path.startsWith('content/en/')) continue;
  console.log(`- ${path}:${line}${isGeneral ? ' (general)' : ''}: \`${formula}\``);
}
