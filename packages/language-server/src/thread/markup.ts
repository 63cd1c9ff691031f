import { MarkupKind, type MarkupContent } from 'vscode-languageserver';

/** Both hold users' text. In a `listing`, spaces and line breaks matter. */
export type Part = { readonly prose: string } | { readonly listing: string };

const MOST_LINES = 60;

export function markup(parts: readonly Part[], takesMarkdown: boolean): MarkupContent {
  const texts = parts.map((part) => {
    if ('prose' in part) return takesMarkdown ? escaped(part.prose) : part.prose;
    return takesMarkdown ? fenced(shortened(part.listing)) : shortened(part.listing);
  });
  const kind = takesMarkdown ? MarkupKind.Markdown : MarkupKind.PlainText;
  return { kind, value: texts.join('\n\n') };
}

/** Terminal editors show the backslashes, so only signs that could be markup get one. */
function escaped(text: string): string {
  return text
    .replace(/[\\`*_[\]<>&~$]|:(?=\/\/)|(?<=www)\.|@/g, '\\$&')
    .replace(/^[ \t]+/gm, '')
    .replace(/^[-+#=|]|(?<=^\d+)[.)]/gm, '\\$&')
    .replace(/\r?\n/g, '  \n');
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

function shortened(text: string): string {
  const lines = text.trimEnd().split(/\r?\n/);
  return (lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '…'] : lines).join('\n');
}
