import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Site } from '../reading/site.ts';
import type { Store } from '../reading/store.ts';
import { isTextForReaders, withEncodingMark } from './encoding-mark.ts';
import { IconFile } from './icon-file.ts';
import { say } from './say.ts';
import { stampSideBySide } from './stamp-side-by-side.ts';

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
      'astro:build:done'({ assets, dir, logger }) {
        const icons = new IconFile(store.site().base);
        for (const page of [...assets.values()].flat()) {
          if (!page.pathname.endsWith('.html')) continue;
          fs.writeFileSync(page, icons.takeFrom(fs.readFileSync(page, 'utf8')));
        }
        stampSideBySide(store, icons, fileURLToPath(dir));
        icons.writeTo(fileURLToPath(dir));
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
    if (isTextForReaders(name)) fs.writeFileSync(copy, withEncodingMark(fs.readFileSync(path)));
    else fs.copyFileSync(path, copy);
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
