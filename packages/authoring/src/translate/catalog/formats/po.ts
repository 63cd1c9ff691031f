import { po, type Message, type Table } from 'gettext-parser';
import { inLines, type Catalog, type Unit } from './catalog.ts';
import { poFault } from './po-faults.ts';

export function writePo({ name, sourceLanguage, language, skeleton, units }: Catalog): string {
  const headers = {
    'Project-Id-Version': name.replace(/\p{Cc}/gu, ' '),
    // Left for the translator's tool to fill in. `msgfmt --check` wants them present.
    'PO-Revision-Date': '',
    'Last-Translator': '',
    'Language-Team': '',
    Language: language?.replaceAll('-', '_') ?? '',
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Source-Language': sourceLanguage?.replaceAll('-', '_') ?? '',
    ...(skeleton && { 'X-Payoff-Skeleton': inLines(skeleton).join(' ') }),
  };
  // An object lists keys of digits first, so such an id as a key would jump to the top of the file.
  const translations = Object.fromEntries(
    units.map((unit) => [`unit ${unit.id}`, { [unit.source]: messageOf(unit) }]),
  );
  return po.compile({ charset: 'utf-8', headers, translations }).toString();
}

function messageOf({ id, source, target, fuzzy, previous, note }: Unit): Message {
  const quoted = previous?.replace(/["\\]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
  return {
    msgctxt: id,
    msgid: source,
    msgstr: [target],
    comments: {
      extracted: note,
      flag: fuzzy ? 'fuzzy' : undefined,
      previous: quoted === undefined ? undefined : `msgid "${quoted}"`,
    },
  };
}

export function readPo(text: string): Catalog {
  const { headers = {}, translations } = parse(text);
  const units = Object.values(translations)
    .flatMap((messages) => Object.values(messages))
    .filter(({ msgid }) => msgid !== '')
    .map(({ msgctxt = '', msgid, msgstr, comments }) => ({
      id: msgctxt,
      source: msgid,
      target: msgstr[0] ?? '',
      fuzzy: /(?:^|[\s,])fuzzy\b/.test(comments?.flag ?? ''),
    }));
  const tag = (header: string): string | undefined =>
    headers[header]?.replaceAll('_', '-') || undefined;
  return {
    name: headers['Project-Id-Version'] ?? '',
    sourceLanguage: tag('X-Source-Language'),
    language: tag('Language'),
    skeleton: headers['X-Payoff-Skeleton']?.replace(/\s/g, ''),
    units,
  };
}

function parse(text: string, validation = true): Table {
  try {
    return po.parse(text.replace(/^\ufeff/, ''), { validation });
  } catch (error) {
    // The parser takes a msgid such as "constructor" for a duplicate. The syntax has passed by then.
    const duplicate = /^Duplicate msgid error: entry "(\w+)"/.exec((error as Error).message)?.[1];
    if (duplicate && duplicate in {}) return parse(text, false);
    throw poFault(error as Error, text);
  }
}
