import { IssueError } from '@payoffwiki/messages';
import { parseLeniently } from './lenient.ts';
import type { YamlNode } from './node.ts';
import { parseStrictly } from './strict.ts';

const MAX_LENGTH = 1_000_000;

/**
 * Neither library is enough alone. `yaml` takes a second over 5,000 terms, which `js-yaml` reads in a
 * seventh of that. But `js-yaml` refuses what people often write and stored glossaries hold, such as
 * a closing bracket in line with its key. So `yaml` has the last word, and reports every fault.
 */
export function parseYaml(text: string): YamlNode | undefined {
  if (text.length <= MAX_LENGTH) return parseStrictly(text) ?? parseLeniently(text);
  const message = {
    key: 'glossaryFile.tooLong',
    values: { limit: { amount: MAX_LENGTH } },
  } as const;
  throw new IssueError({ rule: 'too-large', message, start: 0, end: 0 });
}
