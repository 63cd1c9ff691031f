import type { Message, Range } from '@payoffwiki/messages';
import { isMap, isNode, isScalar, parseDocument, type YAMLError } from 'yaml';

/** The keys and indices that lead to a value. */
export type KeyPath = readonly (string | number)[];

export interface YamlReading {
  readonly data: unknown;
  readonly error?: Range & { readonly message: Message };
  /** Where a value stands. For one that is absent, where its nearest parent does. */
  rangeOf(path: KeyPath): Range;
  rangeOfKey(path: KeyPath): Range;
  /** A value as it was typed, with its quotes. */
  typed(path: KeyPath): string;
}

/** `offset` is where the YAML starts in its file. */
export function readYaml(text: string, offset = 0): YamlReading {
  // At its default level, the parser prints a warning of its own for `date: {{date}}`.
  const options = { prettyErrors: false, logLevel: 'error' } as const;
  const document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), options);
  const inFile = ([start = 0, end = start]: readonly number[]): Range => {
    return { start: offset + start, end: offset + Math.min(end, text.length) };
  };
  const rangeOf = (path: KeyPath): Range => {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return inFile(node.range);
    return path.length > 0 ? rangeOf(path.slice(0, -1)) : inFile([]);
  };
  const rangeOfKey = (path: KeyPath): Range => {
    const parent = document.getIn(path.slice(0, -1), true);
    const keys = isMap(parent) ? parent.items.map(({ key }) => key).filter(isScalar) : [];
    const range = keys.find(({ value }) => String(value) === path.at(-1))?.range;
    return range ? inFile(range) : rangeOf(path);
  };
  const typed = (path: KeyPath): string => {
    const { start, end } = rangeOf(path);
    return text.slice(start - offset, end - offset);
  };
  const failed = (range: Range, message: Message): YamlReading => {
    return { data: undefined, error: { ...range, message }, rangeOf, rangeOfKey, typed };
  };
  const [error] = document.errors;
  if (error) return failed(inFile(error.pos), causeOf(error));
  try {
    return { data: document.toJS(), rangeOf, rangeOfKey, typed };
  } catch {
    // Only an alias can fail here, as in `title: *Nash*`.
    return failed(inFile([]), { key: 'yaml.needsQuotes' });
  }
}

function causeOf({ code }: YAMLError): Message {
  if (code === 'DUPLICATE_KEY') return { key: 'yaml.duplicateKey' };
  if (code === 'TAB_AS_INDENT') return { key: 'yaml.tab' };
  if (code === 'BAD_DQ_ESCAPE') return { key: 'yaml.backslash' };
  return { key: 'yaml.needsQuotes' };
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
