import { dirname, extname, relative } from 'pathe';
import type { Article, WikiFile } from '../wiki/article.ts';

/** How a file links to an article. The link stays in the file's language, translated or not. */
export function addressOf({ slug, files }: Article, from: WikiFile): string {
  const path: string = relative(dirname(`/${from.slug}`), `/${slug}${extname(files[0]!.path)}`);
  const escaped = path.replace(
    /[ ()<>#?%]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return escaped.startsWith('../') ? escaped : `./${escaped}`;
}
