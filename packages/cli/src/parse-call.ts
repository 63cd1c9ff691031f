import { parseArgs } from 'node:util';
import { word } from '@payoffwiki/messages';
import { commas, flagsOf, UsageError, type Call, type Command } from './command.ts';
import { checkLanguage } from './language.ts';

export function parseCall(command: Command, args: string[], language: string): Call {
  const flags = flagsOf(command);
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(
      Object.entries(flags).map(([name, { value }]) => [
        name,
        { type: value ? 'string' : 'boolean' } as const,
      ]),
    ),
    // Not strict, so that the messages can be ours.
    strict: false,
    tokens: true,
  });
  const values = new Map<string, string | undefined>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    checkFlag(flags, token);
    if (token.value !== undefined && values.has(token.name)) {
      throw new UsageError({ key: 'usage.flagTwice', values: { flag: token.rawName } });
    }
    values.set(token.name, token.value);
  }
  checkOperands(command, positionals);
  const call: Call = {
    operands: positionals,
    has: (flag) => values.has(flag),
    value: (flag) => values.get(flag),
    language,
    word: (message) => word(message, language),
  };
  checkLanguage(call);
  return call;
}

interface FlagToken {
  name: string;
  rawName: string;
  value: string | undefined;
}

function checkFlag(flags: Command['flags'], { name, rawName, value }: FlagToken): void {
  const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
  if (!flag) {
    const known = commas([...Object.keys(flags), 'help'].map((each) => `--${each}`));
    throw new UsageError({ key: 'usage.unknownFlag', values: { flag: rawName, flags: known } });
  }
  if (!flag.value) {
    if (value === undefined) return;
    throw new UsageError({ key: 'usage.takesNoValue', values: { flag: rawName } });
  } else if (!value || value.startsWith('--')) {
    throw new UsageError({ key: 'usage.needsValue', values: { flag: rawName, value: flag.value } });
  } else if (flag.choices && !flag.choices.includes(value)) {
    const choices = commas(flag.choices);
    throw new UsageError({ key: 'usage.notAChoice', values: { flag: rawName, value, choices } });
  }
}

function checkOperands({ operands }: Command, given: readonly string[]): void {
  const missing = operands.slice(given.length).find((operand) => !operand.startsWith('['));
  if (missing) {
    const operand = missing.replace('…', '');
    throw new UsageError({ key: 'usage.missingOperand', values: { operand } });
  }
  // An unset shell variable must not come to mean the current folder.
  if (given.includes('')) throw new UsageError({ key: 'usage.emptyOperand' });
  if (given.length > operands.length && !operands.at(-1)?.includes('…')) {
    throw new UsageError({ key: 'usage.extraOperand', values: { text: given[operands.length]! } });
  }
}
