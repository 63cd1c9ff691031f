import { readdirSync } from 'node:fs';
import { TABLE_VIEWS } from '@payoffwiki/claims';
import { stringsFor } from '@payoffwiki/render';
import { expect, test } from 'vitest';
import { CLAIMS } from '../../notation/src/claims/forms.ts';

test('each view in the table has a file that draws it', () => {
  const files = readdirSync(new URL('../src/views', import.meta.url));
  expect(files.sort()).toEqual(TABLE_VIEWS.map((view) => `${view}.ts`).sort());
});

test('each claim in the table has a sentence', () => {
  expect(Object.keys(CLAIMS).filter((kind) => !stringsFor('en')[`ask.${kind}`])).toEqual([]);
});
