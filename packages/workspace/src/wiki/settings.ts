import { excerpt, inFile, isRuleId, nearest, RULES, sentences } from '@payoffwiki/messages';
import type { Issue, Message, Range, RuleId, Severity } from '@payoffwiki/messages';
import type { Files } from '../files/files.ts';
import { readText } from '../files/read-text.ts';
import { isObject, readYaml, type YamlReading } from '../yaml.ts';
import type { Loaded } from './loaded.ts';

/** What `payoff.yaml` holds. */
export interface Settings {
  readonly rules: Readonly<Partial<Record<RuleId, Severity | 'off'>>>;
  /** By name, with its backslash. */
  readonly macros: Readonly<Record<string, string>>;
}

const DEFAULTS: Settings = { rules: {}, macros: {} };
const LEVELS = ['error', 'warning', 'off'];
const MACRO_EXAMPLE = String.raw`\R: '\mathbb{R}'`;
const MAX_SETTINGS_BYTES = 100_000;

export function loadSettings(files: Files, path: string | undefined): Loaded<Settings> {
  if (path === undefined) return { value: DEFAULTS, issues: [] };
  const { text, issue } = readText(files, path, 'bad-settings');
  if (issue) return { value: DEFAULTS, issues: [issue] };
  if (text.length > MAX_SETTINGS_BYTES) {
    const message = { key: 'settings.tooLarge' } as const;
    return {
      value: DEFAULTS,
      issues: inFile([{ rule: 'too-large', message, start: 0, end: 0 }], path, text),
    };
  }
  const yaml = readYaml(text);
  const issues = issuesIn(yaml);
  if (issues.length > 0) return { value: DEFAULTS, issues: inFile(issues, path, text) };
  const { rules, macros } = (yaml.data ?? {}) as Partial<Settings>;
  const named = Object.entries(macros ?? {}).map(([name, tex]) => [
    name.replace(/^\\?/, '\\'),
    String(tex),
  ]);
  return { value: { rules: rules ?? {}, macros: Object.fromEntries(named) }, issues: [] };
}

function issuesIn(yaml: YamlReading): Issue[] {
  const { data, error } = yaml;
  if (error) return [bad(error, sentences({ key: 'settings.notYaml' }, error.message))];
  if (data === null) return [];
  if (!isObject(data)) return [bad(yaml.rangeOf([]), { key: 'settings.shape' })];
  return Object.entries(data).flatMap(([section, entries]) => {
    const check = section === 'rules' ? ruleIssue : section === 'macros' ? macroIssue : undefined;
    if (!check) {
      const message: Message = { key: 'settings.unknown', values: { name: excerpt(section) } };
      return misspelt(yaml.rangeOfKey([section]), message, nearest(section, ['rules', 'macros']));
    }
    if (entries === null) return [];
    if (!isObject(entries)) return bad(yaml.rangeOf([section]), { key: 'settings.shape' });
    return Object.entries(entries).flatMap(([name, value]) => check(name, value, yaml) ?? []);
  });
}

function ruleIssue(rule: string, level: unknown, yaml: YamlReading): Issue | undefined {
  const path = ['rules', rule];
  if (!isRuleId(rule)) {
    const message: Message = { key: 'settings.unknownRule', values: { name: excerpt(rule) } };
    return misspelt(yaml.rangeOfKey(path), message, nearest(rule, Object.keys(RULES)));
  }
  if (!LEVELS.includes(level as string)) {
    return bad(yaml.rangeOf(path), { key: 'settings.level', values: { rule } });
  }
  if (RULES[rule].severity === 'warning' || level === 'error') return undefined;
  return bad(yaml.rangeOf(path), { key: 'settings.errorStays', values: { rule } });
}

function macroIssue(name: string, tex: unknown, yaml: YamlReading): Issue | undefined {
  const path = ['macros', name];
  const values = { name: excerpt(name), example: MACRO_EXAMPLE };
  if (!/^(?:\\?[a-z]+|\\.)$/i.test(name)) {
    return bad(yaml.rangeOfKey(path), { key: 'settings.macroName', values });
  }
  // In double quotes, YAML reads the `\f` of `\frac` as a control character.
  const lostBackslash = /^"(?:[^\\]|\\[^a-z])*\\[a-z]/i.test(yaml.typed(path));
  const isTex = (typeof tex === 'number' || typeof tex === 'string') && !lostBackslash;
  return isTex ? undefined : bad(yaml.rangeOf(path), { key: 'settings.macroText', values });
}

function misspelt(range: Range, message: Message, name: string | undefined): Issue {
  if (name === undefined) return bad(range, message);
  const guess: Message = { key: 'common.didYouMean', values: { name } };
  return { ...bad(range, sentences(message, guess)), fix: [{ ...range, text: name }] };
}

function bad({ start, end }: Range, message: Message): Issue {
  return { rule: 'bad-settings', message, start, end };
}
