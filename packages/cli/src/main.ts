import { CallError } from '@payoffwiki/messages';
import manifest from '../package.json' with { type: 'json' };
import { commas, UsageError, type Command } from './command.ts';
import { reportFailure } from './failure.ts';
import { commandHelp, overview, usage } from './help.ts';
import { messageLanguageOf } from './language.ts';
import { parseCall } from './parse-call.ts';
import { note, print } from './print.ts';

// Loaded on demand, so that `solve` does not wait for a Markdown parser.
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ['accept', () => import('./commands/accept.ts')],
  ['check', () => import('./commands/check.ts')],
  ['compare', () => import('./commands/compare.ts')],
  ['export', () => import('./commands/export.ts')],
  ['import', () => import('./commands/import.ts')],
  ['init', () => import('./commands/init.ts')],
  ['lsp', () => import('./commands/lsp.ts')],
  ['move', () => import('./commands/move.ts')],
  ['observe', () => import('./commands/observe.ts')],
  ['sheet', () => import('./commands/sheet.ts')],
  ['solve', () => import('./commands/solve.ts')],
  ['status', () => import('./commands/status.ts')],
  ['translate', () => import('./commands/translate.ts')],
]);

/** The whole life of the process: it runs one command, and sets the exit status. */
export async function main(args: string[]): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early, which changes no verdict.
    if (error.code !== 'EPIPE') process.exit(reportFailure(error, messageLanguageOf(args)));
  });
  process.exitCode = await execute(args);
}

/** Runs the command that `args` name, and gives the exit status. */
export async function execute(args: string[]): Promise<number> {
  const language = messageLanguageOf(args);
  try {
    return await dispatch(args, language);
  } catch (error) {
    return reportFailure(error, language);
  }
}

async function dispatch(args: string[], language: string): Promise<number> {
  const [name, ...rest] = nameFirst(args);
  if (name === '--version') {
    print(manifest.version);
    return 0;
  }
  if (name === undefined) {
    note(overview(await allCommands(), language));
    return 2;
  }
  if (!['help', '--help', '-h'].includes(name)) return run(name, rest, language);
  const [topic] = nameFirst(rest);
  if (name === 'help' && topic) return dispatch([topic, '--help'], language);
  print(overview(await allCommands(), language));
  return 0;
}

/** `--lang` may stand before the command's name. With no name, nothing is left. */
function nameFirst(args: string[]): string[] {
  const skipped = args[0] === '--lang' ? 2 : Number(args[0]?.startsWith('--lang=') ?? false);
  const name = args[skipped];
  return name === undefined ? [] : [name, ...args.toSpliced(skipped, 1)];
}

async function allCommands(): Promise<Map<string, Command>> {
  const commands = new Map<string, Command>();
  for (const [name, load] of COMMANDS) commands.set(name, (await load()).command);
  return commands;
}

async function run(name: string, args: string[], language: string): Promise<number> {
  const load = COMMANDS.get(name);
  if (!load) {
    const commands = commas([...COMMANDS.keys()]);
    throw new CallError({ key: 'usage.unknownCommand', values: { name, commands } });
  }
  const { command } = await load();
  if (args.includes('--help') || args.includes('-h')) {
    print(commandHelp(name, command, language));
    return 0;
  }
  try {
    return await command.run(parseCall(command, args, language));
  } catch (error) {
    const status = reportFailure(error, language);
    if (error instanceof UsageError) note(usage(name, command.operands, language));
    return status;
  }
}
