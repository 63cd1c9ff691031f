import { excerpt, Lines, type IssueError, type Message } from '@payoffwiki/messages';
import { badCatalog } from './catalog.ts';

/** The parser's errors have no codes, so they are known by their English text. */
export function poFault(error: Error & { lineNumber?: number }, text: string): IssueError {
  const { message, lineNumber = 1 } = error;
  // By then the parser has counted the line ending that it complains of.
  const line = message.includes('End-of-line') ? lineNumber - 1 : lineNumber;
  return badCatalog(causeOf(error), new Lines(text).rangeOf(line));
}

function causeOf(error: Error): Message {
  const { message } = error;
  if (error instanceof TypeError) return { key: 'catalogFile.noMsgstr' };
  if (message.startsWith('Error parsing PO data: End-of-'))
    return { key: 'catalogFile.openString' };
  const keyword = /^Error parsing PO data: Invalid key name "(.*?)"/.exec(message)?.[1];
  if (keyword) return { key: 'catalogFile.badKeyword', values: { keyword: excerpt(keyword) } };
  const values = { entry: excerpt(/"([^]*)" in "/.exec(message)?.[1] ?? '') };
  return message.startsWith('Duplicate')
    ? { key: 'catalogFile.duplicate', values }
    : { key: 'catalogFile.wrongForms', values };
}
