import {
  excerpt,
  inFile,
  Lines,
  type FileIssue,
  type Issue,
  type Message,
  type Range,
} from '@payoffwiki/messages';
import { parse, type Entry } from '@retorquere/bibtex-parser';
import { basename } from 'pathe';
import type { Loaded } from '../wiki/loaded.ts';
import type { BibFile, EntryHead } from './entry-heads.ts';
import { FIELDS_READ, withLetters, workOf, type Work } from './work.ts';

const UNREAD_FIELD = new RegExp(`^(?!(?:${FIELDS_READ.join('|')})$)`);

/** Where two entries share a key, the first counts. A broken one gives the fields before its fault. */
export function readWorks(files: readonly BibFile[]): Loaded<ReadonlyMap<string, Work>> {
  const works = new Map<string, Work>();
  const firsts = new Map<string, { file: string; line: number }>();
  const issues: FileIssue[] = [];
  // As in BibTeX, one file may define the abbreviations that a later one uses.
  let strings: Record<string, string> = {};
  for (const file of files) {
    const { path, text, heads } = file;
    const read = parseFile(file, strings);
    strings = { ...strings, ...read.strings };
    for (const work of read.entries.map(workOf))
      if (!works.has(work.key)) works.set(work.key, work);
    const lines = new Lines(text);
    const repeats = heads.flatMap((head): Issue[] => {
      const first = head.key ? firsts.get(head.key) : undefined;
      if (first)
        return [bad(head, { key: 'bibtex.repeated', values: { name: head.key, ...first } })];
      firsts.set(head.key, { file: basename(path), line: lines.pointAt(head.start).line });
      return [];
    });
    for (const issue of inFile([...read.issues, ...repeats], path, text)) issues.push(issue);
  }
  return { value: withLetters(works), issues };
}

function parseFile({ text: typed, heads }: BibFile, known: Record<string, string>) {
  // The parser also reads JabRef's comments about groups, and throws on one that is damaged.
  const text = typed.replaceAll('jabref-meta:', 'jabref meta:');
  const commands = new Map<string, string>();
  const { entries, errors, strings } = parse(text, {
    strings: known,
    verbatimFields: [UNREAD_FIELD],
    sentenceCase: false,
    caseProtection: false,
    // A command in a @string comes with no entry. It is met again in the entries that use it.
    unsupported(_node, tex, entry: Entry | undefined) {
      if (!entry) return tex;
      commands.set(entry.key.normalize(), tex);
      return '';
    },
  });
  // The parser keeps the text only of an entry that it has read to the end.
  const whole = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ input }) => input !== '')) {
    whole.set(entry.key.normalize(), [...(whole.get(entry.key.normalize()) ?? []), entry]);
  }
  const ofEntries = heads.flatMap((head) => {
    const entry = whole.get(head.key)?.find(({ input }) => text.startsWith(input, head.start));
    const message = faultOf(head, entry, commands.get(head.key));
    return message ? bad(head, message) : [];
  });
  const reported = new Set(ofEntries.map(({ start }) => start));
  const others = errors
    .map(({ error, input }) => (input ? unreadText(input, text) : unknownString(error, text)))
    .filter(({ start }) => !reported.has(start));
  return { entries, strings, issues: [...ofEntries, ...others] };
}

function faultOf(
  { key }: EntryHead,
  entry: Entry | undefined,
  command: string | undefined,
): Message | undefined {
  const name = excerpt(key);
  if (key === '') return { key: 'bibtex.noKey', values: { example: '@book{nash1950,' } };
  if (!entry) return { key: 'bibtex.broken', values: { name } };
  const field = FIELDS_READ.find((each) => `${each}+duplicate-1` in entry.fields);
  if (field) return { key: 'bibtex.repeatedField', values: { name, field } };
  if (command) return { key: 'bibtex.command', values: { name, command: excerpt(command) } };
  const { title, people } = workOf(entry);
  return title || people.length > 0 ? undefined : { key: 'bibtex.empty', values: { name } };
}

function unreadText(input: string, text: string): Issue {
  const start = Math.max(0, text.indexOf(input));
  const [line = ''] = input.split(/[\r\n]/, 1);
  return bad(
    { start, end: start + line.length },
    { key: 'bibtex.unread', values: { text: excerpt(line) } },
  );
}

/** The parser names an abbreviation that nothing defines only inside its English sentence. */
function unknownString(error: string, text: string): Issue {
  const name = /"(.*)"/.exec(error)?.[1] ?? error;
  const use = [...text.matchAll(/[=#]\s*([^\s,#{}"]+)/g)].find((match) => match[1] === name);
  const end = use ? use.index + use[0].length : 0;
  const message: Message = { key: 'bibtex.abbreviation', values: { name, braced: `{${name}}` } };
  return bad({ start: Math.max(0, end - name.length), end }, message);
}

function bad({ start, end }: Range, message: Message): Issue {
  return { rule: 'bad-bibliography', message, start, end };
}
