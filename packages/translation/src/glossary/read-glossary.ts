import { IssueError, nearest, type Edit, type Message } from '@payoffwiki/messages';
import { glossaryErrorOf } from './glossary-error.ts';
import type { Glossary, Term, Wording } from './types.ts';
import type { YamlNode } from './yaml/node.ts';
import { parseYaml } from './yaml/parse.ts';

const VERSION = '1';
const WORDING_KEYS = ['preferred', 'accepted', 'discouraged', 'safe', 'definition'];
const LANGUAGE_TAG = /^[a-z]{2,3}(?:[-_][a-z\d]+)*$/i;
const MAX_FORM_LENGTH = 200;

interface Entry {
  readonly key: YamlNode;
  readonly value: YamlNode;
}

/** Reads the text of a `glossary.yaml`. Throws a `GlossaryError` at the first fault. */
export function readGlossary(text: string): Glossary {
  try {
    return glossaryOf(parseYaml(text));
  } catch (error) {
    throw error instanceof IssueError ? glossaryErrorOf(error.issue, text) : error;
  }
}

function glossaryOf(contents: YamlNode | undefined): Glossary {
  if (contents === undefined) return { terms: [] };
  const top = entriesOf(contents, { key: 'glossaryFile.fileNotMap' });
  checkVersion(top.get('version')?.value);
  checkKeys(top, ['version', 'terms']);
  const terms = entriesOf(top.get('terms')?.value, { key: 'glossaryFile.termsNotMap' });
  return { terms: [...terms].map(([id, { value }]) => readTerm(id, value)) };
}

/** `replacement` is what the node should certainly be. */
function fail(node: YamlNode | undefined, message: Message, replacement?: string): never {
  const { start = 0, end = 0 } = node ?? {};
  const fix: Edit[] | undefined = replacement ? [{ start, end, text: replacement }] : undefined;
  throw new IssueError({ rule: 'bad-glossary', message, start, end, fix });
}

function checkVersion(node: YamlNode | undefined): void {
  if (node?.kind !== 'text')
    fail(node, { key: 'glossaryFile.noVersion', values: { version: VERSION } });
  const found = node.text;
  if (found !== VERSION)
    fail(node, { key: 'glossaryFile.otherVersion', values: { found, version: VERSION } });
}

function readTerm(id: string, node: YamlNode | undefined): Term {
  const wordings = new Map<string, Wording>();
  const languages = entriesOf(node, { key: 'glossaryFile.termNotMap', values: { term: id } });
  for (const [language, entry] of languages) {
    if (!LANGUAGE_TAG.test(language)) {
      fail(entry.key, { key: 'glossaryFile.notLanguage', values: { found: language, term: id } });
    }
    wordings.set(language, readWording(entry));
  }
  return { id, wordings };
}

function readWording({ key, value }: Entry): Wording {
  const fields =
    value.kind === 'text'
      ? new Map([['preferred', { key, value }]])
      : entriesOf(value, { key: 'glossaryFile.languageNotMap' });
  checkKeys(fields, WORDING_KEYS);
  const forms = (name: string): string[] => formsOf(fields.get(name)?.value);
  const [preferred, ...others] = forms('preferred');
  if (!preferred) return fail(key, { key: 'glossaryFile.noPreferred' });
  const accepted = [...others, ...forms('accepted')];
  const safe = new Set(forms('safe'));
  const discouraged = [...new Set([...forms('discouraged'), ...safe])];
  const both = discouraged.find((form) => form === preferred || accepted.includes(form));
  if (both) fail(key, { key: 'glossaryFile.rightAndWrong', values: { form: both } });
  const definition = fields.get('definition')?.value;
  return {
    preferred,
    accepted,
    discouraged: discouraged.map((form) => ({ form, safe: safe.has(form) })),
    definition: !isFilled(definition) ? undefined : textOf(definition),
  };
}

function formsOf(node: YamlNode | undefined): string[] {
  if (!isFilled(node)) return [];
  return (node.kind === 'list' ? node.children : [node]).map((item) => {
    const form = textOf(item).replace(/\s+/g, ' ');
    if (!/\p{L}/u.test(form) || form.length > MAX_FORM_LENGTH) {
      fail(item, { key: 'glossaryFile.badForm', values: { limit: MAX_FORM_LENGTH } });
    }
    if (/[，、]|, /.test(form)) {
      fail(item, { key: 'glossaryFile.severalForms', values: { form } });
    }
    return form;
  });
}

function textOf(node: YamlNode): string {
  if (node.kind === 'text') return node.text.trim().normalize();
  if (node.kind === 'alias') return fail(node, { key: 'glossaryFile.alias' });
  return fail(node, { key: 'glossaryFile.notText' });
}

function entriesOf(node: YamlNode | undefined, notMap: Message): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  if (!isFilled(node)) return entries;
  if (node.kind !== 'map') return fail(node, notMap);
  for (let at = 0; at < node.children.length; at += 2) {
    const entry = { key: node.children[at]!, value: node.children[at + 1]! };
    const name = textOf(entry.key);
    if (entries.has(name)) fail(entry.key, { key: 'glossaryFile.twice', values: { name } });
    entries.set(name, entry);
  }
  return entries;
}

function checkKeys(entries: Map<string, Entry>, known: readonly string[]): void {
  for (const [name, { key }] of entries) {
    if (known.includes(name)) continue;
    const keys = { join: 'commas', items: known } as const;
    const unused = known.filter((each) => !entries.has(each));
    fail(key, { key: 'glossaryFile.unknownKey', values: { name, keys } }, nearest(name, unused));
  }
}

function isFilled(node: YamlNode | undefined): node is YamlNode {
  return node !== undefined && (node.kind !== 'text' || node.text !== '');
}
