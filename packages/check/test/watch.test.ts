import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../test/support/command.ts';
import { edits } from '../src/node/watch.ts';

async function changesAfterWriting(root: string, path: string) {
  const changes = edits([root]);
  onTestFinished(async () => {
    await changes.return(undefined);
  });
  await changes.next();
  writeFileSync(path, 'New.');
  return (await changes.next()).value;
}

test('a file that is named alone is checked again when one beside it is added', async () => {
  const folder = folderWith({ 'notes.md': '![A](a.png)' });
  const picture = join(folder, 'a.png');
  expect(await changesAfterWriting(join(folder, 'notes.md'), picture)).toEqual([picture]);
});

test('a symbolic link that leads to itself does not stop the watcher', async () => {
  const content = join(folderWith({ 'content/en/a.md': 'Old.' }), 'content');
  symlinkSync('b.md', join(content, 'en/b.md'));
  const article = join(content, 'en/c.md');
  expect(await changesAfterWriting(content, article)).toContain(article);
});
