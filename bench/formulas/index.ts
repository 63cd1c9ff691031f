// Measures the rule wrong-math. Usage: node bench/formulas/index.ts [FOLDER…]
import { startTable } from '../table.ts';
import { formulasIn, judge } from './corpus.ts';
import { plant } from './plant.ts';
import { generatedWorking } from './working.ts';

const generated = generatedWorking().map((tex) => ({ file: 'generated', tex }));
const corpora = [
  ['Generated working', generated] as const,
  ...process.argv.slice(2).map((folder) => [folder, formulasIn(folder)] as const),
];
const toRead: string[] = [];
const note = (what: string, tex: string) =>
  toRead.push(`- ${what}: \`${tex.replace(/\s+/g, ' ')}\``);

const alarmsRow = startTable('Alarms of wrong-math', [
  'Formulas from',
  'Formulas',
  'With a verdict',
  'With an alarm',
]);
for (const [name, samples] of corpora) {
  const results = samples.map((sample) => ({ ...sample, ...judge(sample.tex) }));
  const alarmed = results.filter(({ alarms }) => alarms > 0);
  for (const { file, tex } of alarmed) note(`Alarm in ${file}`, tex);
  const judged = results.filter(({ isJudged }) => isJudged);
  alarmsRow([name, ...[results, judged, alarmed].map(({ length }) => String(length))]);
}

const faultsRow = startTable('Planted faults', [
  'Formulas from',
  'Kind',
  'Planted',
  'Found',
  'Share',
]);
for (const [name, samples] of corpora) {
  const clean = [...new Set(samples.map(({ tex }) => tex))].filter(
    (tex) => judge(tex).alarms === 0,
  );
  const faults = clean.flatMap(plant);
  for (const kind of new Set(faults.map((fault) => fault.kind))) {
    const planted = faults.filter((fault) => fault.kind === kind);
    const missed = planted.filter(({ tex }) => judge(tex).alarms === 0);
    for (const { tex } of missed) note('Missed', tex);
    const found = planted.length - missed.length;
    const share = `${((100 * found) / planted.length).toFixed(1)}%`;
    faultsRow([name, kind, String(planted.length), String(found), share]);
  }
}

if (toRead.length > 0) console.log(`\nTo read by hand:\n\n${toRead.join('\n')}`);
