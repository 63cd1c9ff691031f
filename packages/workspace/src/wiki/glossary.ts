import { inFile } from '@payoffwiki/messages';
import { GlossaryError, readGlossary, type Glossary } from '@payoffwiki/translation';
import type { Files } from '../files/files.ts';
import { readText } from '../files/read-text.ts';
import type { Loaded } from './loaded.ts';

export function loadGlossary(files: Files, path: string | undefined): Loaded<Glossary | undefined> {
  if (path === undefined) return { value: undefined, issues: [] };
  const { text, issue } = readText(files, path, 'bad-glossary');
  if (issue) return { value: undefined, issues: [issue] };
  try {
    return { value: readGlossary(text), issues: [] };
  } catch (error) {
    if (!(error instanceof GlossaryError)) throw error;
    return { value: undefined, issues: inFile([error.issue], path, text) };
  }
}
