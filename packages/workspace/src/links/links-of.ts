import type { Range } from '@payoffwiki/messages';
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Document } from '../pages/document.ts';

const TAG_OR_COMMENT = /<!--[^]*?(?:-->|$)|<(?:a|img|video|audio|source|object)\s[^<>]*>/gi;
const TARGET = /(\s(?:href|src|poster|data)\s*=\s*)(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi;

export interface Link extends Range {
  readonly url: string;
  /** In raw HTML or a hero, where it may name a page or an anchor that no article makes. */
  readonly isLoose: boolean;
  /** Where `url` starts in the file, if it was typed with no escape. */
  readonly urlStart?: number;
}

/** The addresses that a file gives in Markdown, in raw HTML and in its hero. */
export function linksOf({ tree, text, frontMatter }: Document): Link[] {
  const links: Link[] = [];
  walk(tree, (node) => {
    const [start, end] = [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0];
    if ('url' in node) {
      const at = text.slice(start, end).lastIndexOf(node.url);
      links.push({
        url: node.url,
        start,
        end,
        isLoose: false,
        ...(at >= 0 && { urlStart: start + at }),
      });
    }
    if (node.type !== 'html' && node.type !== 'yaml') return;
    // In a quotation the lines have prefixes, so the place comes from the text as typed.
    const typed = text.slice(start, end);
    const addLoose = (url: string, at: number): void => {
      links.push({
        url,
        start: start + at,
        end: Math.min(end, start + at + url.length),
        isLoose: true,
      });
    };
    if (node.type === 'yaml') {
      for (const url of heroLinks(frontMatter['hero']))
        addLoose(url, Math.max(0, typed.indexOf(url)));
      return;
    }
    let at = 0;
    replaceHtmlLinks(node.value, (url, tagAt) => {
      at = Math.max(at, typed.indexOf(url, Math.max(at, tagAt)));
      addLoose(url, at);
      return url;
    });
  });
  return links.filter(({ url }) => !/^https?:/.test(url));
}

export function replaceHtmlLinks(
  html: string,
  replace: (url: string, tagAt: number) => string,
): string {
  return html.replace(TAG_OR_COMMENT, (tag, tagAt: number) => {
    if (tag.startsWith('<!--')) return tag;
    return tag.replace(
      TARGET,
      (_, name: string, double?: string, single?: string, bare?: string) => {
        return `${name}"${replace(double ?? single ?? bare!, tagAt).replaceAll('"', '%22')}"`;
      },
    );
  });
}

type Settings = Readonly<Record<string, unknown>> | null | undefined;

function heroLinks(hero: unknown): string[] {
  const { actions, image } = (hero ?? {}) as { actions?: unknown; image?: Settings };
  const links = Array.isArray(actions) ? actions.map((action: Settings) => action?.['link']) : [];
  const pictures = ['file', 'dark', 'light'].map((key) => image?.[key]);
  return [...links, ...pictures].filter((url) => typeof url === 'string');
}
