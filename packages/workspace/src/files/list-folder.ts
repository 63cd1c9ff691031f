import { aboutFile, type FileIssue, type Message, type RuleId } from '@payoffwiki/messages';
import { basename, join } from 'pathe';
import { isLanguageTag } from '../wiki/language-tag.ts';
import type { Files } from './files.ts';
import { BIBTEX, GAME_FILE, GLOSSARY, isIgnored, MARKDOWN, SETTINGS, STRINGS } from './names.ts';
import { isInside, staysInProject } from './project.ts';

export interface Listing {
  /** Every file, as a sorted path from the folder with `/` between its parts. */
  readonly names: readonly string[];
  /** The symbolic links to content that were not followed. */
  readonly issues: readonly FileIssue[];
}

/** Follows each symbolic link that stays inside the project of `home`. */
export function listFolder(files: Files, folder: string, home: string = folder): Listing {
  const names: string[] = [];
  const issues: FileIssue[] = [];

  /** `passed` holds the real folders from which links were followed on the way here. */
  function visit(prefix: string, passed: readonly string[]): void {
    const here = join(folder, prefix);
    for (const { name, kind } of files.list(here)) {
      if (isIgnored(name)) continue;
      if (kind === 'file') names.push(prefix + name);
      if (kind === 'folder') visit(`${prefix}${name}/`, passed);
      if (kind === 'link') follow(prefix + name, [...passed, files.realPath(here)]);
    }
  }

  function follow(name: string, passed: readonly string[]): void {
    const path = join(folder, name);
    const refusal = whyNotFollowed(files, home, path, passed);
    const rule = refusal && ruleFor(files, path);
    if (rule) issues.push(aboutFile(path, rule, refusal));
    if (refusal) return;
    const { kind } = files.stat(path)!;
    if (kind === 'file') names.push(name);
    if (kind === 'folder') visit(`${name}/`, passed);
  }

  visit('', []);
  return { names: names.sort(), issues };
}

function whyNotFollowed(
  files: Files,
  home: string,
  path: string,
  passed: readonly string[],
): Message | undefined {
  if (files.stat(path)?.kind === 'dead-link') return { key: 'symlink.dead' };
  if (!staysInProject(files, home, path)) return { key: 'symlink.outside' };
  const target = files.realPath(path);
  return passed.some((folder) => isInside(target, folder)) ? { key: 'symlink.loop' } : undefined;
}

/** A link to anything but content, such as a folder of videos, loses no page and is no error. */
function ruleFor(files: Files, path: string): RuleId | undefined {
  const name = basename(path);
  if (name === GLOSSARY) return 'bad-glossary';
  if (BIBTEX.test(name)) return 'bad-bibliography';
  if (name === SETTINGS || name === STRINGS) return 'bad-settings';
  if (MARKDOWN.test(name) || GAME_FILE.test(name)) return 'bad-article';
  const kind = files.stat(path)?.kind;
  const inside = kind === 'folder' ? files.list(path) : [];
  const holdsArticles = inside.some((entry) => MARKDOWN.test(entry.name));
  const isLanguage = kind !== 'file' && isLanguageTag(name) && /^..(?:-|$)/.test(name);
  return holdsArticles || isLanguage ? 'bad-article' : undefined;
}
