import { word, type Message } from '@payoffwiki/messages';
import { commas, flagsOf, type Command, type Flag } from './command.ts';

export function usage(name: string, operands: readonly string[], language: string): string {
  return word({ key: 'help.usage', values: { call: [name, ...operands].join(' ') } }, language);
}

export function commandHelp(name: string, command: Command, language: string): string {
  const flags = Object.entries(flagsOf(command)).map(flagRow);
  return [
    usage(name, command.operands, language),
    word(command.summary, language),
    columns([...flags, ['--help', { key: 'flag.help' }]], language),
  ].join('\n\n');
}

export function overview(commands: ReadonlyMap<string, Command>, language: string): string {
  const rows = [...commands].map(([name, { summary }]): Row => [name, summary]);
  return [
    usage('COMMAND', [], language),
    columns(rows, language),
    word({ key: 'help.footer' }, language),
  ].join('\n\n');
}

type Row = readonly [string, Message];

function flagRow([name, { value, choices, help }]: [string, Flag]): Row {
  return [
    value ? `--${name} ${value}` : `--${name}`,
    choices ? { key: 'help.withChoices', values: { help, choices: commas(choices) } } : help,
  ];
}

function columns(rows: readonly Row[], language: string): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${word(text, language)}`).join('\n');
}
