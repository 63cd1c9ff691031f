import {
  aboutFile,
  builtInLanguage,
  CallError,
  ContentError,
  SITE_STRINGS,
  type FileIssue,
} from '@payoffwiki/messages';
import { stringsFor } from '@payoffwiki/render';
import { stringsProgress, type Wiki, type Workspace } from '@payoffwiki/workspace';
import { join } from 'pathe';
import { editOf } from '../change.ts';
import { hiddenInPlain } from './engine/hidden.ts';
import { mask, type Masked } from './engine/mask.ts';
import { questionOf } from './engine/question.ts';
import type { Reply } from './engine/reply.ts';
import { inOrder } from './edit/edits.ts';
import { requireWritable } from './target.ts';
import { requireUnchanged, type Task } from './task.ts';

type Strings = Readonly<Record<string, string>>;
type OwnStrings = ReturnType<Wiki['stringsOf']>['value'];

const ENGLISH = { site: SITE_STRINGS.en, games: stringsFor('en') };
const TABLES = ['site', 'games'] as const;

export function lacksStrings(language: string): boolean {
  return !builtInLanguage(language);
}

/** Starts a language's `strings.json` from the English, and adds to it the strings that are new. */
export function stringsTask(folder: string, language: string): Task {
  const path = pathOf(folder, language);
  if (!lacksStrings(language))
    throw new CallError({ key: 'translate.stringsBuiltIn', values: { language, path } });

  return {
    request(workspace) {
      const { wiki, own, basis } = openStrings(workspace, folder, language);
      const languages = { source: 'en', target: language };
      const questions = stringsProgress(own, ENGLISH).left.map(({ table, key }) =>
        questionOf(
          masked(ENGLISH[table][key]!),
          { kind: 'string' },
          languages,
          wiki.glossary.value,
        ),
      );
      return { path, questions, basis };
    },
    change(workspace, machine) {
      const { own, basis } = openStrings(workspace, folder, language);
      requireUnchanged(path, basis, machine);
      const { after, issues } = filledIn(own, machine?.replies, path);
      const isSame =
        basis !== undefined &&
        TABLES.every((table) => JSON.stringify(own[table]) === JSON.stringify(after[table]));
      const text = isSame ? basis : `${JSON.stringify(after, undefined, 2)}\n`;
      const { left, total } = stringsProgress(after, ENGLISH);
      return {
        edits: isSame ? [] : [editOf(workspace.files, path, text)],
        path,
        text,
        outcome: basis === undefined ? 'started' : isSame ? 'unchanged' : 'updated',
        counts: {
          current: total - left.length,
          missing: left.length,
          stale: 0,
          unaccepted: 0,
          extra: 0,
          wrong: 0,
        },
        issues,
      };
    },
  };
}

function pathOf(folder: string, language: string): string {
  return join(folder, language, 'strings.json');
}

/** `basis` is the file's text, if there is a file. */
function openStrings(
  workspace: Workspace,
  folder: string,
  language: string,
): { wiki: Wiki; own: OwnStrings; basis: string | undefined } {
  const [wiki, path] = [workspace.open(folder), pathOf(folder, language)];
  const { value: own, issues } = wiki.stringsOf(language);
  if (issues.length > 0) throw new ContentError(issues);
  if (!wiki.find(path)) requireWritable(wiki, path);
  return { wiki, own, basis: editOf(workspace.files, path, '').before };
}

/** Every string: a person's, or else the engine's, or else the English. */
function filledIn(
  own: OwnStrings,
  replies: ReadonlyMap<string, Reply> | undefined,
  path: string,
): { after: Record<keyof typeof ENGLISH, Strings>; issues: FileIssue[] } {
  const after = {
    site: withMissing(own.site, ENGLISH.site),
    games: withMissing(own.games, ENGLISH.games),
  };
  const issues: FileIssue[] = [];
  for (const { table, key } of stringsProgress(own, ENGLISH).left) {
    const passage = masked(ENGLISH[table][key]!);
    const answer = replies?.get(passage.text);
    if (!answer) continue;
    const reply = 'text' in answer ? passage.restore(answer.text) : answer;
    if ('text' in reply) {
      after[table][key] = reply.text;
    } else {
      const values = { key, cause: reply.failure };
      issues.push(aboutFile(path, 'engine', { key: 'engine.failedString', values }));
    }
  }
  return { after, issues };
}

/** A string that a person has given hides its English variants, so those are not added beside it. */
function withMissing(own: Strings = {}, english: Strings): Record<string, string> {
  const isGiven = (key: string): boolean =>
    Object.hasOwn(own, key) || Object.hasOwn(own, key.split('_')[0]!);
  return {
    ...own,
    ...Object.fromEntries(Object.entries(english).filter(([key]) => !isGiven(key))),
  };
}

/** A placeholder such as `{player}` goes out as a token. */
function masked(text: string): Masked {
  const placeholders = [...text.matchAll(/\{\w+\}/g)].map(({ 0: name, index }) => {
    return { start: index, end: index + name.length, text: name };
  });
  const others = hiddenInPlain(text).filter(({ text }) => !/\{\w+\}/.test(text));
  return mask(text, { start: 0, end: text.length }, inOrder([...placeholders, ...others]));
}
