import { expect, test } from 'vitest';
import { UnknownLanguage, WikitextTooLarge } from '../src/index.ts';

test('a program can construct the errors with its own text', () => {
  const message = 'Too {long} for 维基.';
  expect(new WikitextTooLarge(message, 3)).toMatchObject({ message, line: 3 });
  expect(new UnknownLanguage(message, { cause: 1 })).toMatchObject({ message, cause: 1 });
  expect(new UnknownLanguage().message).toBe('');
});
