import type { Example } from '../example.ts';
import { escapeLatex } from '../latex/text.ts';
import type { Written } from '../reading.ts';
import { looksNumeric } from '../table/row.ts';
import { gridOf } from './grid.ts';

/** What pdfLaTeX prints with its standard fonts and no package. */
const PRINTABLE = /[\n -~¡¿À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ–—‘’“”]/u;

/** A whole document that needs no package. Its table can be copied into any other. */
export function writeLatex(example: Example): Written {
  const caption = example.title ? [`\\caption{${escapeLatex(example.title)}}`] : [];
  const table = [
    '\\begin{table}[h]',
    '\\centering',
    ...caption,
    ...tabular(example),
    '\\end{table}',
  ].join('\n');
  const exotic = [...new Set(table)].filter((character) => !PRINTABLE.test(character));
  const text = [
    '\\documentclass{article}',
    ...fallbacks(exotic),
    '\\begin{document}',
    table,
    '\\end{document}\n',
  ].join('\n');
  return { text, reasons: exotic.length > 0 ? [{ key: 'write.latexCodes' }] : [] };
}

function tabular(example: Example): string[] {
  const { players } = example.game;
  const grid = gridOf(example, { corner: '', label, payoff });
  const framed = players.length === 2 && example.namedPlayers;
  const lines = framed ? withPlayers(players, grid) : grid;
  const labelled = players.length > 2 || framed ? players.length : 1;
  return [
    `\\begin{tabular}{${'l'.repeat(labelled)}|*{${lines.at(-1)!.length - labelled}}{c}}`,
    ...lines.map(
      (cells, index) =>
        `  ${cells.join(' & ')} \\\\${index === (framed ? 1 : 0) ? ' \\hline' : ''}`,
    ),
    '\\end{tabular}',
  ];
}

function label(name: string): string {
  const escaped = escapeLatex(name);
  // Braces tell a label such as 50\% from a payoff, and others from a corner or a setting.
  return /[^\w .,/-]|_/.test(name) && (looksNumeric(escaped) || /[\\:]/.test(name))
    ? `{${escaped}}`
    : escaped;
}

function payoff(text: string): string {
  return `$${text.replaceAll('%', '\\%')}$`;
}

function withPlayers([row, column]: readonly string[], grid: string[][]): string[][] {
  return [
    ['', '', `\\multicolumn{${grid[0]!.length - 1}}{c}{${label(column!)}}`],
    ...grid.map((cells, index) => [index === 1 ? label(row!) : '', ...cells]),
  ];
}

function fallbacks(characters: readonly string[]): string[] {
  if (characters.length === 0) return [];
  const codes = characters.map((character) =>
    character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0'),
  );
  return [
    '\\ifdefined\\DeclareUnicodeCharacter',
    ...codes.map((code) => `  \\DeclareUnicodeCharacter{${code}}{{[U+${code}]}}`),
    '\\fi',
  ];
}
