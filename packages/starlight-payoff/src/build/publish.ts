import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroIntegration } from 'astro';
import { encodePath, SIDE_BY_SIDE } from '../reading/addresses.ts';
import { escapeHtml } from '../reading/html.ts';
import { languagePairs, sideBySideHtml, TEMPLATE } from '../reading/side-by-side.ts';
import { versionFor, type Block, type Site } from '../reading/site.ts';
import type { Store } from '../reading/store.ts';
import { say } from './say.ts';

/** Astro empties its output folder first, so it is given one beside the last good site. */
export function draftFolder(outDir: URL): URL {
  const folder = fileURLToPath(outDir);
  return pathToFileURL(join(dirname(folder), `.${basename(folder)}-draft/`));
}

/** Runs after every other integration, so that the search index never reads the same text twice. */
export function publisher(store: Store, outDir: URL | undefined): AstroIntegration {
  return {
    name: 'starlight-payoff-publish',
    hooks: {
      'astro:build:done'({ dir, logger }) {
        stampSideBySide(store, fileURLToPath(dir));
        copyFiles(store.site(), fileURLToPath(dir));
        fs.rmSync(store.folder, { recursive: true });
        if (!outDir) return;
        replaceFolder(fileURLToPath(outDir), fileURLToPath(dir));
        logger.info(say({ key: 'site.published', values: { folder: fileURLToPath(outDir) } }));
      },
    },
  };
}

function copyFiles({ files }: Site, out: string): void {
  for (const [name, path] of Object.entries(files)) {
    const copy = join(out, 'files', name);
    fs.mkdirSync(dirname(copy), { recursive: true });
    fs.copyFileSync(path, copy);
  }
}

const MARKERS = new RegExp(`${TEMPLATE.slug}/?|${TEMPLATE.title}|${TEMPLATE.body}`, 'g');

function stampSideBySide(store: Store, out: string): void {
  const site = store.site();
  const templates = languagePairs(site).map((pair) => {
    const folder = join(out, pair[0], SIDE_BY_SIDE, pair[1]);
    const html = fs.readFileSync(join(folder, TEMPLATE.slug, 'index.html'), 'utf8');
    fs.rmSync(join(folder, TEMPLATE.slug), { recursive: true });
    return { pair, folder, html };
  });
  for (const article of site.articles) {
    const { slug } = article;
    const blocks = new Map<string, readonly Block[]>(
      Object.keys(article.versions).map((folder) => [folder, store.body(folder, slug).blocks]),
    );
    for (const { pair, folder, html } of templates) {
      const page = html.replace(MARKERS, (marker) => {
        if (marker === TEMPLATE.title) return escapeHtml(versionFor(article, pair[0]).title);
        if (marker !== TEMPLATE.body) return slug && `${encodePath(slug)}/`;
        return sideBySideHtml(site, article, pair, (each) => blocks.get(each)!);
      });
      fs.mkdirSync(join(folder, slug), { recursive: true });
      fs.writeFileSync(join(folder, slug, 'index.html'), page);
    }
  }
}

function replaceFolder(target: string, draft: string): void {
  const old = join(dirname(draft), `.${basename(target)}-old`);
  fs.rmSync(old, { recursive: true, force: true });
  // A folder that is a link, a mount point or a checkout has to stay where it is.
  if (!mustStay(target)) {
    if (fs.existsSync(target)) fs.renameSync(target, old);
    fs.renameSync(draft, target);
  } else {
    for (const name of fs.readdirSync(target).filter((each) => each !== '.git')) {
      fs.rmSync(join(target, name), { recursive: true });
    }
    fs.cpSync(draft, fs.realpathSync(target), { recursive: true });
  }
  for (const folder of [old, draft]) fs.rmSync(folder, { recursive: true, force: true });
}

function mustStay(target: string): boolean {
  const stats = fs.lstatSync(target.replace(/[\\/]$/, ''), { throwIfNoEntry: false });
  if (!stats) return false;
  const isMount = stats.dev !== fs.statSync(dirname(target)).dev;
  return stats.isSymbolicLink() || isMount || fs.existsSync(join(target, '.git'));
}
