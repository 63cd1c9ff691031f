// Plays a language model. It answers in capitals, after spoiling its first answers as its argument says.
import { appendFileSync, readFileSync } from 'node:fs';

const prompt = readFileSync(0, 'utf8');
appendFileSync('prompts.txt', `${prompt}\n=====\n`);
const [slip = '', when = 'once'] = process.argv.slice(2);
const SLIPS = {
  number: (text) => text.replace('30', '31'),
  term: (text) => text.replace('MOVE', 'MOVIDA'),
  formula: (text) => text.replace('ZQ1Z', '$v < 0$'),
  preamble: (text) => text.replace(/^THE WINNER/, 'Aquí tienes la traducción: $&'),
  silence: (text) => (text.includes('30') ? undefined : text),
};

console.log('Of course! Here are the translations.');
for (const [item, id] of prompt.matchAll(/^<item id="(\d+)">[^]*?<\/item>/gm)) {
  const text = /<text>([^]*)<\/text>/.exec(item)[1].toUpperCase();
  const isSpoilt = slip && (when === 'always' || !item.includes('<finding>'));
  const answer = isSpoilt ? SLIPS[slip](text) : text;
  if (answer) console.log(`<translation id="${id}">${answer}</translation>`);
}
