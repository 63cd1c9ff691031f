import { inLines, type Catalog, type Unit } from './catalog.ts';

export const XLIFF_NAMESPACE = 'urn:oasis:names:tc:xliff:document:2.0';

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
};
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function writeXliff({ name, sourceLanguage, language, skeleton, units }: Catalog): string {
  const target = language ? ` trgLang="${attribute(language)}"` : '';
  const languages = `srcLang="${attribute(sourceLanguage ?? 'und')}"${target}`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<xliff xmlns="${XLIFF_NAMESPACE}" version="2.0" ${languages}>`,
    `  <file id="article" original="${attribute(name)}" xml:space="preserve">`,
    ...(skeleton ? [`    <skeleton>\n${inLines(skeleton).join('\n')}\n    </skeleton>`] : []),
    ...units.map(unitOf),
    '  </file>',
    '</xliff>\n',
  ].join('\n');
}

function unitOf({ id, source, target, fuzzy, previous, note }: Unit): string {
  const notes = Object.entries({ context: note, 'previous-source': previous }).flatMap(
    ([category, text]) =>
      text === undefined ? [] : `        <note category="${category}">${plain(text)}</note>`,
  );
  const state = target && ` state="${fuzzy ? 'initial' : 'translated'}"`;
  return [
    `    <unit id="${attribute(id)}">`,
    ...(notes.length > 0 ? ['      <notes>', ...notes, '      </notes>'] : []),
    `      <segment${state}>`,
    `        <source>${inline(source)}</source>`,
    ...(target ? [`        <target>${inline(target)}</target>`] : []),
    '      </segment>',
    '    </unit>',
  ].join('\n');
}

function escape(text: string): string {
  return text.replace(/[&<>\r]/g, (character) => ENTITIES[character]!);
}

function plain(text: string): string {
  return escape(text).replace(NOT_XML, '\ufffd');
}

function attribute(text: string): string {
  return plain(text).replaceAll('"', ENTITIES['"']!);
}

function inline(text: string): string {
  const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');
  return escape(text).replace(NOT_XML, (character) => `<cp hex="${hex(character)}"/>`);
}
