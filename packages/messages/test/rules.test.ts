import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULES } from '../src/index.ts';

test.each(Object.entries(RULES))('the link of %s lands on its section', (_, { docs }) => {
  const [page, anchor] = docs.split('#');
  expect(readFileSync(join(import.meta.dirname, '../../..', page), 'utf8')).toContain(
    `\n## \`${anchor}\`\n`,
  );
});
