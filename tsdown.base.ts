import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown, UserConfig } from 'tsdown';

/** `index` is a package's public API; `internal` serves our other packages. */
export const library: UserConfig = {
  entry: ['src/{index,internal}.ts'],
  target: 'node20.19',
  fixedExtension: false,
  dts: true,
  logLevel: 'warn',
};

/** Bundled libraries ask that their licences go with them. */
export const licences: Rolldown.Plugin = {
  name: 'licences',
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((file) =>
      file.type === 'chunk' ? file.moduleIds : [],
    );
    const folders = modules.flatMap(
      (id) => /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? [],
    );
    const source = [...new Set(folders)].map(noticeOf).sort().join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'bundled-licences.txt', source });
  },
};

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const { name, version } = JSON.parse(read('package.json')) as Record<string, string>;
  const names = readdirSync(folder);
  // A package with no licence file states its terms in its readme.
  const [file] = [/^licen[cs]e/i, /^readme/i].flatMap((sign) =>
    names.filter((each) => sign.test(each)),
  );
  return `# ${name} ${version}\n\n${read(file!).trim()}\n`;
}
