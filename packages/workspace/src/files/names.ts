export const MARKDOWN: RegExp = /\.(?:md|mdx|markdown)$/i;
export const GAME_FILE: RegExp = /\.payoff$/i;
export const BIBTEX: RegExp = /\.bib$/i;
export const GLOSSARY = 'glossary.yaml';
export const SETTINGS = 'payoff.yaml';
export const STRINGS = 'strings.json';

export function recordPathOf(translationPath: string): string {
  return `${translationPath.replace(/\.\w+$/, '')}.sync.json`;
}

/** Hidden files and installed packages are never content. */
export function isIgnored(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}
