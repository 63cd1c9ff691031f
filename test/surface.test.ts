// What programs may rely on. An entry of surface.json may be added, but never renamed or removed.
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { RULES } from '../packages/messages/src/index.ts';
import { realSite } from '../packages/starlight-payoff/test/support/built-sites.ts';
import { folderWith, payoff, repository } from './support/command.ts';
import promised from './surface.json' with { type: 'json' };

// These serve our own packages, and their readmes say that they promise nothing.
const UNPROMISED = ['algebra', 'claims', 'messages', 'workspace'];

test("each package's entries and exports", () => {
  const packages = readdirSync(join(repository, 'packages')).filter(
    (name) => !UNPROMISED.includes(name),
  );
  const entries = packages.flatMap((name) => {
    const folder = join(repository, 'packages', name);
    const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return Object.entries<string>(exports)
      .filter(([entry]) => !entry.startsWith('./internal'))
      .map(([entry, file]) => [join(name, entry), join(folder, file.replace(/\.js$/, '.d.ts'))]);
  });
  const types = entries.map(([, path]) => path).filter((path) => path.endsWith('.d.ts'));
  const program = ts.createProgram(types, { noResolve: true, noLib: true });
  const namesIn = (path: string) => {
    const file = program.getSourceFile(path);
    const names = file && program.getTypeChecker().getSymbolAtLocation(file)?.exports?.keys();
    return [...(names ?? [])].map(String).sort();
  };
  const exports = Object.fromEntries(entries.map(([entry, path]) => [entry, namesIn(path)]));
  expect(exports).toEqual(promised.exports);
});

test("the command's flags", () => {
  const listed = (pattern: RegExp, ...args: string[]) =>
    payoff([...args, '--help']).stdout.match(pattern)!;
  const commands = listed(/(?<=^ {2})\w+/gm);
  const flags = commands.map((name) => [name, listed(/(?<=^ {2})--[\w-]+/gm, name)]);
  expect(Object.fromEntries(flags)).toEqual(promised.flags);
});

function fieldsOf(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, path));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, field]) => [
    path + key,
    ...fieldsOf(field, `${path}${key}.`),
  ]);
}

test('the fields of the JSON output', () => {
  const sample = (path: string) => join(repository, 'test/fixtures/formats-1', path);
  const cwd = folderWith({
    'ties.payoff': '1, 4  1, 4\n0, 0  2, 2\n',
    'pennies.payoff': 'players: A, B\n1 0\n0 1\n',
    'letter.payoff': 'let: x > 0, k = 2\nx^3 | 3\nk | 1\n',
    'letters.payoff': 'let: a > 0, b > 0\na | 0\nb | 1\n',
    'tree.payoff':
      'tree: A\n  Out -> 3, 9\n  In -> A\n' +
      ['H -> B @x', '  h -> 4, 0', '  t -> 0, 4', 'T -> B @x', '  h -> 0, 4', '  t -> 4, 0']
        .map((line) => `    ${line}\n`)
        .join(''),
    'plays.csv': `A,B\n${'1,1\n1,2\n2,2\n2,1\n1,1\n'.repeat(9)}`,
  });
  const calls = {
    solve: [
      ['pennies.payoff'],
      ['ties.payoff'],
      ['tree.payoff'],
      ['letter.payoff'],
      ['letters.payoff'],
      [sample('costs.payoff')],
      [sample('three-players.payoff')],
    ],
    check: [[sample('content'), '--no-cache', '--coverage']],
    compare: [[sample('content/en/red-blue.md'), sample('content/zh/red-blue.md')]],
    status: [[sample('content')]],
    observe: [['pennies.payoff', 'plays.csv']],
  };
  const fields = Object.entries(calls).map(([name, runs]) => {
    const outputs = runs.map((args) =>
      JSON.parse(payoff([name, ...args, '--json'], { cwd }).stdout),
    );
    return [name, [...new Set(fieldsOf(outputs))].sort()];
  });
  expect(Object.fromEntries(fields)).toEqual(promised.fields);
});

test('the rule ids and their severities', () => {
  const rules = Object.entries(RULES).map(([id, { severity }]) => [id, severity]);
  expect(Object.fromEntries(rules)).toEqual(promised.rules);
});

test("the site's routes", async () => {
  const { dist } = await realSite();
  const slugs = readdirSync(join(repository, 'content/en')).map((name) =>
    name.replace(/\.md$/, ''),
  );
  const general = (part: string) => {
    if (['en', 'es', 'zh'].includes(part)) return 'LANG';
    return slugs.includes(part.replace(/\.md$/, '')) && part !== 'index'
      ? part.replace(/^[^.]+/, 'SLUG')
      : part;
  };
  const routes = globSync('**/*.{html,json,md,xml}', { cwd: dist })
    .filter((path) => !/^(?:_astro|pagefind)/.test(path))
    .map((path) => `/${path.replace(/index\.html$/, '')}`.split(/[\\/]/).map(general).join('/'));
  expect([...new Set(routes)].sort()).toEqual(promised.routes);
});
