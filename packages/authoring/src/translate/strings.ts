import {
  aboutFile,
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
import { inOrder } from './edit/edits.ts';
import { requireWritable } from './target.ts';
import { requireUnchanged, type Task } from './task.ts';

type Strings = Readonly<Record<string, string>>;

const ENGLISH = { site: SITE_STRINGS.en, games: stringsFor('en') };
const TABLES = ['site', 'games'] as const;

export function lacksStrings(language: string): boolean {
  return !Object.hasOwn(SITE_STRINGS, language.split('-')[0]!);
}

/** Starts a language's `strings.json` from the English, and adds to it the strings that are new. */
export function stringsTask(folder: string, language: string): Task {
  const path = join(folder, language, 'strings.json');
  if (!lacksStrings(language))
    throw new CallError({ key: 'translate.stringsBuiltIn', values: { language, path } });

  function open(workspace: Workspace): {
    wiki: Wiki;
    own: ReturnType<Wiki['stringsOf']>['value'];
    basis: string | undefined;
  } {
    const wiki = workspace.open(folder);
    const { value: own, issues } = wiki.stringsOf(language);
    if (issues.length > 0) throw new ContentError(issues);
    if (!wiki.find(path)) requireWritable(wiki, path);
    return { wiki, own, basis: editOf(workspace.files, path, '').before };
  }

  return {
    request(workspace) {
      const { wiki, own, basis } = open(workspace);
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
      const { own, basis } = open(workspace);
      requireUnchanged(path, basis, machine);
      const after = {
        site: withMissing(own.site, ENGLISH.site),
        games: withMissing(own.games, ENGLISH.games),
      };
      const issues: FileIssue[] = [];
      for (const { table, key } of stringsProgress(own, ENGLISH).left) {
        const passage = masked(ENGLISH[table][key]!);
        const answer = machine?.replies.get(passage.text);
        const reply = answer && ('text' in answer ? passage.restore(answer.text) : answer);
        if (!reply) continue;
        if ('text' in reply) after[table][key] = reply.text;
        else
          issues.push(
            aboutFile(path, 'engine', {
              key: 'engine.failedString',
              values: { key, cause: reply.failure },
            }),
          );
      }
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
